name: Crossroads
kind: scenario
about: Three Jern a side fight for three objectives along the main road.
map: crossroads
rounds: 6
matched: true
sides:
  - {name: Blue, zone: South, units: [Warden, Lancer, Bulwark]}
  - {name: Orange, zone: North, units: [Howitzer, Reaver, Harrier]}
