name: Menna
kind: persona
side: hound
about: A mender of bodies and engines, who has seen how it ends.
power: {past: 4, present: 6, future: 8}
avatars:
  past: {life: boatwright, skill: 2}
  present: {life: ambulance driver, skill: 3}
  future: {life: field surgeon, skill: 5}
skills: {Martial Arts: 3, Time Frame Information: 3}
blessings: {Summon Water: 4, Summon Earth: 3, Invulnerability: 4}
companion: {form: a copper ring, level: 5}
paint: Arctic
