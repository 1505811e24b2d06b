name: Dummy
kind: jern
role: NPC
about: A training target.
rank: -1
stats: {power: 12, armor: 12, thrust: 7, handling: 7, systems: 7}
