name: Ironside
kind: jags
role: Cyborg
about: Rebuilt, quick and very strong. He shoots on the way in, and then he punches.
archetype_points: 24
stats: {str: 11, bld: 13, con: 12, rea: 12}
skills: {firearms: {roll: 12, level: 2}, hand to hand: {roll: 14, level: 3}}
weapons:
  - {name: Carbine, damage: 10, type: PEN, range: 10, look: rifle}
armor: 4/10
traits:
  - {name: Cybernetic Enhancements, levels: 1, armed: false}
  - {name: Mighty!, ap: 5, armed: false}
  - {name: Night Vision}
looks: {skin: dark, hair: bald, clothes: vest}
