name: Dagny
kind: pilot
production: Mass Produced
stats: {power: 13, armor: 15, thrust: 15, handling: 14, systems: 11}
gear: []
maneuvers: [Combat Instinct]
