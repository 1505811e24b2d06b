name: Djedi
kind: persona
side: hound
about: He has read everything, and remembers most of it.
power: {past: 7, present: 4, future: 7}
avatars:
  past: {life: temple scribe, skill: 5}
  present: {life: museum night porter, skill: 1}
  future: {life: archive smuggler, skill: 4}
skills: {Time Frame Information: 6}
blessings: {Summon Fire: 4, Summon Hound: 3, Mask Self: 2}
companion: {form: a reed pen, level: 4, skills: {Time Frame Information: 3}}
paint: Lagoon
