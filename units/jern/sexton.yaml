name: Sexton
kind: jern
role: Engineer
about: Mends its friends, and lets its drone do the shooting.
production: Mass Produced
stats: {power: 10, armor: 12, thrust: 13, handling: 11, systems: 15}
gear: [Assault Rifle, Repair Rig, Gun Drone, Uplink Antenna]
pilot: Emeka
