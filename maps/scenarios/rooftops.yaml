name: Rooftops
kind: scenario
about: A JAGS firefight, three a side, for the middle roof.
map: rooftops
mission: control
sides:
  - {name: Blue, zone: South, force: Marshals}
  - {name: Orange, zone: North, force: Syndicate}
