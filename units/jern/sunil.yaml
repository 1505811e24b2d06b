name: Sunil
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 10, thrust: 15, handling: 12, systems: 11}
gear: [Pistol, Flight Pack, Lockpicking]
maneuvers: [Drift Shot]
