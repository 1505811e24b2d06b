"""A row of buttons, each as wide as its words."""

from pygame import FRect

from engine.board.geometry import add, heading
from engine.draw import theme
from engine.draw.theme import Colour
from engine.ui.gui import Action, Gui

HEIGHT = 28


class ButtonBar:
    def __init__(self, gui: Gui, bar: FRect, leftwards: bool = False) -> None:
        self.gui, self.y, self.way = gui, bar.bottom - HEIGHT - 5, -1 if leftwards else 1
        self.x = bar.right - 12 if leftwards else bar.x + 12

    def take(self, width: float, gap: float = 5) -> FRect:
        rect = FRect(self.x - width * (self.way < 0), self.y, width, HEIGHT)
        self.x += self.way * (width + gap)
        return rect

    def button(
        self,
        label: str,
        click: Action,
        name: str = "",
        lit: Colour | None = None,
        dimmed: bool = False,
        least: float = 30,
    ) -> None:
        rect = self.take(max(least, self.gui.span(label) + 16))
        self.gui.button(label, rect, click, lit, dimmed, name, 13)
        self.gui.about(name or label, rect)

    def keyed(self, name: str, key: str, click: Action, on: bool = False) -> None:
        self.button(f"{name} {key}", click, name, theme.GOLD if on else None)

    def gap(self) -> None:
        self.take(4)

    def settings(self, click: Action) -> None:
        """A cog, for want of room for the word."""
        rect = self.take(30)
        self.gui.button("", rect, click, name="Settings")
        for angle in range(0, 360, 45):
            self.gui.line(add(rect.center, heading(angle, 5)), add(rect.center, heading(angle, 8)), theme.TEXT, 3)
        self.gui.ring(rect.center, 6, theme.TEXT, 2.5)
