"""The score and the damage of an attack, given its circumstances. Needs no table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from engine.battle.commands import Refusal
from engine.battle.dice import Dice
from engine.battle.events import Modifier
from engine.battle.odds import Spread, d6
from engine.board.geometry import inches
from engine.rules.jern.numbers import House
from engine.rules.jern.rolls import chance, nonzero, score_of
from engine.rules.jern.sheet import Sheet, Weapon

NATURAL = Fraction(1, 216)
STANDING = "The 3d6 roll is published. Modifiers and damage are house rules."
NOTHING = Spread.always(0)


@dataclass(frozen=True, slots=True)
class Crewed:
    """A sheet under the house rules, with its Pilot's help."""

    sheet: Sheet
    house: House
    pilot_down: bool = False

    def pilot_bonus(self, stat: str) -> int:
        pilot, pilots = self.sheet.pilot, self.house.pilots
        if pilot is None:
            return 0
        rank = pilot.stats[stat]
        if self.pilot_down or rank < pilots.poor_below:
            return pilots.poor
        return pilots.ace if rank >= pilots.ace_from else pilots.good if rank >= pilots.good_from else 0

    def test(self, stat: str, *modifiers: tuple[str, int]) -> tuple[Modifier, ...]:
        own = Modifier(stat.title(), self.sheet.stats[stat])
        return own, *nonzero(("Pilot", self.pilot_bonus(stat)), *modifiers)

    def soak(self, pierce: int = 0) -> int:
        armor = self.sheet.stats["armor"] // self.house.attacks.armor_per_soak
        return max(0, armor + self.pilot_bonus("armor") - pierce)

    @property
    def recharge(self) -> int:
        return max(0, math.ceil(self.sheet.stats["power"] * self.house.recharge) + self.pilot_bonus("power"))


@dataclass(frozen=True, slots=True)
class Circumstances:
    distance: float
    cover: str | None = None
    """'light' or 'heavy'."""
    cover_from: str = ""
    aimed: bool = False
    target_flew: float = 0
    from_rear: bool = False
    above_by: float = 0
    engaged: bool = False


def check_range(weapon: Weapon, distance: float, house: House, target: str) -> None:
    reach = weapon.range[1] if weapon.range else house.attacks.melee_reach
    if distance > reach:
        away = inches(math.ceil(distance * 10) / 10)
        raise Refusal("out-of-range", f"{target} is {away} away; {weapon.name} reaches {inches(reach)}")


def modifiers(attacker: Crewed, weapon: Weapon, given: Circumstances) -> tuple[Modifier, ...]:
    rules = attacker.house.attacks
    cover = {None: 0, "light": rules.light_cover, "heavy": rules.heavy_cover}[given.cover]
    steps = min(int(given.target_flew // rules.flight_step), rules.most_flight_steps)
    return attacker.test(
        "handling",
        ("Weapon accuracy", weapon.accuracy),
        ("Aimed", rules.aimed * given.aimed),
        ("Beyond short range", rules.long_range if weapon.range and given.distance > weapon.range[0] else 0),
        (f"{given.cover} cover{given.cover_from and ': '}".capitalize() + given.cover_from, cover),
        (f"Target flew {inches(given.target_flew)}", steps * rules.per_flight_step),
        ("From the rear", rules.from_rear * given.from_rear),
        ("From above", rules.from_above * (given.above_by >= rules.above_by)),
        ("Enemy in melee reach", rules.engaged if weapon.range and given.engaged else 0),
    )


def after_soak(rolled: int, soak: int, least: int) -> int:
    return max(least, rolled - soak)


@cache
def soaked(dice: Dice, soak: int, least: int) -> Spread:
    return d6(dice.count).map(lambda rolled: after_soak(rolled + dice.plus, soak, least))


@cache
def _on_a_hit(dice: Dice, soak: int, least: int, critical: Fraction) -> Spread:
    best = Spread.always(after_soak(dice.most, soak, least))
    return Spread.mix([(critical, best), (1 - critical, soaked(dice, soak, least))])


def damage_on_a_hit(weapon: Weapon, target: Crewed, score: int) -> Spread:
    rules = target.house.attacks
    critical = NATURAL / chance(score) if rules.criticals else Fraction(0)
    return _on_a_hit(weapon.dice, target.soak(weapon.pierce), rules.least_damage, critical)


@dataclass(frozen=True, slots=True)
class Odds:
    modifiers: tuple[Modifier, ...]
    damage: Spread
    """On a hit."""
    health: float
    otherwise: Spread = NOTHING
    """On a failed roll."""

    @property
    def hit(self) -> Fraction:
        return chance(score_of(self.modifiers))

    def figures(self) -> Mapping[str, float]:
        cases = ((self.hit, self.damage), (1 - self.hit, self.otherwise))
        return {
            "score": score_of(self.modifiers),
            "hit": float(self.hit),
            "mean_damage": float(sum(share * damage.mean for share, damage in cases)),
            "destroy": float(sum(share * damage.at_least(self.health) for share, damage in cases)),
        }


def odds_between(attacker: Crewed, target: Crewed, weapon: Weapon, given: Circumstances) -> Odds:
    """For two fresh units with nothing else near."""
    if attacker.sheet.kind != target.sheet.kind:
        raise Refusal("mixed-scale", "a Pilot on foot cannot fight a Jern; give two Jern or two Pilots")
    if weapon.draw > attacker.sheet.stats["power"]:
        raise Refusal("no-power", f"{weapon.name} draws {weapon.draw} Power, more than {attacker.sheet.name} has")
    check_range(weapon, given.distance, attacker.house, target.sheet.name)
    applied = modifiers(attacker, weapon, given)
    return Odds(applied, damage_on_a_hit(weapon, target, score_of(applied)), target.sheet.health)
