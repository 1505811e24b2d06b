"""An attack's score, given its circumstances. Needs no table."""

import itertools
import math
from collections.abc import Iterator

from engine.battle.commands import Refusal
from engine.battle.modifiers import nonzero
from engine.battle.throws import Modifier
from engine.battle.wording import listed
from engine.board.geometry import yards
from engine.board.values import Value
from engine.rules.jags.character import Attack, Character
from engine.rules.jags.numbers import House
from engine.rules.jags.tables import DAZED, EXPERT, EXPERT_IGNORES, agi_bonus
from engine.rules.skirmish.conditions import AIMED


class Circumstances(Value, frozen=True):
    yards: float
    cover: int = 0
    cover_from: str = ""
    darkness: int = 0
    aimed: bool = False
    dazed: bool = False
    target_has_agi_bonus: bool = True


def band_edges(attack: Attack, house: House) -> Iterator[float]:
    """The yards at which each further -1 begins."""
    doubling = house.attacks.range_scale == "doubling"
    for band in itertools.count() if attack.range else ():
        yield round((attack.range or 0) * (2**band if doubling else band + 1), 2)


def range_penalty(attack: Attack, distance: float, house: House) -> int:
    if not attack.range:
        return 0
    bands = math.floor(round(distance / attack.range, 6))
    return bands.bit_length() if house.attacks.range_scale == "doubling" else bands


def distance_told(distance: float) -> str:
    """Rounded down, so that it never seems to be in the next band."""
    return yards(math.floor(round(distance * 10, 6)) / 10)


def check_reach(attack: Attack, distance: float, target: str, house: House) -> None:
    if not attack.range and distance > house.attacks.reach_yards:
        away, reach = yards(math.ceil(distance * 10) / 10), yards(house.attacks.reach_yards)
        raise Refusal("out-of-range", f"{target} is {away} away; {attack.name} reaches {reach}")


def modifiers(
    attacker: Character, attack: Attack, target: Character, given: Circumstances, house: House
) -> tuple[Modifier, ...]:
    ranged = attack.range is not None
    band, cover = range_penalty(attack, given.yards, house), given.cover * ranged
    seen_through = min(given.darkness, attacker.night_vision)
    hindered = band + cover + given.darkness - seen_through
    agility = agi_bonus(target.stats["agi"], ranged) * given.target_has_agi_bonus
    return Modifier(attack.skill.name, attack.skill.roll), *nonzero(
        (f"Range: {distance_told(given.yards)}", -band),
        (listed(("Cover", given.cover_from), ": "), -cover),
        ("Darkness", -given.darkness),
        ("Night Vision", seen_through),
        (f"Skill level: {attack.skill.level}", min(hindered, EXPERT_IGNORES) * (attack.skill.level >= EXPERT)),
        ("AGI bonus" + ": halved at range" * ranged, -agility),
        (AIMED, (house.attacks.aimed + attack.aim) * given.aimed),
        (DAZED, house.wounds.dazed * given.dazed),
    )


def halvings(distance: float, house: House) -> int:
    """Of a blast, at this many yards from its centre."""
    rules = house.attacks
    return max(0, math.ceil(round((distance - rules.blast_full_yards) / rules.blast_halves_every, 6)))
