name: Lancer
kind: jern
role: Striker
about: Fast enough to choose its fights, and to ram.
production: Mass Produced
stats: {power: 15, armor: 12, thrust: 16, handling: 13, systems: 10}
gear: [Assault Rifle, Beam Sabre]
pilot: Teo
