name: Orbital Dock
kind: map
about: The hull of a shipyard, in vacuum. Nothing slows down until it brakes or hits something.
ground: vacuum
size: [48, 48]

terrain:
  - {kind: road, rect: [21, 0, 6, 48]}
  - {kind: road, rect: [0, 21.5, 21, 5]}
  - {kind: road, rect: [27, 21.5, 21, 5]}
  - {kind: building, rect: [6, 30, 9, 5], height: 5}
  - {kind: building, rect: [33, 13, 9, 5], height: 5}
  - {kind: building, rect: [32, 29.5, 5, 8], height: 6}
  - {kind: building, rect: [11, 10.5, 5, 8], height: 6}
  - {kind: rock, outline: [[41, 29], [44, 28], [47, 30], [46.5, 34], [43, 35], [40.8, 32.5]], height: 8}
  - {kind: rock, outline: [[7, 19], [4, 20], [1, 18], [1.5, 14], [5, 13], [7.2, 15.5]], height: 8}
  - {kind: wall, rect: [22, 32, 4, 1], height: 6, health: 20}
  - {kind: wall, rect: [22, 15, 4, 1], height: 6, health: 20}
  - {kind: wall, rect: [13.5, 21.5, 1, 5], height: 3}
  - {kind: wall, rect: [33.5, 21.5, 1, 5], height: 3}
  - {kind: rubble, circle: [18, 29, 1.8]}
  - {kind: rubble, circle: [30, 19, 1.8]}

objectives:
  - {name: Port, at: [7, 24]}
  - {name: Hub, at: [24, 24]}
  - {name: Starboard, at: [41, 24]}

zones:
  - {name: South, rect: [0, 41, 48, 7]}
  - {name: North, rect: [0, 0, 48, 7]}
  - {name: South-west, rect: [0, 41, 15, 7]}
  - {name: North-east, rect: [33, 0, 15, 7]}
  - {name: South-east, rect: [33, 41, 15, 7]}
  - {name: North-west, rect: [0, 0, 15, 7]}
