# The house rules of JAGS mode: ours, where no source says. docs/jags.md explains each. A pack may change any.
kind: rules
jags:
  base: 1.3                 # inches across
  height_yards: 2
  buying:
    further_attacks_save_on: A-Cost  # or whole cost
    further_attack_least: 1
    tap_tie: higher         # or lower
    tap_grows_past_table: true
    stats_beyond_tables: nearest     # or refused
    default_range: 10       # yards for each -1, where a ranged attack gives none
  skills:
    ranged: [firearms, guns, ranged, marksman, shooting]
    hand: [hand to hand, melee, martial arts, brawling, street fighting, boxing, karate, kung fu, fencing]
    unskilled: -2           # on COR, or on AGI by hand
  moving:
    seconds: 3
    pace: run               # or walk, or sprint
    moves_a_round: 2
    step_counts_as_moving: false
    climb_cost: 5
    climb_yards: 4
    force_cost: 5
    door_strength: 12
  attacks:
    reach_yards: 1
    aim_cost: 5
    aimed: +2
    range_scale: linear     # or doubling
    cover_from: [0, 0.17, 0.34, 0.5, 0.67, 0.84]  # each further -1 is for hiding more than this share
    screen: 2               # the cover of woods, smoke or somebody in the way
    light_cover: 2          # for the odds command
    heavy_cover: 4
    damage_adds_margin: true
    blast_full_yards: 1
    blast_halves_every: 1
    walls_stop_blasts: true
  defences:
    spare_rea_pays: true
    dodge_cost: 3
    dodge: -4
    block: -4
    blocks_stop_shots: false
    must_match_margin: true
    armor_saves: true
    fields_start_raised: false
  wounds:
    judged: before          # or after the hit
    roll: CON
    stunned_loses: 3
    dazed_loses: 5
    dazed_loses_each_round: false
    dazed: -2
    dazed_keep_agi_bonus: true
    recovery_roll: CON
    out_from: Unconscious   # or Stunned, or Dazed
    heals: 0.5              # of the damage, between battles
