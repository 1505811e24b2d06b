name: Lucan
kind: pilot
rank: +1
stats: {power: 15, armor: 14, thrust: 15, handling: 16, systems: 12}
gear: [Pistol, Combat Knife, Grapple Line, Lockpicking]
maneuvers: [Martial Arts]
