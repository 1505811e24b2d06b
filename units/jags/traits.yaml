# The figures are Marco Chacon's, from "Buying JAGS Traits". The words are ours.
kind: catalogue
traits:
  - name: Punch
    aliases: [Unarmed, Unarmed Hand to Hand]
    about: A trained blow. It takes the place of the plain punch, and adds to Base Damage.
    l1: {cost: 8, a_cost: 8, damage: 16}
    level: {cost: 8, a_cost: 8, damage: 10}
    attack: {type: IMP, look: fist}
  - name: Sword
    about: A blade, which adds to Base Damage.
    l1: {cost: 8, a_cost: 8, damage: 12}
    level: {cost: 8, a_cost: 8, damage: 9}
    attack: {type: PEN, look: blade}
  - name: Blaster
    about: A ranged IMP attack. Its range is a house rule.
    l1: {cost: 8, a_cost: 8, damage: 13}
    level: {cost: 8, a_cost: 8, damage: 9}
    attack: {type: IMP, ranged: true, look: blaster}
  - name: Gun
    about: A ranged PEN attack. Its range is a house rule.
    l1: {cost: 8, a_cost: 8, damage: 11}
    level: {cost: 8, a_cost: 8, damage: 9}
    attack: {type: PEN, ranged: true, look: rifle}

  - name: Gunslinger
    about: Adds to the damage of every ranged PEN attack, and to DP.
    level: {cost: 4, a_cost: 2, damage: 2, dp: 7}
    adds_to: {ranged: true, type: PEN}
  - name: Super Strength
    about: Raises STR, and so every hand-to-hand attack, and DP.
    l1: {cost: 10, a_cost: 8, dp: 8, armed: {str: 12}, unarmed: {str: 16}}
    level: {cost: 4, a_cost: 3, dp: 4, armed: {str: 3}, unarmed: {str: 4}}
  - name: Slashing Claws
    aliases: [Claws]
    about: A hand-to-hand PEN attack, which adds to Base Damage.
    l1: {cost: 8, a_cost: 8, damage: 12}
    level: {cost: 8, a_cost: 8, damage: 9}
    attack: {type: PEN, look: claws}
  - name: Night Vision
    about: Its attacks ignore 4 points of darkness.
    cost: 1
    gives: {night_vision: 4}
  - name: Vibration Shield
    about: A Power Field. While it is up, it also adds to hand-to-hand IMP damage.
    level: {cost: 8, a_cost: 4, field: 24, damage: 5}
    adds_to: {ranged: false, type: IMP}
  - name: Plasma Vision
    about: A ranged IMP beam that may be fired as explosive, and gets 1 more from an Aim.
    l1: {cost: 8, a_cost: 8, damage: 13}
    level: {cost: 8, a_cost: 8, damage: 9}
    attack: {type: IMP, range: 10, explosive: true, aim: 1, look: visor}
  - name: Evasive Movement
    about: Damage rolls against the character are at −4, whenever it has its AGI bonus.
    tap: [1, 3, 5, 7, 9]
    gives: {damage_mod: -4}
  - name: Mighty!
    aliases: [Mighty]
    about: Raises STR and BLD, and gives Ablative Damage Points.
    level: {cost: 4, a_cost: 2, bld: 1, adp: 12, armed: {str: 3}, unarmed: {str: 4}}
  - name: Cybernetic Enhancements
    aliases: [Cybernetics]
    about: Each level raises STR and DP. Its TAP cost, paid once, gives 3 REA.
    l1: {cost: 12, a_cost: 8, dp: 16, armed: {str: 12}, unarmed: {str: 16}}
    level: {cost: 12, a_cost: 8, dp: 16, armed: {str: 9}, unarmed: {str: 10}}
    tap: [2, 4, 6, 7, 8]
    gives: {rea: 3}
