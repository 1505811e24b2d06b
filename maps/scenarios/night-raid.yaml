name: Night Raid
kind: scenario
about: A JAGS fight in the dark, where half of them have Night Vision.
map: freight-yard
mission: last-stand
sides:
  - {name: Blue, zone: South, force: Marshals}
  - {name: Orange, zone: North, force: Syndicate}
