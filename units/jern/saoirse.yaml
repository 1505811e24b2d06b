name: Saoirse
kind: pilot
rank: +2
stats: {power: 15, armor: 15, thrust: 15, handling: 20, systems: 15}
gear: [Assault Rifle, Anti-Jern Rocket]
maneuvers: [Drift Shot, Combat Instinct, Evasive]
