name: Bombard
kind: jern
role: NPC
about: An automatic siege gun that levels whatever hides its target.
production: Mass Produced
stats: {power: 14, armor: 14, thrust: 9, handling: 13, systems: 10}
gear: [Siege Mortar, Scattergun, Heavy Plating, Auxiliary Reactor]
