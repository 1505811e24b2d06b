name: Oksana
kind: pilot
production: Mass Produced
stats: {power: 10, armor: 15, thrust: 10, handling: 15, systems: 14}
gear: [Assault Rifle, Anti-Jern Rocket, Lockpicking]
