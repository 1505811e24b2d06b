name: Ines
kind: pilot
production: Mass Produced
stats: {power: 10, armor: 12, thrust: 12, handling: 15, systems: 15}
gear: [Assault Rifle]
maneuvers: [Combat Instinct, Overwatch]
