"""The numbers and sheets that one battle is fought with, and the units that they put on the table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from engine.battle.preview import signed
from engine.battle.state import Figure, Gauge, Profile, State, Unit
from engine.rules.jern.numbers import House
from engine.rules.jern.sheet import Sheet, Weapon
from engine.rules.jern.strike import Crewed

REVISION = 1
AIMED = "Aimed"


def jammed(weapon: Weapon) -> str:
    return f"{weapon.name} jammed"


def shots(weapon: Weapon) -> str:
    return f"{weapon.name} shots"


def pilot_id(jern: str) -> str:
    return f"{jern}.pilot"


@dataclass(frozen=True, slots=True)
class Book:
    house: House
    sheets: Mapping[str, Sheet]
    """By the id of each Jern."""

    def crewed(self, state: State, unit: Unit) -> Crewed:
        pilot = state.units.get(pilot_id(unit.id))
        return Crewed(self.sheets[unit.id], self.house, pilot is not None and pilot.life <= 0)

    def check_fits(self, start: State) -> None:
        """Raises KeyError or ValueError unless these sheets are the ones that the units were made from."""
        zones = {zone.name for zone in start.table.zones}
        for side in start.sides:
            if side.zone not in zones or not start.force(side.name):
                raise ValueError(f"{side.name} has no zone or no units")
            for unit in start.force(side.name):
                made = next(_pair(unit.id, unit.side, Crewed(self.sheets[unit.id], self.house)))
                if (made.meters.keys(), made.profile.stats) != (unit.meters.keys(), unit.profile.stats):
                    raise ValueError(f"{unit.name} does not match its sheet")

    def stored(self) -> dict[str, Any]:
        stored: dict[str, Any] = _adapter().dump_python(self, mode="json", exclude_defaults=True)
        return stored

    @staticmethod
    def restored(stored: Mapping[str, Any]) -> "Book":
        return _adapter().validate_python(stored)


@cache
def _adapter() -> TypeAdapter[Book]:
    return TypeAdapter(Book)


def muster(house: House, forces: Mapping[str, Sequence[Sheet]]) -> tuple[Book, dict[str, Unit]]:
    """Each side's Jern in reserve, with their Pilots aboard."""
    sheets: dict[str, Sheet] = {}
    units: dict[str, Unit] = {}
    for side, force in forces.items():
        for sheet in force:
            name, copy = sheet.name, 1
            while name in units or pilot_id(name) in units:
                copy += 1
                name = f"{sheet.name} {copy}"
            sheets[name] = sheet
            units |= {unit.id: unit for unit in _pair(name, side, Crewed(sheet, house))}
    return Book(house, sheets), units


def _pair(name: str, side: str, crewed: Crewed) -> Iterator[Unit]:
    sheet, house = crewed.sheet, crewed.house
    profile = _profile(crewed)
    meters = {gauge.meter: gauge.full for gauge in profile.gauges}
    meters |= {"flew": 0.0} | {shots(weapon): weapon.shots for weapon in sheet.weapons if weapon.shots}
    yield Unit(name, name, side, profile, house.jern.base / 2, house.jern.height, meters)
    if pilot := sheet.pilot:
        profile, size = _profile(Crewed(pilot, house)), house.pilot
        meters = {gauge.meter: gauge.full for gauge in profile.gauges}
        yield Unit(pilot_id(name), pilot.name, side, profile, size.base / 2, size.height, meters, "mounted", name)


def _profile(crewed: Crewed) -> Profile:
    sheet, stats = crewed.sheet, crewed.sheet.stats
    armed = {weapon.name: weapon.describe() for weapon in sheet.weapons}
    gear = [(item.name, armed.get(item.name, item.text)) for item in sheet.gear]
    summary = f"{sheet.production} · {sheet.points_spent} pts · soak {crewed.soak()}"
    if sheet.pilot:
        summary += f" · {sheet.pilot.name}"
        gear.append((f"Pilot {sheet.pilot.name}", pilot_help(crewed)))

    def build(stat: str) -> float:
        return round(min(1.0, max(0.0, (stats[stat] - 8) / 10)), 2)

    return Profile(
        summary,
        tuple((stat.title(), rank) for stat, rank in stats.items()),
        (
            Gauge("health", "Health", sheet.health, "good"),
            Gauge("pool", "Power pool", stats["power"], "power"),
            Gauge("move", "Move", sheet.move, "move"),
            Gauge("actions", "Actions", sheet.actions, "action"),
        ),
        tuple(gear),
        Figure(build("armor"), build("thrust"), build("systems"), sheet.looks),
    )


def pilot_help(crewed: Crewed) -> str:
    helps = {"power": "recharge", "armor": "soak"}
    bonuses = ((helps.get(stat, stat.title()), crewed.pilot_bonus(stat)) for stat in crewed.sheet.stats)
    told = [f"{what} {signed(bonus)}" for what, bonus in bonuses if bonus]
    shared = crewed.sheet.pilot.initiative if crewed.sheet.pilot else ()
    return ", ".join(told + [f"initiative {signed(each.value)} ({each.label})" for each in shared]) or "no modifiers"
