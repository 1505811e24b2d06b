"""The house rules, the mission and the characters that one battle is fought with."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from engine.battle.modifiers import nonzero
from engine.battle.state import State, Unit
from engine.battle.throws import Modifier
from engine.battle.wording import signed
from engine.board.sight import Sight
from engine.rules.jags.character import METERS, Character
from engine.rules.jags.guards import guards_of
from engine.rules.jags.numbers import House
from engine.rules.jags.tables import CONDITIONS, DAZED, NORMAL, STATS, condition
from engine.rules.skirmish.bearings import name_of, sight_of
from engine.rules.skirmish.book import Rulebook
from engine.rules.skirmish.mission import Mission

REVISION = 3
FIELD_UP, FIELD_DOWN = "Field up", "Field down"


@dataclass(frozen=True)
class Book(Rulebook):
    house: House
    mission: Mission
    sheets: Mapping[str, Character]
    packs: tuple[str, ...] = ()
    currency = "REA"

    def reach(self, state: State) -> float:
        return self.house.attacks.reach_yards / state.table.yards_per_inch

    def view(self, state: State, viewer: Unit, target: Unit) -> str:
        seen = sight_of(state, viewer, target.base)
        cover = cover_of(seen, self.house)[0]
        return "out of sight" if seen.blocked else f"in cover {signed(-cover)}" if cover else "in the open"

    def reactions(self, state: State, unit: Unit) -> Mapping[str, str]:
        return {guard.name: guard.describe() for guard in guards_of(self.sheets[unit.id], self.house)}

    def matches(self, start: State) -> bool:
        return start.units.keys() == self.sheets.keys() and all(
            unit.meters.keys() == set(METERS)
            and self.sheets[unit.id].stats.keys() == set(STATS)
            and unit.full_life == self.sheets[unit.id].dp
            for unit in start.units.values()
        )

    def hindrances(self, unit: Unit) -> tuple[Modifier, ...]:
        """Being Dazed, and whatever the referee has added."""
        return nonzero((DAZED, self.house.wounds.dazed * (DAZED in unit.conditions))) + unit.modifiers

    def has_agi_bonus(self, unit: Unit) -> bool:
        return self.house.wounds.dazed_keep_agi_bonus or DAZED not in unit.conditions


def cover_of(seen: Sight, house: House) -> tuple[int, str]:
    """Its size, and what gives it."""
    solid = sum(seen.hidden > least for least in house.attacks.cover_from)
    screened = house.attacks.screen * (seen.screen is not None)
    return (solid, name_of(seen.behind)) if solid >= screened else (screened, name_of(seen.screen))


def yards_between(state: State, unit: Unit, other: Unit) -> float:
    return round(unit.gap_to(other) * state.table.yards_per_inch, 2)


def swapped(unit: Unit, old: Container[str], *new: str) -> tuple[str, ...]:
    """Its conditions, with some in place of others."""
    return tuple(dict.fromkeys((*(each for each in unit.conditions if each not in old), *new)))


def with_hurt(unit: Unit, dp: int, taken: int) -> tuple[str, ...]:
    """Its conditions, with the one that so much damage brings."""
    hurt = condition(dp, taken)
    return swapped(unit, CONDITIONS, *[hurt] * (hurt != NORMAL))
