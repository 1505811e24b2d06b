# Walks onto an objective and stays there.
name: Bulwark
kind: jern
production: Mass Produced
stats: {power: 14, armor: 18, thrust: 10, handling: 13, systems: 10}
gear: [Assault Rifle, Missile Pod]
pilot: Marit
