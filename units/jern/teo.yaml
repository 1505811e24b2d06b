name: Teo
kind: pilot
production: Mass Produced
stats: {power: 15, armor: 10, thrust: 15, handling: 15, systems: 10}
gear: [Assault Rifle]
maneuvers: [Drift Shot, Shove]
