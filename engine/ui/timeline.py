"""The battle as a line: rounds, a dot for each activation, and kills, criticals and rulings marked."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from engine.battle.events import Event
from engine.board.geometry import add, circle, heading
from engine.draw import theme
from engine.draw.emblems import paint_emblem
from engine.draw.pen import Pen
from engine.draw.theme import Colour
from engine.ui.chronicle import Chronicle, Landmark, up_to
from engine.ui.gui import Gui, Spot

TIMELINE = "timeline"
DEEDS: tuple[Landmark, ...] = ("kill", "critical")
STORY_DEEDS: tuple[Landmark, ...] = ("limbo",)
KEY_WIDTH, MARGIN = 176, 10


class Timeline:
    def __init__(self, scrubs: bool) -> None:
        self.scrubs = scrubs
        self._shows: object = None
        self._marks = Surface((0, 0))

    def paint(self, gui: Gui, area: FRect, chronicle: Chronicle, at: int, seek: Callable[[int], object]) -> None:
        steps = chronicle.history.steps
        line = FRect(area.x + MARGIN, area.bottom - 11, area.w - KEY_WIDTH - 2 * MARGIN, 4)
        # A short battle does not stretch to fill the line while it is still being played.
        span = max(len(steps), 1 if self.scrubs else 100)

        def pointed(_moved: object = None) -> None:
            seek(min(len(steps), max(0, round((gui.pointer[0] - line.x) / line.w * span))))

        hovered = gui.spot(
            Spot(TIMELINE, area.move_to(w=area.w - KEY_WIDTH), pointed, pointed if self.scrubs else None)
        )
        gui.box(line, theme.mix(theme.RAISED, theme.WHITE, 0.12 * hovered), 2)
        gui.box(line.move_to(w=line.w * at / span), theme.FAINT, 2)
        pixels = gui.pixels(area)
        if self._shows != (shows := (pixels.size, chronicle, len(steps), steps[-1:])):
            self._shows, self._marks = shows, Surface(pixels.size, pygame.SRCALPHA)
            self._marks.fill((*theme.PANEL, 0))
            _paint_marks(Pen(self._marks, gui.scale), line.move(-area.x, -area.y), chronicle, span)
        gui.surface.blit(self._marks, pixels)
        gui.ring((line.x + line.w * at / span, line.centery), 8, theme.WHITE, 2)


def _paint_marks(pen: Pen, line: FRect, chronicle: Chronicle, span: int) -> None:
    state, y = chronicle.history.state, line.centery
    kinds = STORY_DEEDS if state.story else DEEDS

    def spaced(kind: Landmark, apart: float) -> Iterator[tuple[float, Event]]:
        """Those that would be drawn over each other are skipped, unread."""
        entries, next_one = chronicle.landmarks[kind], 0
        while next_one < len(entries):
            step, event = entries[next_one]
            yield line.x + line.w * step / span, event
            next_one = up_to(entries, step + apart * span / line.w)

    for x, event in spaced("round", 58):
        pen.fill(FRect(x, y - 20, 1, 20), theme.FAINT)
        pen.text(event.title, (x + 4, y - 15), 10.5, theme.SOFT)
    for x, event in spaced("turn", 9):
        paint_emblem(pen, state, event.side, (x, y), 12)
    for x, _ in spaced("ruling", 10):
        pen.sprite(_landmark("ruling", theme.VIOLET, pen.px(16)), (x, y))
    # A critical and its kill come together, so each is nudged clear of the last.
    clear, apart = 0.0, 0.01 + span / 500
    deeds = sorted((x, each, event.side or "") for each in kinds for x, event in spaced(each, apart))
    for x, kind, side in deeds:
        if clear < min(x + 40, line.right + 6):
            pen.sprite(_landmark(kind, theme.side_colour(state, side), pen.px(16)), (x := max(x, clear), y))
            clear = x + 13
    x = line.right + 30
    for kind in (*kinds, "ruling"):
        pen.sprite(_landmark(kind, theme.TEXT, pen.px(16)), (x, y))
        x += 26 + pen.text(kind, (x + 10, y), 10.5, theme.SOFT)


@lru_cache(maxsize=64)
def _landmark(kind: Landmark, colour: Colour, pixels: int) -> Surface:
    pen, middle = Pen(Surface((pixels, pixels), pygame.SRCALPHA), pixels / 16), (7.5, 7.5)
    pen.disc(middle, 7, theme.PANEL)
    if kind in ("kill", "limbo"):
        for top, bottom in ((3, 12), (12, 3)):
            pen.line((3, top), (12, bottom), colour, 3)
    elif kind == "critical":
        pen.polygon([add(middle, heading(36 * step - 90, 3 if step % 2 else 7)) for step in range(10)], theme.GOLD)
    else:
        pen.polygon(circle(middle, 5, 4), theme.VIOLET)
    return pen.surface
