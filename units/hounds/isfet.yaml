name: Isfet
kind: persona
side: jackal
about: She has lost patience with whispers, and has found an army.
power: {past: 5, present: 5, future: 8}
avatars:
  past: {life: desert raider, skill: 3}
  present: {life: mercenary pilot, skill: 2}
  future: {life: voice of the Matriarch, skill: 5}
skills: {Martial Arts: 5}
blessings: {Summon Shadow: 5, Sacred Weapon: 4, Track: 4}
companion: {form: a black asp, level: 4}
paint: Royal
