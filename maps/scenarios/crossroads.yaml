name: Crossroads
kind: scenario
about: Three Jern a side fight for three objectives along the main road.
map: crossroads
mission: control
matched: true
sides:
  - {name: Blue, zone: South, force: Vanguard}
  - {name: Orange, zone: North, force: Raiders}
