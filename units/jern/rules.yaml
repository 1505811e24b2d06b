# The numbers of the Jern game. docs/rules.md explains each rule.
kind: rules

# From the Jernwerks introduction.
published:
  starting_stat: 10
  lowest_stat: 1
  highest_stat: 20
  points_per_stat_rank: 10
  mass_produced_points: 200
  points_per_production_rank: 100
  thrust_per_inch: 2
  power_per_melee_die: 5

# Ours, where the introduction is silent.
house:
  matched_lowest_stat: 7
  recharge: 0.5               # of Power, rounded up
  systems_per_action: 5
  jern: {base: 3, height: 5}  # inches across, and tall
  pilot: {base: 1, height: 1}
  drone: {base: 1.6, height: 3}
  wreck_height: 2

  attacks:
    melee_reach: 1
    armor_per_soak: 3
    most_soak: 6              # from Armor and a Pilot together; gear adds to it
    least_damage: 1
    aimed: +2
    long_range: -2
    light_cover: -2
    heavy_cover: -4
    heavy_cover_hides: 0.5    # of the target, or more
    flight_step: 3
    per_flight_step: -1
    most_flight_steps: 3
    from_rear: +2
    above_by: 2
    from_above: +1
    engaged: -2
    at_terrain: +4
    criticals: true
    critical_pilot_dice: 1

  momentum:
    boost_draw: 2
    boost_bonus: +2
    failed_boost: 0.5         # of the vector
    ram_draw: 3
    ram_bonus: 0
    most_ram_dice: 5          # that melee dice may bring a ram up to; gear adds to it
    rammer_takes: 0.5         # of the collision dice, rounded down
    brake_per_power: 3
    speed_per_die: 3
    rebound: 0.3              # of the closing speed
    keeps: {ground: 0.5, road: 0.5, water: 0.25, rubble: 0.25, ice: 0.9, vacuum: 1}
    stops_under: 1
    fall_per_die: 2
    most_leverage: 1.5        # times a Shove's or a Throw's distance, against something lighter
    heaviest_throw: 1.5       # times the thrower's mass

  reactions:
    between_activations: 1
    dodge_draw: 2
    dodge_bonus: -2
    dodge_takes: 0.5          # of the damage after soak, rounded up

  terrain:
    health: {building: 24, wall: 10, door: 6}
    soak: 2
    siege: 2                  # times a siege weapon's dice
    collapse_dice: 3          # to a Pilot inside
    climb: 1                  # more than its own height
    smoke_rounds: 1           # after the one that it is laid in
    smoke_height: 8

  pilots:
    poor_below: 10
    good_from: 15
    ace_from: 20
    poor: -1
    good: +1
    ace: +2
    eject_bonus: 0
    eject_dice: 3
    eject_range: 6
    hack_bonus: 0
    take_bonus: -2            # to take a Jern that is not your team's
    small: {distances: 0.5, deals: 0.25, takes: 2, attacked: -4, mass: 0.1}  # on foot, on a Jern-scale map

  campaign:
    repairs: 0                # of the damage, between battles
    patched_up: 0.5           # the least Health that a Jern comes back with; at 0, wrecks are lost
    recruit_stats: 9
