name: Wisp
kind: jern
role: Experimental
about: Drains, jams and vanishes. Nobody will say who built it.
rank: +1
stats: {power: 14, armor: 12, thrust: 14, handling: 14, systems: 15}
gear: [Assault Rifle, Ion Projector, Jammer, Cloak, Vector Thrusters, Roller Feet]
pilot: Noor
