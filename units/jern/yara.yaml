name: Yara
kind: pilot
production: Mass Produced
stats: {power: 10, armor: 15, thrust: 13, handling: 15, systems: 11}
gear: [Sniper Rifle, Lockpicking, Codebreaker]
maneuvers: [Evasive]
