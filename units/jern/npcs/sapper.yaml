name: Sapper
kind: pilot
role: NPC
about: Infantry that a Jern cannot ignore.
rank: -1
stats: {power: 10, armor: 10, thrust: 12, handling: 12, systems: 10}
gear: [Pistol, Anti-Jern Rocket, Limpet Charge]
