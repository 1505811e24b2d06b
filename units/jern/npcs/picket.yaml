name: Picket
kind: jern
role: NPC
about: A cheap automatic sentry with no cockpit.
rank: -1
stats: {power: 10, armor: 12, thrust: 11, handling: 12, systems: 10}
gear: [Assault Rifle, Point Defence]
maneuvers: [Overwatch]
