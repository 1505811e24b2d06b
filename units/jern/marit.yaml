name: Marit
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 15, thrust: 12, handling: 14, systems: 12}
gear: [Assault Rifle]
maneuvers: []
