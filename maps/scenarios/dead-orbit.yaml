name: Dead Orbit
kind: scenario
about: Two commanders hunt each other across a shipyard, where every push lasts.
map: orbital-dock
mission: headhunt
matched: true
sides:
  - {name: Blue, zone: South, units: [Warden, Vesper, Harrier]}
  - {name: Orange, zone: North, units: [Bulwark, Anvil, Lancer]}
