name: Kestrel
kind: jags
role: Sniper
about: A patient shot who sees in the dark. Keep her far back.
archetype_points: 24
stats: {con: 12, cor: 14, rea: 11, agi: 12}
skills: {firearms: {roll: 14, level: 3}}
armor: 2/5
traits:
  - {name: Gun, ap: 11, called: Long Rifle}
  - {name: Gunslinger, ap: 12}
  - {name: Night Vision}
looks: {skin: brown, hair: hood, clothes: coat}
