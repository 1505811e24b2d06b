name: Narmer
kind: map
about: A bombed plaza in the world-city of Jackals & Hounds, under dirty air. For those on foot.
scale: pilot
ground: sand
size: [30, 30]

terrain:
  - {kind: road, rect: [13, 0, 4, 30]}
  - {kind: road, rect: [0, 13.5, 30, 3]}
  - {kind: building, rect: [2, 19, 5, 4], height: 6}
  - {kind: building, rect: [23, 7, 5, 4], height: 6}
  - {kind: building, rect: [9, 18.5, 3, 3], height: 3}
  - {kind: building, rect: [18, 8.5, 3, 3], height: 3}
  - {kind: building, rect: [21.5, 18, 4, 3.5], height: 5}
  - {kind: building, rect: [4.5, 8.5, 4, 3.5], height: 5}
  - {kind: wall, rect: [17.5, 23, 3.5, 0.4], height: 3}
  - {kind: wall, rect: [9, 6.6, 3.5, 0.4], height: 3}
  - {kind: wall, rect: [13.8, 19.5, 2.6, 0.7], height: 0.6}
  - {kind: wall, rect: [13.6, 9.8, 2.6, 0.7], height: 0.6}
  - {kind: wall, rect: [6.5, 14, 0.8, 2], height: 0.6}
  - {kind: wall, rect: [22.7, 14, 0.8, 2], height: 0.6}
  - {kind: wall, rect: [18, 15.6, 2, 1.1], height: 1}
  - {kind: wall, rect: [10, 13.3, 2, 1.1], height: 1}
  - {kind: rubble, circle: [9, 24, 1.5]}
  - {kind: rubble, circle: [21, 6, 1.5]}
  - {kind: rubble, circle: [27.5, 22, 1.6]}
  - {kind: rubble, circle: [2.5, 8, 1.6]}
  - {kind: smoke, circle: [19, 20, 1.4], height: 3}
  - {kind: smoke, circle: [11, 10, 1.4], height: 3}

objectives:
  - {name: Shelter, at: [3.5, 15], radius: 1.5}
  - {name: Transmitter, at: [15, 15], radius: 1.5}
  - {name: Air Plant, at: [26.5, 15], radius: 1.5}

zones:
  - {name: South, rect: [0, 26, 30, 4]}
  - {name: North, rect: [0, 0, 30, 4]}
  - {name: South-west, rect: [0, 26, 9, 4]}
  - {name: North-east, rect: [21, 0, 9, 4]}
  - {name: South-east, rect: [21, 26, 9, 4]}
  - {name: North-west, rect: [0, 0, 9, 4]}
