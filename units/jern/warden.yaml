name: Warden
kind: jern
role: Line
about: Holds a firing line, and can finish the job by hand.
production: Mass Produced
stats: {power: 14, armor: 14, thrust: 12, handling: 13, systems: 10}
gear: [Beam Cannon, Beam Sabre]
pilot: Ines
