name: Dagny
kind: pilot
production: Mass Produced
stats: {power: 13, armor: 15, thrust: 15, handling: 12, systems: 10}
gear: [Pistol]
maneuvers: [Throw, Parry]
