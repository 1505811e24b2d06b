name: Emeka
kind: pilot
production: Mass Produced
stats: {power: 10, armor: 15, thrust: 10, handling: 15, systems: 13}
gear: [Pistol, Spotter Drone, Codebreaker, Medkit]
maneuvers: [Rally]
