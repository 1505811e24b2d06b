name: Accuser Drone
kind: pilot
role: NPC
about: A four-armed worker of the hive, quick and easily spent. From Jackals & Hounds; the figures are ours.
rank: -1
base: 1.2
stats: {power: 10, armor: 11, thrust: 12, handling: 12, systems: 10}
gear: [Four Arms, Psychic Scream]
paint: Forest
