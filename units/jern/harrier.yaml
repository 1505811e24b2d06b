name: Harrier
kind: jern
role: Skirmisher
about: Thin armor, three actions, and a way over the rooftops.
production: Mass Produced
stats: {power: 12, armor: 12, thrust: 13, handling: 13, systems: 15}
gear: [Assault Rifle, Flight Pack]
pilot: Sunil
