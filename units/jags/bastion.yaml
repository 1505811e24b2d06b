name: Bastion
kind: jags
role: Trooper
about: Armor, a field and a blaster, for holding an objective.
archetype_points: 24
stats: {str: 12, bld: 14, con: 13, rea: 11}
skills: {firearms: {roll: 14, level: 2}, hand to hand: {roll: 13, level: 2}}
armor: 4/10
traits:
  - {name: Blaster, ap: 17}
  - {name: Vibration Shield, ap: 8}
  - {name: Super Strength, ap: 4, l1: false}
looks: {skin: brown, hair: helmet, clothes: vest}
