name: Reaver
kind: jern
role: Close Assault
about: All its points are in getting close.
production: Mass Produced
stats: {power: 16, armor: 15, thrust: 14, handling: 13, systems: 10}
gear: [Beam Sabre]
pilot: Dagny
