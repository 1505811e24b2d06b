"""A question, over the screen that asked it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from engine.battle.complaint import Complaint
from engine.battle.wording import one_line
from engine.draw import theme
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Screen

WIDTH = 520
Answers = Sequence[tuple[str, Action]]


class Dialog(Screen):
    """Enter gives the first answer. It closes before the answer is acted on."""

    def __init__(self, host: Host, title: str, words: str, answers: Answers, out: str = "Cancel") -> None:
        super().__init__(host)
        self.title, self.words, self.answers, self.out = title, words, answers, out
        self.entry: Entry | None = None
        self._under = host.screen
        self._dimmed: tuple[object, Surface] = (None, Surface((0, 0)))

    def answer(self, action: Action) -> None:
        self.host.back()
        action()

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"return": partial(self.answer, self.answers[0][1])}

    def _paint_under(self, gui: Gui) -> None:
        if self._dimmed[0] == (shows := (gui.surface.size, gui.scale)):
            gui.surface.blit(self._dimmed[1])
            return
        gui.forget()
        self._under.draw(gui)
        gui.spots, gui.cuts = [], []
        gui.surface.fill((96, 96, 96), special_flags=pygame.BLEND_RGB_MULT)
        self._dimmed = shows, gui.surface.copy()

    def draw(self, gui: Gui) -> None:
        self._paint_under(gui)
        height = 116 + 19 * len(gui.lines(self.words, 13.5, WIDTH - 32)) + 50 * bool(self.entry)
        area = gui.card(FRect(0, 0, WIDTH, height).move_to(center=(gui.bounds.centerx, gui.bounds.h * 0.42)))
        gui.text(self.title, (area.x, area.y + 14), 18, weight="Bold", width=area.w)
        if self.entry:
            self.entry.paint(gui, "answer", FRect(area.x, area.y + 38, area.w, 40))
        gui.paragraph(self.words, (area.x, area.y + 36 + 50 * bool(self.entry)), area.w, 13.5, theme.SOFT)
        answers = ((label, partial(self.answer, action)) for label, action in self.answers)
        gui.buttons(FRect(area.x, area.bottom - 40, area.w, 38), *answers, (self.out, self.leave))


class Asking(Dialog):
    """For a line of text. It stays open if that is refused."""

    def __init__(
        self,
        host: Host,
        title: str,
        text: str,
        submit: Callable[[str], object],
        verb: Callable[[str], tuple[str, str]] = lambda text: ("OK", ""),
        longest: int = 54,
    ) -> None:
        """`verb` gives the button's label, and a note, for what is typed so far."""
        super().__init__(host, title, "", ())
        self.field = self.entry = Entry(text[:longest], longest)
        self.submit, self.verb = submit, verb
        self._label()

    @property
    def text(self) -> str:
        return one_line(self.field.text)

    def _label(self) -> None:
        label, self.words = self.verb(self.text)
        self.answers = [(label, lambda: self.submit(self.text))]

    def answer(self, action: Action) -> None:
        if not self.text:
            raise Complaint("Type something first.")
        try:
            super().answer(action)
        except Complaint:
            self.host.push(self)
            raise

    def typed(self, text: str) -> None:
        self.field.type(text)

    def keys(self) -> dict[str, Action]:
        return super().keys() | self.field.keys()

    def draw(self, gui: Gui) -> None:
        self._label()
        super().draw(gui)
