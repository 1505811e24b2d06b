# All its points are in getting close.
name: Reaver
kind: jern
production: Mass Produced
stats: {power: 16, armor: 15, thrust: 14, handling: 13, systems: 10}
gear: [Beam Sabre]
pilot: Dagny
