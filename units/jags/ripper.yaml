name: Ripper
kind: jags
role: Brawler
about: Fast, with claws. He must cross the open ground first.
archetype_points: 24
stats: {str: 11, bld: 12, con: 13, rea: 14, agi: 13}
skills: {hand to hand: {roll: 14, level: 3}}
armor: 2/5
traits:
  - {name: Slashing Claws, ap: 7}
  - {name: Mighty!, ap: 12, armed: true}
  - {name: Evasive Movement}
looks: {skin: pale, hair: short, color: white, clothes: jacket}
