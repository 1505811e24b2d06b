"""The ruler or the template in hand, and the grid. They are no part of the battle."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from engine.battle.state import State
from engine.board import measuring
from engine.board.geometry import Point, dot, sub
from engine.board.measuring import Mark
from engine.board.table import Table
from engine.draw.sketch import Sketch
from engine.files.settings import LengthUnit, Settings
from engine.ui.lengths import length_told

RULER, BLAST, CONE, LINE, NOTES = TOOLS = ("Ruler", "Blast", "Cone", "Line", "Notes")


MOST_KEPT = 8


class Measure:
    def __init__(self, table: Table) -> None:
        self.tool = RULER
        self.unit: LengthUnit = Settings.load().ruler or ("yd" if table.in_yards else "in")
        self.grid = 0.0
        self.sizes = {BLAST: 3.0, CONE: 8.0, LINE: 12.0}
        self.degrees, self.width = 60.0, 1.0
        self.marks: list[Mark] = []
        self.pinned = False
        self.kept: tuple[Sketch, ...] = ()
        """Those that were pinned before the one in hand."""

    def clear(self) -> None:
        self.marks, self.pinned, self.kept = [], False, ()

    def start_afresh(self, state: State) -> None:
        if self.pinned:
            self.kept = (*self.kept, self.sketch(state, None))[-MOST_KEPT:]
        self.marks, self.pinned = [], False

    def add(self, state: State, mark: Mark) -> None:
        """A second click on the ruler's last point pins it."""
        if self.pinned:
            self.start_afresh(state)
        if self.tool == RULER and self.marks and math.dist(mark.at, self.marks[-1].at) < 0.2:
            self.pinned = len(self.marks) > 1
            return
        self.marks.append(mark)
        self.pinned = len(self.marks) == {RULER: 0, BLAST: 1}.get(self.tool, 2)

    def sketch(self, state: State, pointed: Mark | None) -> Sketch:
        marks = self.marks if self.pinned or pointed is None else [*self.marks, pointed]
        if self.tool == RULER and marks[1:]:
            return self._ruler(state.table, marks)
        if self.tool not in self.sizes or len(marks) < (1 if self.tool == BLAST else 2):
            return Sketch()
        size, start = self.sizes[self.tool], marks[0]
        if self.tool == BLAST:
            outline = measuring.blast(start, size)
        elif self.tool == CONE:
            outline = measuring.cone(start, marks[1].at, size, self.degrees)
        else:
            outline = measuring.line(start, marks[1].at, size, self.width)
        bases = (base for base in state.bases() if self.tool == BLAST or base.at != start.at)
        caption = (
            max(outline[::-1], key=partial(_beyond, start, marks[-1])),
            self.told(size, state.table) + " radius" * (self.tool == BLAST),
        )
        return Sketch((), outline, tuple(measuring.under(outline, bases)), caption)

    def _ruler(self, table: Table, marks: Sequence[Mark]) -> Sketch:
        legs = [measuring.leg(*pair) for pair in pairwise(marks)]
        told = tuple((a, b, self.told(math.dist(a, b), table) * bool(legs[1:])) for a, b in legs)
        return Sketch(told, caption=(legs[-1][1], self.told(sum(math.dist(*leg) for leg in legs), table)))

    def told(self, distance: float, table: Table) -> str:
        return length_told(distance, self.unit, table)


def _beyond(start: Mark, towards: Mark, point: Point) -> float:
    """For the far end of a cone or a line, and the top of a blast."""
    return dot(sub(point, start.at), (0, -1) if start == towards else sub(towards.at, start.at))
