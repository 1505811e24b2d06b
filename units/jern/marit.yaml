name: Marit
kind: pilot
production: Mass Produced
stats: {power: 10, armor: 10, thrust: 15, handling: 20, systems: 10}
gear: [Scattergun, Medkit]
maneuvers: [Shove, Brace]
