name: Bulwark
kind: jern
role: Defender
about: Walks onto an objective, and shoves others off it.
production: Mass Produced
stats: {power: 14, armor: 18, thrust: 10, handling: 13, systems: 10}
gear: [Assault Rifle, Missile Pod]
pilot: Marit
