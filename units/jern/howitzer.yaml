name: Howitzer
kind: jern
role: Artillery
about: Slow and accurate, with the heaviest guns of its rank.
production: Mass Produced
stats: {power: 16, armor: 12, thrust: 9, handling: 15, systems: 10}
gear: [Beam Cannon, Missile Pod]
pilot: Oksana
