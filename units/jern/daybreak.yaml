name: Daybreak
kind: jern
role: Super robot
about: Half as tall again as anything else, and a match for a whole force.
points: 600
super_robot: true
base: 4.5
height: 8
stats: {power: 25, armor: 21, thrust: 14, handling: 14, systems: 15}
gear: [Rocket Fist, Beam Cannon, Barrier Field, Overdrive, Ablative Armor, Auxiliary Reactor]
maneuvers: [Throw]
pilot: Kaito
