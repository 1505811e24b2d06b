name: Magpie
kind: jern
role: Scout
about: Swings round corners, and marks targets for the big guns.
production: Mass Produced
stats: {power: 11, armor: 11, thrust: 13, handling: 12, systems: 15}
gear: [Assault Rifle, Lock-On, Grapple Line, Smoke Launcher, Jump Jets]
pilot: Yara
