name: Marit
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 10, thrust: 15, handling: 15, systems: 10}
gear: [Scattergun, Medkit]
maneuvers: [Shove, Brace]
