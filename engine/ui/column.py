"""A form that lays itself out from the top down."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.draw import theme
from engine.draw.theme import Colour
from engine.ui.gui import Action, Gui

ROW, GAP = 30, 5


class Pill(NamedTuple):
    label: str
    click: Action
    chosen: bool = False
    name: str = ""
    colour: Colour = theme.SKY
    bright: bool = False
    """It shows a value, and so is never dimmed."""


class Column:
    def __init__(self, gui: Gui, area: FRect) -> None:
        self.gui, self.area, self.y = gui, area, area.y

    def take(self, height: float) -> FRect:
        rect = FRect(self.area.x, self.y, self.area.w, height)
        self.y += height + GAP
        return rect

    def heading(self, words: str, colour: Colour = theme.SOFT) -> None:
        rect = self.take(20)
        self.gui.text(words.upper(), (rect.x, rect.y + 14), 10.5, colour, "SemiBold", width=rect.w)

    def line(self, words: str, size: float = 16, colour: Colour = theme.TEXT) -> None:
        rect = self.take(size * 1.3)
        self.gui.text(words, rect.midleft, size, colour, "Bold", width=rect.w)

    def note(self, words: str, colour: Colour = theme.SOFT, size: float = 12.5) -> None:
        if words:
            self.take(self.gui.paragraph(words, (self.area.x, self.y), self.area.w, size, colour))

    def pills(self, pills: Iterable[Pill]) -> None:
        """As many to a row as fit, stretched to fill it."""
        rows: list[list[tuple[Pill, float]]] = []
        for pill in pills:
            width = min(self.area.w, self.gui.span(pill.label) + 12)
            if not rows or sum(each + GAP for _, each in rows[-1]) + width > self.area.w:
                rows.append([])
            rows[-1].append((pill, width))
        for row in rows:
            rect = self.take(ROW)
            spare = (rect.w + GAP - sum(each + GAP for _, each in row)) / len(row)
            for pill, width in row:
                rect.w = width + spare
                self.gui.pill(
                    pill.name or pill.label, pill.label, rect.copy(), pill.click, pill.chosen, pill.colour, pill.bright
                )
                rect.x += rect.w + GAP

    def opened(self, pills: Iterable[Pill]) -> None:
        """The choices under a pill that has been clicked, set in from the rest."""
        inner = Column(self.gui, FRect(self.area.x + 14, self.y, self.area.w - 14, 0))
        inner.pills(pills)
        self.gui.box(self.take(inner.y - self.y - GAP).move_to(x=self.area.x + 3, w=3), theme.GOLD, 1)

    def button(
        self, label: str, click: Action, accent: Colour | None = None, name: str = "", dimmed: bool = False
    ) -> None:
        self.gui.button(
            label, self.take(34), click, None if dimmed else accent, dimmed, name or label.split(" · ")[0], 13.5
        )

    def stepper(
        self, label: str, value: str, change: Callable[[int], object], edit: Action | None = None, name: str = ""
    ) -> None:
        """`change` is given 1 or -1."""
        gui, rect = self.gui, self.take(ROW)
        gui.text(label, rect.midleft, 13.5, width=rect.w - 160)
        gui.button("−", FRect(rect.right - 154, rect.y, 34, ROW), partial(change, -1), name=f"{name or label} −")
        gui.button("+", FRect(rect.right - 34, rect.y, 34, ROW), partial(change, 1), name=f"{name or label} +")
        middle = FRect(rect.right - 116, rect.y, 78, ROW)
        if edit:
            gui.choice(label, middle, edit, False)
        gui.text(value, middle.center, 13.5, weight="SemiBold", anchor="center", width=middle.w - 4)
