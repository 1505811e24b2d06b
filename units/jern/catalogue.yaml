# Gear and maneuvers. Every price and effect here is a house rule.
kind: catalogue
items:
  - name: Assault Rifle
    for: either
    points: 20
    draw: 2
    look: rifle
    weapon: {damage: 2d6+2, accuracy: +1, rapid: true, range: [12, 24]}

  - name: Beam Cannon
    for: jern
    points: 50
    draw: 6
    look: cannon
    weapon: {damage: 4d6, pierce: 2, accuracy: -1, range: [20, 40]}

  - name: Beam Sabre
    for: jern
    points: 20
    draw: 2
    look: blade
    weapon: {damage: 1d6, pierce: 2}

  - name: Missile Pod
    for: jern
    points: 30
    draw: 3
    look: missiles
    text: knocks back; a friend's sight will do
    weapon: {damage: 2d6, range: [15, 30], blast: 2, knockback: 3, indirect: true, shots: 3}

  - name: Flight Pack
    for: either
    points: 30
    draw: 2
    look: wings
    text: Thrust +1; can Jump
    raises: {thrust: +1}
    jump: true

  - name: Lockpicking
    for: pilot
    points: 10
    text: opens a locked door on Handling +2
    rolls: {lockpicking: +2}

  - name: Combat Instinct
    for: both
    points: 20
    text: initiative +2
    rolls: {initiative: +2}
