name: Giant
kind: scenario
about: One super robot against a town garrison, which a bot plays.
map: old-town
mission: last-stand
matched: true
sides:
  - {name: Blue, zone: South, units: [Daybreak]}
  - {name: Orange, zone: North, bot: greedy, units: [Bombard, Bombard, Bombard, Picket, Picket, Sapper, Sapper, Sapper, Sapper]}
