"""What every desk is."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine.battle.preview import Preview
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.draw import theme
from engine.draw.theme import Colour
from engine.ui.column import Column
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.scroll import Scroll


class Desk:
    title = ""
    holds_bots = True
    digits_only = False
    """So the letters are still shortcuts."""

    def __init__(self, close: Action) -> None:
        self.close = close
        self.scroll = Scroll()
        self.focus: Entry | None = None

    def fill(self, column: Column) -> None:
        raise NotImplementedError

    def submit(self) -> None:
        """What Enter does."""

    def escape(self) -> None:
        self.close()

    def click(self, point: Point | None, unit: Unit | None) -> None:
        """On the table, or on a portrait."""

    def grab(self, point: Point, unit: Unit | None) -> bool:
        """Whether a drag from there is the desk's. If so, it ends as a click."""
        return False

    def preview(self, point: Point | None, unit: Unit | None) -> Preview | None:
        return None

    def rings(self) -> Sequence[str]:
        return ()

    def typed(self, text: str) -> None:
        if self.focus and not (self.digits_only and text.isalpha()):
            self.focus.type(text)

    def keys(self) -> dict[str, Action]:
        keys: dict[str, Action] = {"return": self.submit, "escape": self.escape, "right click": self.escape}
        return keys | (self.focus.keys() if self.focus else {})

    def leaves(self, key: str) -> bool:
        """Whether a shortcut of the screen's still works."""
        types = len(key) == 1 or key == "space"
        return not (self.focus and types) or (self.digits_only and key.isalpha() and key != "space")

    def entry(self, column: Column, name: str, entry: Entry, hint: str, size: float = 14) -> None:
        wake = None if entry is self.focus else partial(setattr, self, "focus", entry)
        entry.paint(column.gui, name, column.take(size + 20), size, hint, wake)

    def paint(self, gui: Gui, rect: FRect, accent: Colour = theme.GOLD) -> None:
        gui.box(rect, theme.PANEL, 10, accent)
        area = rect.inflate(-28, -20)
        gui.text(self.title, (area.x, area.y + 14), 17, accent, "Bold", width=area.w - 70)
        gui.button("× Esc", FRect(area.right - 58, area.y, 58, 28), self.close, name="Close", size=12)
        self.scroll.form(gui, "desk", FRect(area.x, area.y + 36, area.w, area.h - 36), self.fill)
