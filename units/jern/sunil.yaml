name: Sunil
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 11, thrust: 15, handling: 14, systems: 12}
gear: [Flight Pack]
maneuvers: []
