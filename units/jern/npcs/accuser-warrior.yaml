name: Accuser Warrior
kind: pilot
role: NPC
about: Over two metres of shell, with four arms and a gun. From Jackals & Hounds; the figures are ours.
production: Mass Produced
base: 1.3
stats: {power: 14, armor: 14, thrust: 12, handling: 12, systems: 10}
gear: [Four Arms, Psychic Scream, Scattergun]
paint: Midnight
