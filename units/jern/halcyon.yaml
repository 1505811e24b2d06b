name: Halcyon
kind: jern
role: Ace
about: Flies, snipes and duels, and does each better than most.
rank: +2
stats: {power: 16, armor: 14, thrust: 16, handling: 17, systems: 15}
gear: [Railgun, Assault Rifle, Beam Sabre, Flight Pack]
pilot: Saoirse
