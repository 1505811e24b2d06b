name: Ember
kind: jags
role: Blaster
about: Her stare bursts among bunched enemies, and a field keeps her alive to use it.
archetype_points: 24
stats: {con: 12, cor: 12, rea: 12, agi: 12}
skills: {plasma vision: {roll: 14, level: 2}}
armor: 2/5
traits:
  - {name: Plasma Vision, ap: 18}
  - {name: Vibration Shield, ap: 9}
looks: {skin: pale, hair: long, color: red, clothes: jacket}
