"""From forces, a map and a mission to a battle's book and its opening state."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.battle.commands import Refusal
from engine.battle.state import Side, State, Turn, Unit
from engine.board.geometry import Point, bearing, sub
from engine.board.ground import ground_of
from engine.board.landing import land_at, land_near
from engine.board.table import Table, Terrain
from engine.rules.jern.book import METERS, Book
from engine.rules.jern.cards import profile_of
from engine.rules.jern.catalogue import LEADER, PRIZE
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.mission import Mission
from engine.rules.jern.numbers import House, Size
from engine.rules.jern.sheet import Sheet
from engine.rules.jern.turns import after_deploying


@dataclass(frozen=True, slots=True)
class Pair:
    """A Jern with its Pilot, or either alone, as it comes to a battle."""

    sheet: Sheet
    damage: int = 0
    pilot_damage: int = 0
    at: Point | None = None
    """Where it starts, if it is not deployed."""
    facing: float | None = None


class Misfit(Refusal):
    """One pair that cannot take part."""

    def __init__(self, reason: str, side: int, pair: int) -> None:
        super().__init__("misfit", reason)
        self.side, self.pair = side, pair


def muster(
    house: House,
    mission: Mission,
    title: str,
    table: Table,
    forces: Mapping[Side, Sequence[Pair]],
    prize: Sheet | None = None,
) -> tuple[Book, State]:
    """Raises Refusal if these do not go together."""
    roll = _Roll(house, _laid_out(house, mission, table, [side.zone for side in forces]))
    for side, force in forces.items():
        for number, pair in enumerate(force):
            try:
                roll.enlist(side.name, pair, (LEADER,) * (mission.scores.leader > 0 and number == 0))
            except Refusal as refusal:
                raise Misfit(refusal.reason, list(forces).index(side), number) from refusal
    if prize:
        if table.scale == "pilot":
            raise Refusal("no-room", f"{mission.name} is fought over a Jern, so it needs a Jern-scale map")
        roll.enlist("", Pair(replace(prize, pilot=None), at=table.centre), (PRIZE,))
    sides = tuple(forces)
    state = State(
        title, roll.table, sides, roll.units, Turn("", ""), mission.rounds, {}, None, mission.name, mission.about
    )
    book = Book(house, mission, roll.sheets, tuple(roll.infantry))
    return book, replace(state, turn=after_deploying(state, sides[-1].name))


def _laid_out(house: House, mission: Mission, table: Table, zones: list[str]) -> Table:
    scores = mission.scores
    if scores.hack and not table.objectives:
        raise Refusal("no-objectives", f"{mission.name} needs a map with objectives to hack")

    def toughened(piece: Terrain) -> Terrain:
        return replace(piece, health=getattr(house.terrain.health, piece.kind, 0)) if piece.health is None else piece

    objectives = table.objectives if scores.hold or scores.hack else ()
    return replace(
        table,
        terrain=tuple(map(toughened, table.terrain)),
        objectives=tuple(replace(each, terminal=scores.hack > 0) for each in objectives),
        zones=tuple(
            replace(each, goal=each.name in zones and scores.advance + scores.recover > 0) for each in table.zones
        ),
    )


class _Roll:
    """Every unit that could come to be on the table, Pilots and drones included, each under a name of its own."""

    def __init__(self, house: House, table: Table) -> None:
        self.house, self.table = house, table
        self.units: dict[str, Unit] = {}
        self.sheets: dict[str, Sheet] = {}
        self.infantry: list[str] = []

    def enlist(self, side: str, pair: Pair, conditions: tuple[str, ...]) -> None:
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
        first = replace(first, conditions=conditions)
        self.units[first.id] = self._placed(first, pair.at, pair.facing) if pair.at else first

    def _add(self, side: str, sheet: Sheet, damage: int, carrier: str, size: Size | None = None) -> Unit:
        name = next(name for name in numbered(sheet.name) if name not in self.units)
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

    def _placed(self, unit: Unit, at: Point, facing: float | None) -> Unit:
        others = [each.base for each in self.units.values() if each.present]
        # The prize goes on the ground, as near to its place as it can.
        land, ceiling = (land_at, math.inf) if unit.side else (land_near, 0)
        base = land(ground_of(self.table), unit.base, at, others, ceiling)
        if base is None:
            where = f"{at[0]:g}, {at[1]:g}"
            raise Refusal("no-room", f"{unit.name}'s base at {where} is off the table, or overlaps something")
        facing = bearing(sub(self.table.centre, at)) if facing is None else facing
        return replace(unit.placed(base), facing=facing, status="ready" if unit.side else "idle")


def numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} {copy}" for copy in range(2, 10_000))
