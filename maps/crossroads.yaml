# The same from either end, so that neither side has the better ground.
name: Crossroads
kind: map
about: Two roads through a small town, with woods and low walls.
size: [48, 48]

terrain:
  - {kind: water, outline: [[48, 35.5], [48, 48], [39, 48], [39.2, 45.8], [40, 43.8], [41.4, 42], [43.2, 40.4], [45, 39], [46.6, 37.4]]}
  - {kind: water, outline: [[0, 12.5], [0, 0], [9, 0], [8.8, 2.2], [8, 4.2], [6.6, 6], [4.8, 7.6], [3, 9], [1.4, 10.6]]}
  - {kind: road, rect: [22, 0, 4, 48]}
  - {kind: road, rect: [0, 22, 48, 4]}

  - {kind: building, rect: [14, 9, 5.5, 6], height: 6}
  - {kind: building, rect: [28.5, 33, 5.5, 6], height: 6}
  - {kind: building, rect: [4, 14.5, 6, 5], height: 8}
  - {kind: building, rect: [38, 28.5, 6, 5], height: 8}
  - {kind: building, rect: [35.5, 13.5, 5, 5.5], height: 9}
  - {kind: building, rect: [7.5, 29, 5, 5.5], height: 9}
  - {kind: wall, rect: [27.5, 9.5, 5, 0.8], height: 2}
  - {kind: wall, rect: [15.5, 37.7, 5, 0.8], height: 2}

  - {kind: woods, circle: [29.5, 17.8, 3]}
  - {kind: woods, circle: [18.5, 30.2, 3]}
  - {kind: woods, circle: [42, 6, 3.6]}
  - {kind: woods, circle: [6, 42, 3.6]}

objectives:
  - {name: West, at: [9, 24]}
  - {name: Centre, at: [24, 24]}
  - {name: East, at: [39, 24]}

zones:
  - {name: South, rect: [0, 41, 48, 7]}
  - {name: North, rect: [0, 0, 48, 7]}
  - {name: South-west, rect: [0, 41, 15, 7]}
  - {name: North-east, rect: [33, 0, 15, 7]}
  - {name: South-east, rect: [33, 41, 15, 7]}
  - {name: North-west, rect: [0, 0, 15, 7]}
