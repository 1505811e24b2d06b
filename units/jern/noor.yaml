name: Noor
kind: pilot
rank: +1
stats: {power: 15, armor: 12, thrust: 15, handling: 15, systems: 16}
gear: [Assault Rifle, Jammer, Codebreaker, Smoke Launcher]
maneuvers: [Evasive]
