name: Marit
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 15, thrust: 10, handling: 13, systems: 12}
gear: [Scattergun, Medkit]
maneuvers: [Shove, Brace]
