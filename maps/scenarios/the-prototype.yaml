name: The Prototype
kind: scenario
about: Somebody left Wisp in the town square with its cockpit shut.
map: old-town
mission: salvage
matched: true
sides:
  - {name: Blue, zone: South, units: [Lancer, Sexton, Bulwark]}
  - {name: Orange, zone: North, units: [Magpie, Reaver, Warden]}
