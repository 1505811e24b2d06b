name: Sunil
kind: pilot
production: Mass Produced
stats: {power: 10, armor: 15, thrust: 15, handling: 12, systems: 11}
gear: [Pistol, Flight Pack, Lockpicking]
maneuvers: [Drift Shot]
