name: Teo
kind: pilot
production: Mass Produced
stats: {power: 11, armor: 11, thrust: 15, handling: 15, systems: 13}
gear: [Assault Rifle]
maneuvers: [Drift Shot, Shove]
