name: Bulwark
kind: jern
role: Defender
about: Walks onto an objective, and shoves others off it.
production: Mass Produced
stats: {power: 11, armor: 18, thrust: 14, handling: 12, systems: 10}
gear: [Assault Rifle, Missile Pod]
pilot: Marit
