"""Scenario files: a map, a mission, and the sides with their forces."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from engine.battle.advice import Lesson
from engine.board.table import Table
from engine.board.values import replace
from engine.files.document import Document
from engine.files.forces import Force, Pairs, read_units, read_with_sheets, salvaged
from engine.files.library import GAME_OF, Library
from engine.files.lineups import MOST_SIDES, Lineup, Scenario, Seat, Unplayable, unmatched
from engine.files.maps.map_file import Darkness, load_map
from engine.files.missions import load_mission
from engine.files.problems import BadFile
from engine.files.references import follow
from engine.rules.forms import Flaw, Form, Name, Position, Reference, Sentence, fold, one_of, unknown
from engine.rules.registry import ruleset_named
from engine.rules.skirmish.entrant import Built


class SideForm(Form):
    name: Annotated[Name, Field(max_length=24)]
    zone: Name
    team: Name | None = None
    bot: Annotated[str, one_of("bot", ("tactician", "greedy", "random", "passive", "earthbound"))] = ""
    units: Pairs | None = None
    force: Reference | None = None


class LessonForm(Form):
    title: Name
    text: Sentence
    order: Annotated[Sentence, AfterValidator(fold)] = ""
    times: Annotated[int, Field(ge=1, le=20)] = 1
    at: tuple[Position, Position] | None = None
    target: Name | None = None


class ScenarioForm(Form):
    name: Name
    kind: Name
    about: Sentence = ""
    map: Reference
    mission: Reference = "control"
    rounds: Annotated[int, Field(ge=1, le=100)] | None = None
    matched: bool = False
    hidden: bool = False
    darkness: Darkness | None = None
    sides: Annotated[list[SideForm], Field(min_length=2, max_length=MOST_SIDES)]
    lessons: Annotated[list[LessonForm], Field(max_length=30)] = Field(default_factory=list)
    sheets: Any = None


def load_scenario(path: Path, library: Library) -> Scenario:
    return _load(path, library)[1]


def load_lineup(path: Path, library: Library) -> Lineup:
    return _load(path, library)[0]


def salvaged_lineup(path: Path, library: Library) -> Lineup:
    """With a gap where its map, a zone, a force or a unit cannot be had. Any other fault raises BadFile."""
    return _read(Document(path), library, True)


def _read(document: Document, library: Library, mending: bool) -> Lineup:
    document.expect("scenario")
    form, own = read_with_sheets(document, ScenarioForm, library)
    with document.gap():
        found = follow(document, ("map",), form.map, ["map"], library, lambda each: (each, load_map(each)))
    map_path, table = found or (None, Table("None", 48, 48))
    briefing = follow(
        document, ("mission",), form.mission, ["mission"], library, lambda each: load_mission(each, library)
    )
    seats = tuple(_seats(document, form, table if found else None, library, own))
    with document.gap():
        document.flag(unmatched(seats, library) if form.matched else ())
    document.finish(mending)
    if briefing is None:
        raise BadFile(document.problems)
    lessons = tuple(Lesson(**each.model_dump()) for each in form.lessons)
    table = table if form.darkness is None else replace(table, darkness=form.darkness)
    games = (GAME_OF[pair.sheet.kind] for seat in seats for pair in seat.force.pairs)
    game, rounds = next(games, None) or library.game_of(document.path), form.rounds or briefing.mission.rounds
    return Lineup(
        form.name, form.about, table, briefing, seats, rounds, form.matched, lessons, game, form.hidden, map_path
    )


def _load(path: Path, library: Library) -> tuple[Lineup, Scenario]:
    lineup = _read(document := Document(path), library, False)
    try:
        scenario = lineup.staged(library)
    except Unplayable as unplayable:
        document.flag(unplayable.flaws)
        raise BadFile(document.problems) from unplayable
    units = {fold(name): name for name in scenario.start.units}
    for index, lesson in enumerate(lineup.lessons):
        orders = [each.name for each in ruleset_named(lineup.game).ORDERS]
        if lesson.order and lesson.order not in orders:
            document.flag([Flaw(("lessons", index, "order"), unknown("order", lesson.order, orders))])
        if lesson.target and fold(lesson.target) not in units:
            document.flag([Flaw(("lessons", index, "target"), unknown("unit", lesson.target, units.values()))])
    document.finish()
    lessons = tuple(replace(each, target=each.target and units[fold(each.target)]) for each in lineup.lessons)
    return replace(lineup, lessons=lessons), replace(scenario, lessons=lessons)


def _seats(
    document: Document, form: ScenarioForm, table: Table | None, library: Library, own: Sequence[Built]
) -> Iterator[Seat]:
    def filed(path: Path) -> Force:
        force, its = salvaged(path, library)
        its.finish(mending=True)
        document.problems += its.problems
        return force

    zones = {fold(zone.name): zone.name for zone in table.zones} if table else {}
    names = [fold(side.name) for side in form.sides]
    for index, side in enumerate(form.sides):
        place = ("sides", index)
        if names.index(names[index]) < index:
            document.flag([Flaw((*place, "name"), f"there is already a side called {side.name}")])
        if (side.units is None) == (side.force is None):
            document.flag([Flaw(place, f"give {side.name} either 'units' or a 'force'", ("sides",))])
        with document.gap():
            if table and fold(side.zone) not in zones:
                document.flag([Flaw((*place, "zone"), unknown("zone", side.zone, zones.values()))])
            force = side.force and follow(document, (*place, "force"), side.force, ["force"], library, filed)
        force = force or read_units(document, (*place, "units"), side.units or (), library, own)
        yield Seat(side.name, zones.get(fold(side.zone), ""), force, fold(side.team or ""), side.bot)
