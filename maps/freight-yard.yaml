name: Freight Yard
kind: map
about: Containers, crates and drifting steam, on a moonless night.
scale: pilot
yards_per_inch: 1.5
darkness: -4
ground: sand
size: [32, 32]

terrain:
  - {kind: road, rect: [0, 14, 32, 4]}
  - {kind: building, rect: [3, 21, 7, 2.4], height: 2}
  - {kind: building, rect: [22, 8.6, 7, 2.4], height: 2}
  - {kind: building, rect: [20, 22.5, 2.4, 5], height: 2}
  - {kind: building, rect: [9.6, 4.5, 2.4, 5], height: 2}
  - {kind: building, rect: [13, 19.6, 5.4, 2.2], height: 2}
  - {kind: building, rect: [13.6, 10.2, 5.4, 2.2], height: 2}
  - {kind: building, rect: [26, 19, 4.4, 3.6], height: 3}
  - {kind: building, rect: [1.6, 9.4, 4.4, 3.6], height: 3}
  - {kind: wall, rect: [8, 26, 2.4, 0.9], height: 0.8}
  - {kind: wall, rect: [21.6, 5.1, 2.4, 0.9], height: 0.8}
  - {kind: wall, rect: [14, 25.4, 2.6, 0.9], height: 0.8}
  - {kind: wall, rect: [15.4, 5.7, 2.6, 0.9], height: 0.8}
  - {kind: wall, rect: [25.5, 25.6, 2.4, 0.9], height: 0.8}
  - {kind: wall, rect: [4.1, 5.5, 2.4, 0.9], height: 0.8}
  - {kind: wall, rect: [6, 17.6, 2.4, 0.9], height: 0.8}
  - {kind: wall, rect: [23.6, 13.5, 2.4, 0.9], height: 0.8}
  - {kind: wall, rect: [21.4, 17, 0.9, 2.4], height: 0.8}
  - {kind: wall, rect: [9.7, 12.6, 0.9, 2.4], height: 0.8}
  - {kind: wall, rect: [12, 15, 0.9, 2], height: 0.8}
  - {kind: wall, rect: [19.1, 15, 0.9, 2], height: 0.8}
  - {kind: water, rect: [0, 25, 3.4, 2.6]}
  - {kind: water, rect: [28.6, 4.4, 3.4, 2.6]}
  - {kind: smoke, circle: [11.3, 21.6, 1.6], height: 3}
  - {kind: smoke, circle: [20.7, 10.4, 1.6], height: 3}

objectives:
  - {name: West siding, at: [5, 15], radius: 2}
  - {name: Crossing, at: [16, 16], radius: 2}
  - {name: East siding, at: [27, 17], radius: 2}

zones:
  - {name: South, rect: [0, 28.5, 32, 3.5]}
  - {name: North, rect: [0, 0, 32, 3.5]}
  - {name: South-west, rect: [0, 28.5, 10, 3.5]}
  - {name: North-east, rect: [22, 0, 10, 3.5]}
  - {name: South-east, rect: [22, 28.5, 10, 3.5]}
  - {name: North-west, rect: [0, 0, 10, 3.5]}
