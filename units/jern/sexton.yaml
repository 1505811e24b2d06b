name: Sexton
kind: jern
role: Engineer
about: Mends its friends, and lets its drone do the shooting.
production: Mass Produced
stats: {power: 12, armor: 12, thrust: 10, handling: 12, systems: 15}
gear: [Scattergun, Repair Rig, Gun Drone, Uplink Antenna]
pilot: Emeka
