name: Yara
kind: pilot
production: Mass Produced
stats: {power: 10, armor: 11, thrust: 13, handling: 15, systems: 15}
gear: [Sniper Rifle, Lockpicking, Codebreaker]
maneuvers: [Evasive]
