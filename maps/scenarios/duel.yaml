name: Duel
kind: scenario
about: One fast Jern each. A short battle, and a good place to practise ramming.
map: crossroads
mission: control
matched: true
sides:
  - {name: Blue, zone: South, units: [Lancer]}
  - {name: Orange, zone: North, units: [Reaver]}
