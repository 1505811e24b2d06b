name: Reaver
kind: jern
role: Close Assault
about: All its points are in getting close.
production: Mass Produced
stats: {power: 15, armor: 15, thrust: 16, handling: 12, systems: 10}
gear: [Beam Sabre]
pilot: Dagny
