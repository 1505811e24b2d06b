name: Kaito
kind: pilot
points: 600
stats: {power: 20, armor: 18, thrust: 16, handling: 18, systems: 15}
gear: [Assault Rifle, Combat Knife, Grenades, Tower Shield, Ablative Armor, Jump Jets]
maneuvers: [Shove, Rally, Combat Instinct]
