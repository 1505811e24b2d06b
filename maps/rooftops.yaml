name: Rooftops
kind: map
about: Three roofs, parted by alleys and joined by planks, with stair heads to climb and vents to crouch behind.
scale: pilot
yards_per_inch: 1
ground: roof
size: [32, 32]

terrain:
  - {kind: drop, rect: [0, 21.6, 3, 2]}
  - {kind: drop, rect: [29, 8.4, 3, 2]}
  - {kind: drop, rect: [6, 21.6, 8.4, 2]}
  - {kind: drop, rect: [17.6, 8.4, 8.4, 2]}
  - {kind: drop, rect: [17.6, 21.6, 8.4, 2]}
  - {kind: drop, rect: [6, 8.4, 8.4, 2]}
  - {kind: drop, rect: [29, 21.6, 3, 2]}
  - {kind: drop, rect: [0, 8.4, 3, 2]}
  - {kind: road, rect: [3, 21.2, 3, 2.8]}
  - {kind: road, rect: [26, 8, 3, 2.8]}
  - {kind: road, rect: [14.4, 21.2, 3.2, 2.8]}
  - {kind: road, rect: [14.4, 8, 3.2, 2.8]}
  - {kind: road, rect: [26, 21.2, 3, 2.8]}
  - {kind: road, rect: [3, 8, 3, 2.8]}
  - {kind: building, rect: [8.4, 25.4, 4, 2.8], height: 3}
  - {kind: building, rect: [19.6, 3.8, 4, 2.8], height: 3}
  - {kind: building, rect: [8.6, 16.4, 3.6, 3.2], height: 3}
  - {kind: building, rect: [19.8, 12.4, 3.6, 3.2], height: 3}
  - {kind: building, rect: [20.5, 25.8, 2.6, 2.2], height: 2.5}
  - {kind: building, rect: [8.9, 4, 2.6, 2.2], height: 2.5}
  - {kind: wall, rect: [17.8, 23.7, 5, 0.5], height: 1.1}
  - {kind: wall, rect: [9.2, 7.8, 5, 0.5], height: 1.1}
  - {kind: wall, rect: [6.2, 23.7, 1.8, 0.5], height: 1.1}
  - {kind: wall, rect: [24, 7.8, 1.8, 0.5], height: 1.1}
  - {kind: wall, rect: [14.4, 18.8, 3.2, 0.7], height: 1.2}
  - {kind: wall, rect: [14.4, 12.5, 3.2, 0.7], height: 1.2}
  - {kind: wall, rect: [1.5, 18.6, 2.6, 0.8], height: 1.2}
  - {kind: wall, rect: [27.9, 12.6, 2.6, 0.8], height: 1.2}
  - {kind: wall, rect: [24.5, 18.4, 3, 0.8], height: 1.2}
  - {kind: wall, rect: [4.5, 12.8, 3, 0.8], height: 1.2}
  - {kind: wall, rect: [20, 17.4, 1.4, 1.4], height: 1.5}
  - {kind: wall, rect: [10.6, 13.2, 1.4, 1.4], height: 1.5}
  - {kind: wall, rect: [26, 26.2, 3, 0.8], height: 1.2}
  - {kind: wall, rect: [3, 5, 3, 0.8], height: 1.2}
  - {kind: wall, rect: [2, 26.2, 2.4, 0.8], height: 1.2}
  - {kind: wall, rect: [27.6, 5, 2.4, 0.8], height: 1.2}
  - {kind: wall, rect: [14.6, 26.2, 2.8, 0.8], height: 1.2}
  - {kind: wall, rect: [14.6, 5, 2.8, 0.8], height: 1.2}

objectives:
  - {name: Aerial, at: [5, 15], radius: 2}
  - {name: Skylight, at: [16, 16], radius: 2}
  - {name: Water tank, at: [27, 17], radius: 2}

zones:
  - {name: South, rect: [0, 28.5, 32, 3.5]}
  - {name: North, rect: [0, 0, 32, 3.5]}
  - {name: South-west, rect: [0, 28.5, 10, 3.5]}
  - {name: North-east, rect: [22, 0, 10, 3.5]}
  - {name: South-east, rect: [22, 28.5, 10, 3.5]}
  - {name: North-west, rect: [0, 0, 10, 3.5]}
