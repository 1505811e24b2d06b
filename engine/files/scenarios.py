"""Scenario files: a map, the sides and their forces, mustered into a battle's opening state."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engine.battle.state import Side, State
from engine.board.geometry import inches
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.table import Base, Table
from engine.files.document import Document
from engine.files.jern import follow_sheet, shipped_numbers
from engine.files.library import Library
from engine.files.maps import load_map
from engine.files.problems import BadFile
from engine.files.references import follow
from engine.rules.forms import Flaw, Form, Name, Sentence, fold, unknown
from engine.rules.jern.book import muster
from engine.rules.jern.build import matched_flaws, seat
from engine.rules.jern.rounds import opening_turn
from engine.rules.jern.sheet import Sheet

LARGEST_FORCE = 40
Reference = Annotated[str, Field(max_length=300)]


class PairForm(Form):
    unit: Reference
    pilot: Reference | None = None


def _pair(value: Any) -> Any:
    return {"unit": value} if isinstance(value, str) else value


class SideForm(Form):
    name: Annotated[Name, Field(max_length=24)]
    zone: Name
    units: Annotated[list[Annotated[PairForm, BeforeValidator(_pair)]], Field(min_length=1, max_length=LARGEST_FORCE)]


class ScenarioForm(Form):
    name: Name
    kind: Name
    about: Sentence = ""
    map: Reference
    rounds: Annotated[int, Field(ge=1, le=100)] = 6
    matched: bool = False
    sides: Annotated[list[SideForm], Field(min_length=2, max_length=4)]


@dataclass(frozen=True, slots=True)
class Scenario:
    about: str
    rules: str
    start: State
    rulebook: Mapping[str, Any]


def load_scenario(path: Path, library: Library) -> Scenario:
    document = Document(path)
    document.expect("scenario")
    form = document.read(ScenarioForm)
    table = follow(document, ("map",), form.map, "map", library, load_map)
    forces = {side.name: list(_force(document, form, index, library)) for index, side in enumerate(form.sides)}
    sides = tuple(_sides(document, form, table))
    if table is None or document.problems:
        raise BadFile(document.problems)

    book, units = muster(shipped_numbers().house, forces)
    start = State(form.name, table, sides, units, opening_turn(sides[0].name), form.rounds)
    document.flag(_crowding(start))
    document.finish()
    return Scenario(form.about, "jern", start, book.stored())


def _force(document: Document, form: ScenarioForm, side: int, library: Library) -> Iterator[Sheet]:
    for index, pair in enumerate(form.sides[side].units):
        place = ("sides", side, "units", index)
        sheet = follow_sheet(document, place, pair.unit, "jern", library)
        pilot = follow_sheet(document, (*place, "pilot"), pair.pilot, "pilot", library) if pair.pilot else None
        if sheet:
            sheet = seat(sheet, pilot) if pilot else sheet
            if form.matched:
                document.flag(Flaw(place, cause) for cause in matched_flaws(sheet, shipped_numbers()))
            yield sheet


def _sides(document: Document, form: ScenarioForm, table: Table | None) -> Iterator[Side]:
    zones = {fold(zone.name): zone.name for zone in table.zones} if table else {}
    names = [fold(side.name) for side in form.sides]
    for index, side in enumerate(form.sides):
        if names.index(names[index]) < index:
            document.flag([Flaw(("sides", index, "name"), f"there is already a side called {side.name}")])
        if table and fold(side.zone) not in zones:
            document.flag([Flaw(("sides", index, "zone"), unknown("zone", side.zone, zones.values()))])
        yield Side(side.name, side.name, zones.get(fold(side.zone), ""))


def _crowding(start: State) -> Iterator[Flaw]:
    """Packs each force into its zone, to show that it can fit."""
    placed: Sequence[Base] = ()
    outlines = {zone.name: zone.outline for zone in start.table.zones}
    for index, side in enumerate(start.sides):
        force = start.force(side.name)
        for count, unit in enumerate(force):
            spot = next(Room(ground_of(start.table), unit.radius, placed).spots_in(outlines[side.zone]), None)
            if spot is None:
                bases = f"{len(force)} bases of {inches(2 * unit.radius)}"
                cause = f"zone {side.zone} has room for {count} of {side.name}'s {bases}"
                yield Flaw(("sides", index, "zone"), cause)
                break
            placed = (*placed, Base(unit.id, spot, unit.radius))
