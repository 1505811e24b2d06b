name: Research Station
kind: map
about: Corridors, crates and locked doors. Pilots only; their Jern wait outside.
scale: pilot
ground: indoors
size: [28, 28]

terrain:
  - {kind: road, rect: [12.5, 17.5, 3, 10.5]}
  - {kind: road, rect: [12.5, 0, 3, 10.5]}
  - {kind: wall, rect: [0, 22.6, 3, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [25, 5, 3, 0.4], height: 3, health: 0}
  - {kind: door, rect: [3, 22.6, 2.4, 0.4], height: 3}
  - {kind: door, rect: [22.6, 5, 2.4, 0.4], height: 3}
  - {kind: wall, rect: [5.4, 22.6, 7.1, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [15.5, 5, 7.1, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [15.5, 22.6, 7, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [5.5, 5, 7, 0.4], height: 3, health: 0}
  - {kind: door, rect: [22.5, 22.6, 2.4, 0.4], height: 3, open: true}
  - {kind: door, rect: [3.1, 5, 2.4, 0.4], height: 3, open: true}
  - {kind: wall, rect: [24.9, 22.6, 3.1, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [0, 5, 3.1, 0.4], height: 3, health: 0}
  - {kind: wall, outline: [[10, 15.2], [10.4, 15.2], [10.4, 17.6], [12.8, 17.6], [12.8, 18], [10, 18]], height: 3, health: 0}
  - {kind: wall, outline: [[18, 12.8], [17.6, 12.8], [17.6, 10.4], [15.2, 10.4], [15.2, 10], [18, 10]], height: 3, health: 0}
  - {kind: wall, outline: [[18, 15.2], [18, 18], [15.2, 18], [15.2, 17.6], [17.6, 17.6], [17.6, 15.2]], height: 3, health: 0}
  - {kind: wall, outline: [[10, 12.8], [10, 10], [12.8, 10], [12.8, 10.4], [10.4, 10.4], [10.4, 12.8]], height: 3, health: 0}
  - {kind: door, rect: [12.8, 17.6, 2.4, 0.4], height: 3, locked: true}
  - {kind: door, rect: [12.8, 10, 2.4, 0.4], height: 3, locked: true}
  - {kind: door, rect: [10, 12.8, 0.4, 2.4], height: 3}
  - {kind: door, rect: [17.6, 12.8, 0.4, 2.4], height: 3}
  - {kind: wall, rect: [0, 17.6, 4.6, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [23.4, 10, 4.6, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [7, 15.2, 0.4, 2.8], height: 3, health: 0}
  - {kind: wall, rect: [20.6, 10, 0.4, 2.8], height: 3, health: 0}
  - {kind: wall, rect: [21, 17.6, 4.4, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [2.6, 10, 4.4, 0.4], height: 3, health: 0}
  - {kind: wall, rect: [7.5, 20, 2, 0.9], height: 0.6}
  - {kind: wall, rect: [18.5, 7.1, 2, 0.9], height: 0.6}
  - {kind: wall, rect: [18.2, 19.8, 0.9, 1.5], height: 0.6}
  - {kind: wall, rect: [8.9, 6.7, 0.9, 1.5], height: 0.6}
  - {kind: wall, rect: [2.6, 15.4, 1.8, 0.8], height: 0.6}
  - {kind: wall, rect: [23.6, 11.8, 1.8, 0.8], height: 0.6}
  - {kind: wall, rect: [11.6, 15.4, 1, 1], height: 0.6}
  - {kind: wall, rect: [15.4, 11.6, 1, 1], height: 0.6}
  - {kind: smoke, circle: [20.6, 15.2, 1.3], height: 3}
  - {kind: smoke, circle: [7.4, 12.8, 1.3], height: 3}

objectives:
  - {name: Archive, at: [3.2, 13], radius: 1.5}
  - {name: Core, at: [14, 14], radius: 1.5}
  - {name: Relay, at: [24.8, 15], radius: 1.5}

zones:
  - {name: South, rect: [0, 24, 28, 4]}
  - {name: North, rect: [0, 0, 28, 4]}
  - {name: South-west, rect: [0, 24, 8, 4]}
  - {name: North-east, rect: [20, 0, 8, 4]}
  - {name: South-east, rect: [20, 24, 8, 4]}
  - {name: North-west, rect: [0, 0, 8, 4]}
