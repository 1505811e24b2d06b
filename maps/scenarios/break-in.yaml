name: Break-in
kind: scenario
about: Three Pilots a side, on foot, race for the terminals of a locked station.
map: research-station
mission: uplink
matched: true
sides:
  - {name: Blue, zone: South, units: [Ines, Sunil, Marit]}
  - {name: Orange, zone: North, units: [Yara, Teo, Dagny]}
