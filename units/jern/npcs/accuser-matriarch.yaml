name: Accuser Matriarch
kind: pilot
role: NPC
about: The six-armed ruler of a brood, whose scream seldom fails. From Jackals & Hounds; the figures are ours.
rank: +1
base: 1.6
stats: {power: 16, armor: 16, thrust: 11, handling: 13, systems: 14}
gear: [Six Arms, Psychic Scream]
maneuvers: [Rally]
paint: Royal
