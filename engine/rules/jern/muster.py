"""From forces, a map and a mission to a battle's book and its opening state."""

from collections.abc import Mapping, Sequence

from engine.battle.commands import Refusal
from engine.battle.state import Recruit, Side, State, Unit
from engine.board.table import Table, Terrain
from engine.board.values import replace
from engine.rules.jern.book import METERS, Book
from engine.rules.jern.cards import profile_of
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.numbers import House, Size
from engine.rules.jern.sheet import Pair, Sheet
from engine.rules.skirmish.book import adapter
from engine.rules.skirmish.conditions import PRIZE
from engine.rules.skirmish.entrant import Entrant
from engine.rules.skirmish.mission import Mission
from engine.rules.skirmish.muster import Muster


def muster(
    house: House,
    mission: Mission,
    title: str,
    table: Table,
    forces: Mapping[Side, Sequence[Pair]],
    prize: Sheet | None = None,
) -> tuple[Book, State]:
    """Raises Refusal if these do not go together."""

    terrain = tuple(toughened(house, piece) for piece in table.terrain)
    roll = _Roll(house, mission, replace(table, terrain=terrain), forces)
    if prize:
        if table.scale == "pilot":
            raise Refusal("no-room", f"{mission.name} is fought over a Jern, so it needs a Jern-scale map")
        roll.enlist("", Entrant(replace(prize, pilot=None), at=table.centre), (PRIZE,))
    return Book(house, mission, roll.sheets, tuple(roll.infantry)), roll.opening(title)


def toughened(house: House, piece: Terrain) -> Terrain:
    return replace(piece, health=getattr(house.terrain.health, piece.kind, 0)) if piece.health is None else piece


def joined(book: Book, table: Table, recruit: Recruit) -> tuple[Book, list[Unit]]:
    roll = _Roll(book.house, book.mission, table, {})
    roll.taken = book.sheets
    roll.enlist(recruit.side, Entrant(adapter(Sheet).validate_python(recruit.sheet)), ())
    book = replace(book, sheets={**book.sheets, **roll.sheets}, infantry=(*book.infantry, *roll.infantry))
    return book, list(roll.units.values())


class _Roll(Muster[Sheet]):
    """Pilots and drones are units from the start."""

    def __init__(self, house: House, mission: Mission, table: Table, forces: Mapping[Side, Sequence[Pair]]) -> None:
        self.house = house
        self.infantry: list[str] = []
        super().__init__(mission, table, forces)

    def made(self, side: str, pair: Pair) -> Unit:
        sheet, pilot = pair.sheet, pair.sheet.pilot
        halves = [(sheet, pair.damage), *([(pilot, pair.pilot_damage)] if pilot else [])]
        if self.table.scale == "pilot":
            # The Jern waits outside, and goes on with its Pilot to the next battle.
            halves.reverse()
            if halves[0][0].kind == "jern":
                raise Refusal("no-pilot", f"{sheet.name} has no Pilot to send into {self.table.name}")
        first = self._add(side, *halves[0], "")
        for half in halves[1:]:
            self._add(side, *half, first.id)
        if self.sheets[first.id].kind == "pilot":
            self.infantry.append(first.id)
        return first

    def _add(self, side: str, sheet: Sheet, damage: int, carrier: str, size: Size | None = None) -> Unit:
        name = self.free_name(sheet.name)
        size = size or (self.house.pilot if sheet.kind == "pilot" else self.house.jern)
        small = size is self.house.pilot and self.table.scale == "jern"
        profile = profile_of(Crewed(sheet, self.house, small=small))
        meters = dict.fromkeys(sorted(METERS), 0.0) | {gauge.meter: gauge.full for gauge in profile.gauges}
        meters["health"] = max(1, sheet.health - damage)
        radius, height = (sheet.base or size.base) / 2, sheet.height or size.height
        unit = Unit(name, name, side, profile, radius, height, meters, "mounted" if carrier else "reserve", carrier)
        self.units[name], self.sheets[name] = replace(unit, small=small), replace(sheet, pilot=None)
        for drone in sheet.drones if sheet.kind != "drone" else ():
            self._add(side, drone, 0, name, size if sheet.kind == "pilot" else self.house.drone)
        return self.units[name]
