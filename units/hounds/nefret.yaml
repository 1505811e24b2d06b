name: Nefret
kind: persona
side: hound
about: A guardian who strikes first, and asks the gods afterwards.
power: {past: 8, present: 6, future: 4}
avatars:
  past: {life: captain of the tomb guard, skill: 4}
  present: {life: homicide detective, skill: 3}
  future: {life: militia sergeant, skill: 2}
skills: {Martial Arts: 5, Blend Socially: 2}
blessings: {Sacred Weapon: 5, Invulnerability: 3, Track: 3}
companion: {form: a one-eyed falcon, level: 3, blessings: {Track: 2}}
paint: Desert
