"""The numbers, the mission and the sheets that one battle is fought with."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from pydantic import TypeAdapter

from engine.battle.state import State, Unit
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.effects import Condition
from engine.rules.jern.mission import Mission
from engine.rules.jern.numbers import House
from engine.rules.jern.sheet import Sheet

REVISION = 2
METERS = {"health", "pool", "move", "actions", "flew", "acted", "reacted"}


@dataclass(frozen=True)
class Book:
    house: House
    mission: Mission
    sheets: Mapping[str, Sheet]
    """By unit. Who sits in what is the state's business."""
    infantry: tuple[str, ...] = ()
    """The Pilots who came on foot."""
    packs: tuple[str, ...] = ()

    def kind(self, unit: Unit) -> str:
        return self.sheets[unit.id].kind

    def pilot_of(self, state: State, unit: Unit) -> Unit | None:
        for name in self._pilots:
            if (pilot := state.units[name]).carrier == unit.id and pilot.status == "mounted":
                return pilot
        return None

    @cached_property
    def _pilots(self) -> list[str]:
        return [name for name, sheet in self.sheets.items() if sheet.kind == "pilot"]

    def crewed(self, state: State, unit: Unit) -> Crewed:
        pilot = self.pilot_of(state, unit)
        key = (unit.id, pilot and pilot.id, pilot is not None and pilot.life <= 0, unit.conditions)
        if key not in self._crewed:
            sheet = replace(self.sheets[unit.id], pilot=self.sheets[pilot.id] if pilot else None)
            conditions = tuple(self.conditions[name] for name in unit.conditions if name in self.conditions)
            self._crewed[key] = Crewed(sheet, self.house, key[2], unit.small, conditions)
        return self._crewed[key]

    @cached_property
    def _crewed(self) -> dict[object, Crewed]:
        return {}

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        items = (item for sheet in self.sheets.values() for item in sheet.items)
        return {item.condition.name: item.condition for item in items if item.condition}

    def check_fits(self, start: State) -> None:
        """Raises KeyError or ValueError unless these sheets are the ones that the units were made from."""
        zones = {zone.name for zone in start.table.zones}
        for side in start.sides:
            if side.zone not in zones or not start.force(side.name):
                raise ValueError(f"{side.name} has no zone or no units")
        if start.units.keys() != self.sheets.keys():
            raise ValueError("the units and the sheets are not the same")
        for unit in start.units.values():
            stats = {label.lower(): rank for label, rank in unit.profile.stats}
            if unit.meters.keys() != METERS or stats != self.sheets[unit.id].stats:
                raise ValueError(f"{unit.name} does not match its sheet")

    def stored(self) -> dict[str, Any]:
        stored: dict[str, Any] = _adapter().dump_python(self, mode="json", exclude_defaults=True, by_alias=True)
        return stored

    @staticmethod
    def restored(stored: Mapping[str, Any]) -> "Book":
        return _adapter().validate_python(stored)


@cache
def _adapter() -> TypeAdapter[Book]:
    return TypeAdapter(Book)


def jammed(weapon: str) -> str:
    return f"{weapon} jammed"


def uses_left(unit: Unit, item: str, most: int | None) -> int | None:
    return None if most is None else most - int(unit.meters.get(f"{item} used", 0))


def one_more_use(unit: Unit, item: str, most: int | None) -> dict[str, float]:
    return {} if most is None else {f"{item} used": unit.meters.get(f"{item} used", 0) + 1}
