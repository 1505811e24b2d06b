"""The numbers, the mission and the sheets that one battle is fought with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.battle.state import State, Unit
from engine.board.values import replace
from engine.rules.jern.cover import cover_of
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.describe import in_full
from engine.rules.jern.effects import Condition
from engine.rules.jern.numbers import House
from engine.rules.jern.sheet import Sheet
from engine.rules.skirmish.bearings import sight_of
from engine.rules.skirmish.book import Rulebook
from engine.rules.skirmish.mission import Mission

REVISION = 5
METERS = {"health", "pool", "move", "actions", "flew", "acted", "reacted"}


@dataclass(frozen=True)
class Book(Rulebook):
    house: House
    mission: Mission
    sheets: Mapping[str, Sheet]
    """By unit. Who sits in what is the state's business."""
    infantry: tuple[str, ...] = ()
    """The Pilots who came on foot."""
    packs: tuple[str, ...] = ()
    currency = "Power"

    def kind(self, unit: Unit) -> str:
        return self.sheets[unit.id].kind

    def pilot_of(self, state: State, unit: Unit) -> Unit | None:
        units, carrier = state.units, unit.id
        for name in self._pilots:
            if (pilot := units[name]).carrier == carrier and pilot.status == "mounted":
                return pilot
        return None

    @cached_property
    def _pilots(self) -> list[str]:
        return [name for name, sheet in self.sheets.items() if sheet.kind == "pilot"]

    def crewed(self, state: State, unit: Unit) -> Crewed:
        pilot = self.pilot_of(state, unit)
        key = (
            unit.id,
            pilot and pilot.id,
            pilot is not None and pilot.meters["health"] <= 0,
            unit.conditions,
            unit.modifiers,
        )
        if key not in self._crewed:
            sheet = replace(self.sheets[unit.id], pilot=self.sheets[pilot.id] if pilot else None)
            conditions = tuple(self.conditions[name] for name in unit.conditions if name in self.conditions)
            self._crewed[key] = Crewed(sheet, self.house, key[2], unit.small, conditions, unit.modifiers)
        return self._crewed[key]

    @cached_property
    def _crewed(self) -> dict[object, Crewed]:
        return {}

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        items = (item for sheet in self.sheets.values() for item in sheet.items)
        return {item.condition.name: item.condition for item in items if item.condition}

    def reach(self, state: State) -> float:
        return self.house.attacks.melee_reach

    def view(self, state: State, viewer: Unit, target: Unit) -> str:
        seen = sight_of(state, viewer, target.base)
        cover = cover_of(seen, self.house)[0]
        return "out of sight" if seen.blocked else f"in {cover} cover" if cover else "in the open"

    def reactions(self, state: State, unit: Unit) -> Mapping[str, str]:
        return {item.name: in_full(item) for item in self.crewed(state, unit).reactions}

    def matches(self, start: State) -> bool:
        return start.units.keys() == self.sheets.keys() and all(
            unit.meters.keys() == METERS
            and {label.lower(): rank for label, rank in unit.profile.stats} == self.sheets[unit.id].stats
            for unit in start.units.values()
        )

    def scores(self, unit: Unit) -> bool:
        return self.kind(unit) != "drone"

    def fights_on(self, state: State, unit: Unit) -> bool:
        """A Pilot whose Jern is gone does so only while there is an empty Jern, or the mission says so."""
        if self.kind(unit) == "jern" or unit.id in self.infantry or self.mission.pilots_fight_on:
            return True
        return any(each.status == "idle" for each in state.units.values())

    def is_core(self, unit: Unit) -> bool:
        return unit.id in self.infantry or (self.kind(unit) == "jern" and not unit.carrier)

    @property
    def beaten(self) -> str:
        return super().beaten if self.infantry or self.mission.pilots_fight_on else "Jern is wrecked"


def jammed(weapon: str) -> str:
    return f"{weapon} jammed"


def uses_left(unit: Unit, item: str, most: int | None) -> int | None:
    return None if most is None else most - int(unit.meters.get(f"{item} used", 0))


def one_more_use(unit: Unit, item: str, most: int | None) -> dict[str, float]:
    return {} if most is None else {f"{item} used": unit.meters.get(f"{item} used", 0) + 1}
