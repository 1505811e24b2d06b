"""The schema of the rules' numbers. The values are in units/jern/rules.yaml."""

from typing import Annotated

from pydantic import Field

from engine.rules.forms import Bonus, Count, Divisor, Form, Inches, Name, Share

Step = Annotated[Inches, Field(ge=0.5)]
FewDice = Annotated[Count, Field(le=20)]
Factor = Annotated[float, Field(ge=0, le=10)]
Health = Annotated[int, Field(ge=0, le=1000)]


class Published(Form):
    starting_stat: Count
    lowest_stat: Divisor
    highest_stat: Count
    points_per_stat_rank: Count
    mass_produced_points: Annotated[int, Field(ge=0, le=10_000)]
    points_per_production_rank: Annotated[int, Field(ge=0, le=10_000)]
    thrust_per_inch: Divisor
    power_per_melee_die: Divisor


class Size(Form):
    base: Annotated[Inches, Field(ge=0.5, le=12)]
    height: Annotated[Inches, Field(ge=0.5, le=50)]


class Attacks(Form):
    melee_reach: Annotated[Inches, Field(ge=0.1, le=12)]
    armor_per_soak: Divisor
    most_soak: Count
    least_damage: Count
    aimed: Bonus
    long_range: Bonus
    light_cover: Bonus
    heavy_cover: Bonus
    heavy_cover_hides: Share
    flight_step: Step
    per_flight_step: Bonus
    most_flight_steps: Count
    from_rear: Bonus
    above_by: Step
    from_above: Bonus
    engaged: Bonus
    at_terrain: Bonus
    criticals: bool
    critical_pilot_dice: FewDice


class Keeps(Form):
    ground: Share
    road: Share
    water: Share
    rubble: Share
    ice: Share
    vacuum: Share


class Momentum(Form):
    boost_draw: Count
    boost_bonus: Bonus
    failed_boost: Share
    ram_draw: Count
    ram_bonus: Bonus
    most_ram_dice: Annotated[Count, Field(ge=1)]
    rammer_takes: Share
    brake_per_power: Step
    speed_per_die: Annotated[Inches, Field(ge=1)]
    rebound: Share
    keeps: Keeps
    stops_under: Inches
    fall_per_die: Annotated[Inches, Field(ge=1)]
    most_leverage: Annotated[Factor, Field(ge=1)]
    heaviest_throw: Factor


class Reactions(Form):
    between_activations: Count
    dodge_draw: Count
    dodge_bonus: Bonus
    dodge_takes: Share


class Toughness(Form):
    building: Health
    wall: Health
    door: Health


class Scenery(Form):
    health: Toughness
    soak: Count
    siege: Factor
    collapse_dice: FewDice
    climb: Inches
    smoke_rounds: Count
    smoke_height: Annotated[Inches, Field(le=100)]


class Small(Form):
    distances: Annotated[Share, Field(ge=0.1)]
    deals: Factor
    takes: Factor
    attacked: Bonus
    mass: Annotated[Share, Field(ge=0.01)]


class Campaign(Form):
    repairs: Share
    patched_up: Share
    recruit_stats: Annotated[Divisor, Field(le=10)]


class Pilots(Form):
    poor_below: Count
    good_from: Count
    ace_from: Count
    poor: Bonus
    good: Bonus
    ace: Bonus
    eject_bonus: Bonus
    eject_dice: FewDice
    eject_range: Annotated[Inches, Field(ge=1, le=48)]
    hack_bonus: Bonus
    take_bonus: Bonus
    small: Small


class House(Form):
    matched_lowest_stat: Count
    recharge: Share
    systems_per_action: Divisor
    jern: Size
    pilot: Size
    drone: Size
    wreck_height: Annotated[Inches, Field(le=50)]
    attacks: Attacks
    momentum: Momentum
    reactions: Reactions
    terrain: Scenery
    pilots: Pilots
    campaign: Campaign


class Numbers(Form):
    kind: Name
    published: Published
    house: House
