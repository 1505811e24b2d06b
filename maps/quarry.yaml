name: Quarry
kind: map
about: Terraces to stand on and be knocked off, spoil heaps, and a flooded pit.
ground: sand
size: [48, 48]

terrain:
  - {kind: water, outline: [[21, 20.2], [23, 19.8], [25, 19.9], [27, 20.6], [28.2, 21.8], [28.8, 23.2], [28.8, 24.9], [28.2, 26.6], [27, 27.8], [25, 28.2], [23, 28.1], [21, 27.4], [19.8, 26.2], [19.2, 24.8], [19.2, 23.1], [19.8, 21.4]]}
  - {kind: hill, outline: [[30.2, 30.5], [32.8, 29.5], [35.2, 29.5], [37.8, 30.5], [39.2, 32], [39.8, 34], [39.2, 35.9], [37.8, 37.6], [35.5, 38.5], [32.5, 38.5], [30.2, 37.6], [28.8, 35.9], [28.2, 34], [28.8, 32]], height: 3}
  - {kind: hill, outline: [[17.8, 17.5], [15.2, 18.5], [12.8, 18.5], [10.2, 17.5], [8.8, 16], [8.2, 14], [8.8, 12.1], [10.2, 10.4], [12.5, 9.5], [15.5, 9.5], [17.8, 10.4], [19.2, 12.1], [19.8, 14], [19.2, 16]], height: 3}
  - {kind: rock, outline: [[7, 29], [13, 28], [16.5, 30.5], [16, 36], [11, 37.5], [6.5, 35]], height: 4}
  - {kind: rock, outline: [[41, 19], [35, 20], [31.5, 17.5], [32, 12], [37, 10.5], [41.5, 13]], height: 4}
  - {kind: rock, outline: [[0, 14], [3, 14.5], [4, 18], [3, 21], [0, 22]], height: 9}
  - {kind: rock, outline: [[48, 34], [45, 33.5], [44, 30], [45, 27], [48, 26]], height: 9}
  - {kind: building, rect: [20, 34, 4.5, 4], height: 4}
  - {kind: building, rect: [23.5, 10, 4.5, 4], height: 4}
  - {kind: rubble, outline: [[8, 21], [12, 20], [15, 22], [14, 25.5], [9.5, 26], [7, 24]]}
  - {kind: rubble, outline: [[40, 27], [36, 28], [33, 26], [34, 22.5], [38.5, 22], [41, 24]]}
  - {kind: woods, circle: [44.5, 38, 2]}
  - {kind: woods, circle: [3.5, 10, 2]}

objectives:
  - {name: West, at: [11, 23]}
  - {name: Pit, at: [24, 24]}
  - {name: East, at: [37, 25]}

zones:
  - {name: South, rect: [0, 41, 48, 7]}
  - {name: North, rect: [0, 0, 48, 7]}
  - {name: South-west, rect: [0, 41, 15, 7]}
  - {name: North-east, rect: [33, 0, 15, 7]}
  - {name: South-east, rect: [33, 41, 15, 7]}
  - {name: North-west, rect: [0, 0, 15, 7]}
