"""The score and the damage of an attack, given its circumstances. Needs no table."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from engine.battle.commands import Refusal
from engine.battle.modifiers import score_of
from engine.battle.odds import Spread, percent
from engine.battle.preview import Headline
from engine.battle.throws import Modifier
from engine.board.geometry import inches
from engine.board.values import Value
from engine.rules.jern.crewed import Crewed, Weapon
from engine.rules.jern.damage import NO_CHANCE, Damage
from engine.rules.jern.numbers import House
from engine.rules.jern.rolls import chance, chance_of

NATURAL = Fraction(1, 216)
STANDING = "The 3d6 roll is published. Modifiers and damage are house rules."
ON_FOOT, REAR, ABOVE, ENGAGED = "Target on foot", "From the rear", "From above", "Enemy in melee reach"
NOTHING = Spread.always(0)


class Circumstances(Value, frozen=True):
    distance: float
    cover: str | None = None
    """'light' or 'heavy'."""
    cover_from: str = ""
    aimed: bool = False
    target_flew: float = 0
    from_rear: bool = False
    above_by: float = 0
    engaged: bool = False


def check_range(what: str, reach: float, distance: float, target: str) -> None:
    if distance > reach:
        away = inches(math.ceil(distance * 10) / 10)
        raise Refusal("out-of-range", f"{target} is {away} away; {what} reaches {inches(reach)}")


def modifiers(
    attacker: Crewed, weapon: Weapon, target: Crewed | None, given: Circumstances, *extra: tuple[str, int]
) -> tuple[Modifier, ...]:
    """The target is None for terrain."""
    rules = attacker.house.attacks

    def unless_ignored(what: str, value: int) -> int:
        return 0 if value and (what in weapon.effect.ignores or attacker.ignores(what)) else value

    cover = {None: 0, "light": rules.light_cover, "heavy": rules.heavy_cover}[given.cover]
    steps = min(int(given.target_flew // rules.flight_step), rules.most_flight_steps)
    on_foot = target is not None and target.small and not attacker.small
    return attacker.test(
        "handling",
        ("Weapon accuracy", weapon.effect.accuracy),
        *extra,
        ("Aimed", rules.aimed * given.aimed),
        ("Beyond short range", unless_ignored("long range", rules.long_range * (given.distance > weapon.short))),
        (
            f"{given.cover} cover{given.cover_from and ': '}".capitalize() + given.cover_from,
            unless_ignored(f"{given.cover} cover", cover),
        ),
        (
            f"Target flew {inches(given.target_flew)}" if steps else "",
            unless_ignored("target flew", steps * rules.per_flight_step),
        ),
        (REAR, rules.from_rear * given.from_rear),
        (ABOVE, rules.from_above * (given.above_by >= rules.above_by)),
        (ENGAGED, unless_ignored("engaged", rules.engaged * (weapon.ranged and given.engaged))),
        (ON_FOOT, attacker.house.pilots.small.attacked * on_foot),
        ("Terrain holds still", rules.at_terrain * (target is None)),
        *((condition.name, condition.attacks) for condition in attacker.conditions),
        *((f"Target {condition.name}", condition.attacked) for condition in (target.conditions if target else ())),
        roll="shooting" if weapon.ranged else "melee",
    )


def damage_to(attacker: Crewed, weapon: Weapon, target: Crewed | None) -> Damage:
    house, effect = attacker.house, weapon.effect
    factor = 1 if effect.anti_jern and attacker.small else attacker.dealt_to(target is not None and target.small)
    if target:
        return Damage(weapon.dice, target.soak(effect.pierce), house.attacks.least_damage, factor)
    soak = max(0, house.terrain.soak - effect.pierce)
    return Damage(weapon.dice, soak, house.attacks.least_damage, factor * (house.terrain.siege if effect.siege else 1))


def critical_share(house: House, score: int) -> Fraction:
    """Of the hits."""
    return _naturals(score) if house.attacks.criticals else NO_CHANCE


@cache
def _naturals(score: int) -> Fraction:
    return NATURAL / chance(score)


class Odds(Value, frozen=True):
    modifiers: tuple[Modifier, ...]
    damage: Spread
    """On a hit."""
    health: float
    otherwise: Spread = NOTHING
    """On a failed roll."""

    def figures(self) -> Mapping[str, float]:
        hit = chance_of(self.modifiers)
        cases = ((hit, self.damage), (1 - hit, self.otherwise))
        return {
            "score": score_of(self.modifiers),
            "hit": float(hit),
            "mean_damage": float(sum(share * damage.mean for share, damage in cases)),
            "destroy": float(sum(share * damage.at_least(self.health) for share, damage in cases)),
        }

    def headlines(self, success: str = "to hit") -> tuple[Headline, ...]:
        return headlines_of(self.figures(), success)


def headlines_of(figures: Mapping[str, float], success: str = "to hit") -> tuple[Headline, ...]:
    return (
        Headline(percent(figures["hit"]), success, "good"),
        Headline(f"{figures['mean_damage']:.1f}", "mean damage"),
        Headline(percent(figures["destroy"]), "to destroy", "harm"),
    )


def odds_between(attacker: Crewed, target: Crewed, weapon: Weapon, given: Circumstances) -> Odds:
    """For two fresh units with nothing else near, before any reaction."""
    if weapon.draw > attacker.sheet.stats["power"]:
        raise Refusal("no-power", f"{weapon.name} draws {weapon.draw} Power, more than {attacker.sheet.name} has")
    check_range(weapon.name, weapon.long, given.distance, target.sheet.name)
    applied = modifiers(attacker, weapon, target, given)
    damage = damage_to(attacker, weapon, target).spread(critical_share(attacker.house, score_of(applied)))
    return Odds(applied, damage, target.sheet.health)
