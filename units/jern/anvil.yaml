name: Anvil
kind: jern
role: Close Assault
about: Too heavy to move, and built to put others through walls.
rank: +1
stats: {power: 17, armor: 16, thrust: 13, handling: 13, systems: 10}
gear: [Impact Hammer, Flamer, Ram Prow, Ballast, Shock Absorbers]
maneuvers: [Throw]
pilot: Brandt
