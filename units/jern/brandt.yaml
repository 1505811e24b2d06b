name: Brandt
kind: pilot
rank: +1
stats: {power: 16, armor: 16, thrust: 15, handling: 13, systems: 12}
gear: [Scattergun, Limpet Charge, Grenades]
maneuvers: [Shove, Brace]
