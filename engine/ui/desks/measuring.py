"""The ruler, the templates, the grid, and notes on the table."""

import math
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from engine.battle.commands import Command
from engine.battle.referee import ERASE, NOTE
from engine.battle.state import LONGEST_NOTE, Unit
from engine.battle.wording import listed
from engine.board.geometry import Point, inches, rounded, yards
from engine.board.measuring import Mark
from engine.draw import theme
from engine.draw.sketch import Sketch
from engine.draw.stage import Stage
from engine.files.settings import LengthUnit, keep
from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.entry import Entry
from engine.ui.gui import Action
from engine.ui.lengths import per_inch
from engine.ui.measure import BLAST, CONE, LINE, NOTES, RULER, TOOLS, Measure

HOW = {
    RULER: "Click where it starts, and each waypoint. A click on a unit measures from its base's edge. Click the last "
    "point again, or press Enter, to leave it on the table.",
    BLAST: "Point to see who is under it. Click to leave it on the table.",
    CONE: "Click where it starts, then where it points.",
    LINE: "Click where it starts, then where it points.",
    NOTES: "Click the table to pin a note there, or with nothing typed, a lettered marker. Click a pin to take it up. "
    "Every side sees them.",
}


class MeasuringDesk(Desk):
    title, holds_bots = "Ruler and templates", False

    def __init__(self, close: Action, measure: Measure, stage: Stage, give: Callable[[Command], None] | None) -> None:
        """With no `give`, as in a replay, there are no notes."""
        super().__init__(close)
        self.measure, self.stage, self.give = measure, stage, give
        self.words = Entry(longest=LONGEST_NOTE)
        self.sketch = Sketch()
        self.take(RULER if measure.tool == NOTES else measure.tool)

    def take(self, tool: str) -> None:
        if tool != self.measure.tool:
            self.measure.start_afresh(self.stage.state)
        self.measure.tool, self.focus = tool, self.words if tool == NOTES else None

    def click(self, point: Point | None, unit: Unit | None) -> None:
        if self.measure.tool == NOTES and point:
            self._pin(point)
        elif mark := mark_of(point, unit):
            self.measure.add(self.stage.state, mark)

    def _pin(self, point: Point) -> None:
        markers = self.stage.state.markers
        near = [number for number, marker in enumerate(markers) if math.dist(marker.at, point) < 1]
        letter = next((each for each in ascii_uppercase if each not in (marker.words for marker in markers)), "•")
        words = self.words.text.strip()
        if self.give:
            self.give(
                Command(ERASE, number=near[0])
                if near and not words
                else Command(NOTE, item=words or letter, point=rounded(point))
            )
        self.words.text = ""

    def grab(self, point: Point, unit: Unit | None) -> bool:
        """From a unit, a drag pulls the ruler out. Anywhere else it pans."""
        if unit and self.measure.tool in (RULER, CONE, LINE):
            self.measure.start_afresh(self.stage.state)
            self.click(point, unit)
            return True
        return False

    def submit(self) -> None:
        self.measure.pinned = self.measure.pinned or len(self.measure.marks) > 1

    def escape(self) -> None:
        if self.measure.marks and not self.measure.pinned:
            self.measure.marks = []
        else:
            self.close()

    def back_a_point(self) -> None:
        self.measure.marks, self.measure.pinned = self.measure.marks[:-1], False

    def keys(self) -> dict[str, Action]:
        return {"backspace": self.back_a_point} | super().keys()

    def use(self, unit: LengthUnit) -> None:
        self.measure.unit = unit
        keep(ruler=unit)

    def resize(self, by: int) -> None:
        measure = self.measure
        scale = per_inch(measure.unit, self.stage.state.table)
        step = 0.5 if measure.unit == "in" else 1
        measure.sizes[measure.tool] = min(
            240, max(1, round(measure.sizes[measure.tool] * scale / step) + by) * step / scale
        )

    def fill(self, column: Column) -> None:
        measure, table, sketch = self.measure, self.stage.state.table, self.sketch
        tool, tools = measure.tool, TOOLS if self.give else TOOLS[:-1]
        column.pills(Pill(each, partial(self.take, each), each == tool, f"tool {each}") for each in tools)
        if tool == NOTES:
            self.entry(column, "note", self.words, "the note's words")
        if tool in measure.sizes:
            column.stepper(
                "Radius" if tool == BLAST else "Length", measure.told(measure.sizes[tool], table), self.resize
            )
        if tool == CONE:
            column.pills(
                Pill(f"{each}°", partial(setattr, measure, "degrees", each), each == measure.degrees)
                for each in (30, 45, 60, 90)
            )
        if tool == LINE:
            column.pills(
                Pill(
                    f"{measure.told(each, table)} wide", partial(setattr, measure, "width", each), each == measure.width
                )
                for each in (0.5, 1, 2)
            )
        column.heading("Measure in")
        units: dict[LengthUnit, str] = {"in": "Inches", "cm": "Centimetres", "yd": "Yards"}
        column.pills(Pill(label, partial(self.use, unit), unit == measure.unit) for unit, label in units.items())
        column.heading("Grid")
        column.pills(
            Pill(
                inches(step) if step else "Off",
                partial(setattr, measure, "grid", step),
                step == measure.grid,
                f"grid {step}",
            )
            for step in (0, 1, 2, 3, 6, 12)
        )
        column.note(HOW[tool])
        if measure.unit == "yd":
            column.note(f"On this map an inch is {yards(table.yards_per_inch)}.")
        if tool != NOTES:
            column.button("Clear", measure.clear, dimmed=not (measure.marks or measure.kept))
        if sketch.caption:
            column.line(sketch.caption[1], 28, theme.GOLD)
        if sketch.outline:
            column.note(f"Touches {listed(sketch.caught) or 'nobody'}.", theme.TEXT, 14)


def mark_of(point: Point | None, unit: Unit | None) -> Mark | None:
    return Mark(unit.at, unit.radius) if unit and unit.present else Mark(point) if point else None
