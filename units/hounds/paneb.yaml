name: Paneb
kind: persona
side: jackal
about: He buys whatever he cannot burn.
power: {past: 6, present: 8, future: 4}
avatars:
  past: {life: overseer of the tombs, skill: 4}
  present: {life: dealer in antiquities, skill: 5}
  future: {life: corporate envoy, skill: 2}
skills: {Blend Socially: 5, Time Frame Information: 3}
blessings: {Leech Power: 4, Mask Self: 4, Summon Jackal: 2}
companion: {form: a gold scarab, level: 3}
paint: Rust
