name: Emeka
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 12, thrust: 10, handling: 11, systems: 15}
gear: [Pistol, Spotter Drone, Codebreaker, Medkit]
maneuvers: [Rally]
