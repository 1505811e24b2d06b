name: Old Town
kind: map
about: Close streets, low roofs to fight from, and a walled square whose gates are barred.
size: [48, 48]

terrain:
  - {kind: road, rect: [21.5, 0, 5, 48]}
  - {kind: road, rect: [0, 21.5, 48, 5]}
  - {kind: road, rect: [16, 16, 16, 16]}
  - {kind: water, rect: [0, 27.5, 7, 3.5]}
  - {kind: water, rect: [41, 17, 7, 3.5]}
  - {kind: wall, outline: [[16, 27], [16.7, 27], [16.7, 31.3], [21.5, 31.3], [21.5, 32], [16, 32]], height: 3}
  - {kind: wall, outline: [[32, 21], [31.3, 21], [31.3, 16.7], [26.5, 16.7], [26.5, 16], [32, 16]], height: 3}
  - {kind: wall, outline: [[32, 26.5], [32, 32], [26.5, 32], [26.5, 31.3], [31.3, 31.3], [31.3, 26.5]], height: 3}
  - {kind: wall, outline: [[16, 21.5], [16, 16], [21.5, 16], [21.5, 16.7], [16.7, 16.7], [16.7, 21.5]], height: 3}
  - {kind: door, rect: [21.5, 31.3, 5, 0.7], height: 3}
  - {kind: door, rect: [21.5, 16, 5, 0.7], height: 3}
  - {kind: door, rect: [16, 21.5, 0.7, 5.5], height: 3, locked: true}
  - {kind: door, rect: [31.3, 21, 0.7, 5.5], height: 3, locked: true}
  - {kind: building, rect: [7.5, 29, 4.5, 5], height: 5}
  - {kind: building, rect: [36, 14, 4.5, 5], height: 5}
  - {kind: building, rect: [13, 35.6, 7, 4.4], height: 4}
  - {kind: building, rect: [28, 8, 7, 4.4], height: 4}
  - {kind: building, rect: [28, 35.6, 5, 4.4], height: 6}
  - {kind: building, rect: [15, 8, 5, 4.4], height: 6}
  - {kind: building, rect: [36.5, 28, 6, 4.5], height: 5}
  - {kind: building, rect: [5.5, 15.5, 6, 4.5], height: 5}
  - {kind: building, rect: [37, 36.2, 4, 3.8], height: 9}
  - {kind: building, rect: [7, 8, 4, 3.8], height: 9}
  - {kind: woods, circle: [3.5, 36, 2.6]}
  - {kind: woods, circle: [44.5, 12, 2.6]}

objectives:
  - {name: West gate, at: [8, 24]}
  - {name: Square, at: [24, 24]}
  - {name: East gate, at: [40, 24]}

zones:
  - {name: South, rect: [0, 41, 48, 7]}
  - {name: North, rect: [0, 0, 48, 7]}
  - {name: South-west, rect: [0, 41, 15, 7]}
  - {name: North-east, rect: [33, 0, 15, 7]}
  - {name: South-east, rect: [33, 41, 15, 7]}
  - {name: North-west, rect: [0, 0, 15, 7]}
