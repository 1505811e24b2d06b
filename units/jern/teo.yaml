name: Teo
kind: pilot
production: Mass Produced
stats: {power: 12, armor: 13, thrust: 15, handling: 15, systems: 13}
gear: [Assault Rifle]
maneuvers: []
