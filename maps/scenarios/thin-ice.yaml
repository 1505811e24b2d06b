name: Thin Ice
kind: scenario
about: Both forces must cross the glacier, and neither can stop when it wants to.
map: glacier
mission: breakthrough
matched: true
sides:
  - {name: Blue, zone: South, units: [Lancer, Bulwark, Magpie]}
  - {name: Orange, zone: North, units: [Reaver, Harrier, Warden]}
