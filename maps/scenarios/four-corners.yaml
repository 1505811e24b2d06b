name: Four Corners
kind: scenario
about: Two teams of two sides, and no prisoners.
map: quarry
mission: last-stand
matched: true
sides:
  - {name: Blue, zone: South-west, team: A, units: [Warden, Lancer]}
  - {name: Orange, zone: North-east, team: B, units: [Howitzer, Reaver]}
  - {name: Green, zone: South-east, team: A, units: [Magpie, Bulwark]}
  - {name: Pink, zone: North-west, team: B, units: [Harrier, Sexton]}
