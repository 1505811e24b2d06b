"""A unit's sheet as a game describes it for paper."""

import importlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engine.battle.advice import Rule
from engine.battle.state import Figure
from engine.files.library import GAME_OF, Library
from engine.rules.skirmish.entrant import Built


class Track(NamedTuple):
    """A row of boxes to tick."""

    label: str
    boxes: int
    note: str = ""
    spare: int = 0
    """More boxes, for a figure that can grow."""


class Grid(NamedTuple):
    heading: str
    columns: Sequence[tuple[str, float]]
    """Each with its share of the width."""
    rows: Sequence[Sequence[object]]


class Printout(NamedTuple):
    name: str
    about: str
    figure: Figure
    stats: Sequence[tuple[str, object]]
    derived: Sequence[tuple[str, object]]
    standing: str
    """Which of the derived figures are whose."""
    tracks: Sequence[Track]
    rolls: Grid
    """Each row starts with a name, a score and a chance."""
    grids: Sequence[Grid]


def printouts_of(sheet: Built, library: Library) -> Sequence[Printout]:
    """Its own comes first, then any rider's."""
    printouts: Sequence[Printout] = _printer(sheet).printouts(sheet, library)
    return printouts


def reference_for(sheet: Built, library: Library) -> Iterable[Rule]:
    rules: Iterable[Rule] = _printer(sheet).reference(library)
    return rules


def _printer(sheet: Built) -> Any:
    return importlib.import_module(f"engine.reports.printouts.{GAME_OF[sheet.kind]}")
