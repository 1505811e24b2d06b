# Gear and maneuvers. Every price and effect here is a house rule. docs/packs.md explains each key.
kind: catalogue
items:
  # Ranged weapons
  - name: Assault Rifle
    for: either
    points: 20
    draw: 2
    look: rifle
    weapon: {damage: 2d6+2, accuracy: +1, rapid: true, range: [12, 24]}

  - name: Scattergun
    for: either
    points: 20
    draw: 2
    look: rifle
    weapon: {damage: 3d6, range: [5, 10], knockback: 2, ignores: [engaged]}

  - name: Sniper Rifle
    for: either
    points: 30
    draw: 3
    look: rifle
    needs: {handling: 13}
    weapon: {damage: 3d6+1, range: [24, 48], accuracy: +1, pierce: 1, braced: true}

  - name: Flamer
    for: either
    points: 20
    draw: 2
    look: flamer
    weapon:
      damage: 2d6
      range: [4, 7]
      blast: 1
      ignores: [light cover, heavy cover]
      inflicts: {name: Overheated, recharge: -4}

  - name: Beam Cannon
    for: jern
    points: 50
    draw: 6
    look: cannon
    weapon: {damage: 4d6, pierce: 2, accuracy: -1, range: [20, 40]}

  - name: Railgun
    for: jern
    points: 50
    draw: 7
    look: cannon
    needs: {power: 14}
    weapon: {damage: 3d6, pierce: 5, range: [24, 48], knockback: 4, recoil: 3}

  - name: Missile Pod
    for: jern
    points: 30
    draw: 3
    look: missiles
    weapon: {damage: 2d6, range: [15, 30], blast: 2, knockback: 3, indirect: true, shots: 3}

  - name: Siege Mortar
    for: jern
    points: 40
    draw: 5
    look: missiles
    weapon: {damage: 3d6, range: [18, 36], accuracy: -2, blast: 2, indirect: true, siege: true}

  - name: Harpoon
    for: jern
    points: 20
    draw: 2
    look: harpoon
    weapon: {damage: 1d6+2, range: [8, 12], pull: 6}

  - name: Ion Projector
    for: jern
    points: 20
    draw: 3
    look: cannon
    needs: {systems: 12}
    weapon: {damage: 1d6, range: [15, 30], accuracy: +2, pierce: 10, drains: 6}

  - name: Rocket Fist
    for: jern
    points: 40
    draw: 4
    look: hammer
    needs: {power: 18}
    weapon: {damage: 4d6, range: [8, 16], knockback: 6}

  - name: Pistol
    for: pilot
    points: 10
    look: rifle
    weapon: {damage: 2d6, range: [8, 16], ignores: [engaged]}

  - name: Grenades
    for: pilot
    points: 20
    weapon: {damage: 3d6, range: [6, 10], blast: 2, knockback: 3, indirect: true, shots: 2}

  - name: Anti-Jern Rocket
    for: pilot
    points: 30
    look: missiles
    weapon: {damage: 3d6, range: [16, 32], pierce: 2, accuracy: -1, anti_jern: true, shots: 2}

  # Melee weapons, which add the published melee dice
  - name: Beam Sabre
    for: jern
    points: 20
    draw: 2
    look: blade
    weapon: {damage: 1d6, pierce: 2}

  - name: Impact Hammer
    for: jern
    points: 30
    draw: 3
    look: hammer
    needs: {power: 14}
    weapon: {damage: 1d6, accuracy: -1, knockback: 7, siege: true}

  - name: Shock Lance
    for: jern
    points: 30
    draw: 3
    look: lance
    weapon: {damage: 0d6, reach: 3, inflicts: {name: Stunned, actions: -1, reacts: false}}

  - name: Combat Knife
    for: pilot
    points: 10
    look: blade
    weapon: {damage: 0d6+2, pierce: 1, rapid: true}

  - name: Limpet Charge
    for: pilot
    points: 20
    weapon: {damage: 2d6, pierce: 4, accuracy: +2, anti_jern: true, siege: true, shots: 1}

  # Momentum
  - name: Flight Pack
    for: either
    points: 30
    draw: 2
    look: wings
    raises: {thrust: +1}
    jump: true

  - name: Jump Jets
    for: either
    points: 10
    draw: 1
    jump: {clears: 6}

  - name: Grapple Line
    for: either
    points: 20
    draw: 2
    look: harpoon
    roll: Handling +2
    swing: {line: 8}

  - name: Shove
    for: both
    points: 10
    draw: 1
    roll: Power +2
    shove: {distance: 7}

  - name: Throw
    for: both
    points: 20
    draw: 3
    needs: {power: 13}
    roll: Power -2
    throw: {distance: 9, damage: 3d6}

  - name: Drift Shot
    for: both
    points: 20
    needs: {thrust: 13}
    roll: Thrust
    action: false
    drift_shot: {modifier: -2}

  - name: Ram Prow
    for: jern
    points: 20
    raises: {ram_dice: +1}
    rolls: {ram: +1}

  - name: Ballast
    for: jern
    points: 10
    raises: {mass: +20}

  - name: Shock Absorbers
    for: either
    points: 10
    raises: {padding: +2}
    ignores: [falls]

  - name: Vector Thrusters
    for: jern
    points: 10
    raises: {braking: +3}
    rolls: {boost: +2}

  # Reactions
  - name: Parry
    for: both
    points: 20
    draw: 2
    needs: {handling: 12}
    roll: Handling -3
    guard: {against: [melee], takes: 0}

  - name: Overwatch
    for: both
    points: 20
    overwatch: {modifier: -2}

  - name: Point Defence
    for: jern
    points: 10
    draw: 1
    roll: Systems
    guard: {against: [blasts], takes: 0}

  - name: Barrier Field
    for: jern
    points: 30
    draw: 4
    look: shield
    needs: {power: 15}
    roll: Power -2
    guard: {against: [shots, blasts], takes: 0.25}

  # Systems
  - name: Lock-On
    for: either
    points: 20
    draw: 1
    look: dish
    needs: {systems: 12}
    roll: Systems
    action: false
    apply: {to: enemy, range: 30, condition: {name: Locked, attacked: +3}}

  - name: Jammer
    for: either
    points: 20
    draw: 2
    look: dish
    needs: {systems: 12}
    roll: Systems
    apply: {to: enemy, range: 24, condition: {name: Scrambled, attacks: -4, reacts: false}}

  - name: Repair Rig
    for: jern
    points: 30
    draw: 3
    needs: {systems: 12}
    roll: Systems
    restore: {health: 3d6, range: 6}

  - name: Gun Drone
    for: jern
    points: 30
    draw: 3
    needs: {systems: 13}
    roll: Systems +2
    drone: {stats: {power: 4, armor: 4, thrust: 14, handling: 11, systems: 5}, gear: [Assault Rifle]}

  - name: Spotter Drone
    for: either
    points: 20
    draw: 2
    needs: {systems: 12}
    roll: Systems +2
    drone: {stats: {power: 3, armor: 3, thrust: 18, handling: 7, systems: 11}, gear: [Lock-On]}

  - name: Cloak
    for: either
    points: 20
    draw: 3
    needs: {systems: 14}
    roll: Systems
    apply: {to: self, condition: {name: Cloaked, attacked: -4}}

  - name: Co-processor
    for: jern
    points: 40
    needs: {systems: 13}
    raises: {actions: +1}

  - name: Thermal Sight
    for: either
    points: 10
    needs: {systems: 12}
    ignores: [light cover]

  - name: Uplink Antenna
    for: jern
    points: 10
    draw: 1
    needs: {systems: 13}
    roll: Systems -2
    hack: {range: 2}

  - name: Smoke Launcher
    for: either
    points: 10
    uses: 2
    action: false
    smoke: {range: 12, radius: 3}

  # Frames and power
  - name: Heavy Plating
    for: jern
    points: 10
    raises: {armor: +3, thrust: -2}

  - name: Ablative Armor
    for: either
    points: 20
    raises: {health: +5}

  - name: Tower Shield
    for: either
    points: 20
    look: shield
    raises: {soak: +1}

  - name: Roller Feet
    for: jern
    points: 20
    raises: {move: +2}

  - name: Auxiliary Reactor
    for: jern
    points: 20
    raises: {recharge: +3}

  - name: Capacitor
    for: jern
    points: 10
    uses: 1
    action: false
    restore: {pool: 8}

  - name: Overdrive
    for: jern
    points: 30
    draw: 4
    roll: Power -2
    action: false
    apply: {to: self, condition: {name: Overdriven, until: end, move: +2, actions: +1}}

  - name: Ejector Seat
    for: jern
    points: 5
    rolls: {eject: +4}

  # Training
  - name: Combat Instinct
    for: both
    points: 20
    rolls: {initiative: +2}

  - name: Evasive
    for: both
    points: 10
    needs: {thrust: 13}
    rolls: {dodge: +2}

  - name: Martial Arts
    for: both
    points: 30
    needs: {handling: 14}
    raises: {melee_dice: +1}

  - name: Brace
    for: both
    points: 10
    draw: 1
    roll: Armor +2
    apply: {to: self, condition: {name: Braced, soak: +3}}

  - name: Rally
    for: both
    points: 20
    roll: Systems
    apply: {to: friend, range: 18, condition: {name: Rallied, attacks: +2, move: +2}}

  - name: Lockpicking
    for: pilot
    points: 10
    roll: Handling +2
    lockpick: true

  - name: Codebreaker
    for: pilot
    points: 10
    rolls: {hack: +3}

  - name: Medkit
    for: pilot
    points: 10
    uses: 2
    roll: Systems +2
    restore: {health: 2d6, range: 2}

  # The Accusers of Jackals & Hounds
  - name: Four Arms
    for: pilot
    points: 20
    look: four arms
    weapon: {damage: 1d6, rapid: true}

  - name: Six Arms
    for: pilot
    points: 40
    look: six arms
    needs: {power: 15}
    weapon: {damage: 1d6+2, reach: 2, pierce: 1, rapid: true}

  - name: Psychic Scream
    for: pilot
    points: 30
    draw: 4
    roll: Systems
    apply: {to: enemy, range: 12, humans: true, condition: {name: Paralysed, acts: false, reacts: false}}
