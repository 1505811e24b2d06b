"""The schema of the house rules. The values are in units/jags/rules.yaml."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from engine.rules.forms import Bonus, Count, Divisor, Form, Inches, Names, Share, one_of, without_yards
from engine.rules.jags.tables import EFFECTS, PACES, STATS

Stat = Annotated[str, one_of("stat", STATS)]
Yards = Annotated[float, Field(ge=0.1, le=1000), BeforeValidator(without_yards)]


class Buying(Form):
    further_attacks_save_on: Annotated[str, one_of("cost", ("A-Cost", "whole cost"))]
    further_attack_least: Count
    tap_tie: Annotated[str, one_of("column", ("higher", "lower"))]
    tap_grows_past_table: bool
    stats_beyond_tables: Annotated[str, one_of("way", ("nearest", "refused"))]
    default_range: Yards


class Skills(Form):
    ranged: Names
    hand: Names
    unskilled: Bonus


class Moving(Form):
    seconds: Divisor
    pace: Annotated[str, one_of("pace", PACES)]
    moves_a_round: Divisor
    step_counts_as_moving: bool
    climb_cost: Count
    climb_yards: Yards
    force_cost: Count
    door_strength: Count


class Attacks(Form):
    reach_yards: Yards
    aim_cost: Count
    aimed: Bonus
    range_scale: Annotated[str, one_of("scale", ("linear", "doubling"))]
    cover_from: Annotated[list[Share], Field(min_length=6, max_length=6)]
    screen: Annotated[Count, Field(le=6)]
    light_cover: Annotated[Count, Field(le=6)]
    heavy_cover: Annotated[Count, Field(le=6)]
    damage_adds_margin: bool
    blast_full_yards: Yards
    blast_halves_every: Yards
    walls_stop_blasts: bool


class Defences(Form):
    spare_rea_pays: bool
    dodge_cost: Count
    dodge: Bonus
    block: Bonus
    blocks_stop_shots: bool
    must_match_margin: bool
    armor_saves: bool
    fields_start_raised: bool


class Wounds(Form):
    judged: Annotated[str, one_of("time", ("before", "after"))]
    roll: Stat
    stunned_loses: Count
    dazed_loses: Count
    dazed_loses_each_round: bool
    dazed: Bonus
    dazed_keep_agi_bonus: bool
    recovery_roll: Stat
    out_from: Annotated[str, one_of("first effect that puts a character out", EFFECTS[1:4])]
    heals: Share


class House(Form):
    base: Annotated[Inches, Field(ge=0.5, le=12)]
    height_yards: Annotated[Yards, Field(le=5)]
    buying: Buying
    skills: Skills
    moving: Moving
    attacks: Attacks
    defences: Defences
    wounds: Wounds
