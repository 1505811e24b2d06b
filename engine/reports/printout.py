"""A unit's sheet as a game describes it for paper."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.battle.state import Figure


class Track(NamedTuple):
    """A row of boxes to tick."""

    label: str
    boxes: int
    note: str = ""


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
