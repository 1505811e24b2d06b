name: Guard
kind: pilot
role: NPC
about: A sentry on foot.
rank: -1
stats: {power: 10, armor: 12, thrust: 10, handling: 12, systems: 11}
gear: [Assault Rifle, Lockpicking]
maneuvers: [Overwatch]
