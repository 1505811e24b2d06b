"""Anything that is longer than its place."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect

from engine.draw import theme
from engine.ui.column import GAP, Column
from engine.ui.gui import Gui, Spot


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self.length = 0.0
        """Of a form, as it was last drawn."""

    def watch(self, gui: Gui, name: str, rect: FRect, length: float) -> None:
        """Lets the wheel or a drag scroll it, and shows a bar if it does not all fit."""
        most = max(0.0, length - rect.h)
        self.offset = min(self.offset, most)

        def move(by: float) -> None:
            self.offset = min(max(self.offset + by, 0), most)

        gui.spot(Spot(name, rect, drag=lambda by: move(-by[1]), scroll=lambda notches: move(-40 * notches)))
        if most:
            height = max(20, rect.h * rect.h / length)
            gui.box(FRect(rect.right + 6, rect.y + (rect.h - height) * self.offset / most, 4, height), theme.FAINT, 2)

    @contextmanager
    def rows(
        self, gui: Gui, name: str, area: FRect, count: int, pitch: float, gap: float = 4
    ) -> Iterator[list[tuple[int, FRect]]]:
        """The number and the place of each one that is in view."""
        self.watch(gui, name, area, count * pitch)
        shown = range(int(self.offset // pitch), min(count, int((self.offset + area.h) // pitch) + 1))
        with gui.clipped(area):
            yield [(n, FRect(area.x, area.y + n * pitch - self.offset, area.w, pitch - gap)) for n in shown]

    def form(self, gui: Gui, name: str, area: FRect, fill: Callable[[Column], object]) -> None:
        self.watch(gui, name, area, self.length)
        with gui.clipped(area):
            fill(column := Column(gui, area.move(0, -self.offset)))
        if self.length != (length := round(column.y - column.area.y - GAP)):
            self.length, gui.unsettled = length, True
