name: Vesper
kind: jern
role: Duelist
about: Reels one enemy in, stuns it, and parries what is left.
rank: +1
stats: {power: 15, armor: 13, thrust: 15, handling: 16, systems: 10}
gear: [Beam Sabre, Shock Lance, Harpoon, Jump Jets]
maneuvers: [Parry, Evasive]
pilot: Lucan
