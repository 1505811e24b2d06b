name: Dolores
kind: jags
role: Gunfighter
about: A marshal with a heavy revolver, who is hard to hit cleanly.
archetype_points: 24
stats: {con: 12, cor: 13, rea: 13, agi: 12}
skills: {firearms: {roll: 14, level: 3}, hand to hand: {roll: 12, level: 2}}
weapons:
  - {name: Revolver, damage: 7, type: PEN, range: 5}
armor: 2/5
traits:
  - {name: Gunslinger, ap: 18}
  - {name: Evasive Movement}
  - {name: Night Vision}
looks: {skin: tan, hair: long, color: black, clothes: coat}
