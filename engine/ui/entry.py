"""A line of text being typed."""

import pygame
from pygame import FRect

from engine.draw import theme
from engine.ui.gui import Action, Gui, Spot


class Entry:
    def __init__(self, text: str = "", longest: int = 60) -> None:
        self.text, self.longest = text, longest
        self.selected = bool(text)
        """The next key replaces it."""

    def type(self, text: str) -> None:
        typed = "".join(each for each in text if each.isprintable())
        self.text, self.selected = (("" if self.selected else self.text) + typed)[: self.longest], False

    def rub_out(self) -> None:
        self.text, self.selected = "" if self.selected else self.text[:-1], False

    def select(self) -> None:
        self.selected = bool(self.text) and not self.selected

    def keys(self) -> dict[str, Action]:
        return {
            "backspace": self.rub_out,
            "ctrl+a": lambda: setattr(self, "selected", bool(self.text)),
            "ctrl+v": lambda: self.type(pygame.scrap.get_text()),
        }

    def paint(
        self, gui: Gui, name: str, rect: FRect, size: float = 16, hint: str = "", wake: Action | None = None
    ) -> None:
        """`wake` is for one that is not being typed in, and is what a click on it does."""
        gui.spot(Spot(name, rect, wake or self.select))
        gui.box(rect, theme.WELL, 8, theme.FAINT if wake else theme.GOLD)
        inside, shown = rect.inflate(-20, -12), self.text
        while not wake and gui.measure(shown, size, "SemiBold") > inside.w:
            shown = shown[1:]
        width = gui.measure(shown, size, "SemiBold") if shown else 0
        if self.selected and shown and not wake:
            gui.box(FRect(inside.x - 2, inside.y, width + 4, inside.h), theme.mix(theme.WELL, theme.SKY, 0.4), 3)
        elif not wake:
            gui.fill(FRect(inside.x + width + 1, inside.y, 1.5, inside.h), theme.GOLD)
        gui.text(
            shown or hint,
            (inside.x + 5 * (not shown), inside.centery),
            size,
            theme.TEXT if shown else theme.FAINT,
            "SemiBold" if shown else "Regular",
            width=inside.w + 4,
        )
