"""A line of text being typed."""

import re
from bisect import bisect_left
from functools import partial

import pygame
from pygame import FRect

from engine.battle.complaint import Complaint
from engine.draw import theme
from engine.ui.gui import Action, Gui, Spot


class Entry:
    def __init__(self, text: str = "", longest: int = 60) -> None:
        self.before, self.after, self.longest = text, "", longest
        """The text on each side of the caret."""
        self.selected = bool(text)
        """The next key replaces it."""
        self._clicked = False
        self._first = 0
        """How many letters are scrolled off to the left."""

    @property
    def text(self) -> str:
        return self.before + self.after

    @text.setter
    def text(self, text: str) -> None:
        self.before, self.after = text, ""

    def type(self, text: str) -> None:
        if self.selected:
            self.text, self.selected = "", False
        text = re.sub(r"\r\n|\s", " ", text)
        text, room = "".join(filter(str.isprintable, text)), max(0, self.longest - len(self.text))
        self.before += text[:room]
        if text[room:]:
            raise Complaint(f"That may be {self.longest:,} letters at most, so the rest is left out.")

    def rub_out(self, forwards: bool = False) -> None:
        if self.selected:
            self.type("")
        elif forwards:
            self.after = self.after[1:]
        else:
            self.before = self.before[:-1]

    def go_to(self, place: int) -> None:
        self.before, self.after, self.selected = self.text[: max(0, place)], self.text[max(0, place) :], False

    def keys(self) -> dict[str, Action]:
        """While it is empty, the arrows are left to the screen."""
        caret, end = len(self.before), len(self.text)
        left, right = (0, end) if self.selected else (caret - 1, caret + 1)
        places = {"home": 0, "left": left, "right": right, "end": end} if end else {}
        return {key: partial(self.go_to, place) for key, place in places.items()} | {
            "backspace": self.rub_out,
            "delete": partial(self.rub_out, True),
            "ctrl+a": lambda: setattr(self, "selected", bool(self.text)),
            "ctrl+v": lambda: self.type(pygame.scrap.get_text()),
        }

    def paint(
        self, gui: Gui, name: str, rect: FRect, size: float = 16, hint: str = "", wake: Action | None = None
    ) -> None:
        """`wake` is for one that is not being typed in, and is what a click on it does."""
        inside, text, caret = rect.inflate(-20, -12), self.text, len(self.before)

        def width(start: int, end: int) -> float:
            return gui.measure(text[start:end], size, "SemiBold") if start < end else 0

        def first_showing(end: int) -> int:
            return bisect_left(range(end), True, key=lambda start: width(start, end) <= inside.w)

        def click() -> None:
            """As in an address bar, the first click leaves it all selected. So does a second in one place."""
            x = gui.pointer[0] - inside.x
            place = bisect_left(range(len(text)), x, first, key=lambda n: (width(first, n) + width(first, n + 1)) / 2)
            whole = not self._clicked if self.selected else place == caret
            self._clicked = True
            if wake:
                wake()
            else:
                self.go_to(place)
                self.selected = whole and bool(text)

        first = 0 if wake else max(first_showing(caret), min(self._first, caret, first_showing(len(text))))
        self._first, shown = first, text[first:]
        gui.spot(Spot(name, rect, click))
        gui.box(rect, theme.WELL, 8, theme.FAINT if wake else theme.GOLD)
        if self.selected and shown and not wake:
            chosen = FRect(inside.x - 2, inside.y, min(inside.w, width(first, len(text))) + 4, inside.h)
            gui.box(chosen, theme.mix(theme.WELL, theme.SKY, 0.4), 3)
        with gui.clipped(rect.inflate(-10, 0)):
            gui.text(
                shown or hint,
                (inside.x + 5 * (not shown), inside.centery),
                size,
                theme.TEXT if shown else theme.FAINT,
                "SemiBold" if shown else "Regular",
                width=inside.w + 4 if wake or not shown else None,
            )
        if not (wake or (self.selected and shown)):
            gui.fill(FRect(inside.x + width(first, caret) + (not self.after), inside.y, 1.5, inside.h), theme.GOLD)
