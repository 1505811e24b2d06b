name: Duel
kind: scenario
about: One fast Jern each. A short battle, and a good place to learn to ram.
map: crossroads
rounds: 6
matched: true
sides:
  - {name: Blue, zone: South, units: [Lancer]}
  - {name: Orange, zone: North, units: [Reaver]}
