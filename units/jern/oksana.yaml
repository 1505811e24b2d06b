name: Oksana
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 12, thrust: 11, handling: 15, systems: 14}
gear: [Assault Rifle, Lockpicking]
maneuvers: []
