name: Tiaa
kind: persona
side: hound
about: She is welcome everywhere, and trusted by all the wrong people.
power: {past: 5, present: 8, future: 5}
avatars:
  past: {life: singer at the palace, skill: 3}
  present: {life: late-night radio host, skill: 5}
  future: {life: dockside fixer, skill: 3}
skills: {Blend Socially: 6, Martial Arts: 1}
blessings: {Mask Self: 4, Summon Air: 3, Share Power: 2}
companion: {form: a grey cat, level: 3, blessings: {Share Power: 2}}
paint: Blossom
