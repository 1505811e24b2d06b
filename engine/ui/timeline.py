"""The battle as a line: rounds, a dot for each activation, and kills, criticals and rulings marked."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from engine.battle.events import Event
from engine.board.geometry import Point, add, circle, heading
from engine.draw import theme
from engine.draw.pen import Pen
from engine.draw.theme import Colour
from engine.ui.chronicle import Chronicle, Landmark, up_to
from engine.ui.gui import Gui, Spot

TIMELINE = "timeline"
KEY: dict[Landmark, str] = {"kill": "kill", "critical": "critical", "ruling": "ruling"}


def paint_timeline(
    gui: Gui, area: FRect, chronicle: Chronicle, at: int, seek: Callable[[int], object], scrubs: bool
) -> None:
    history, y = chronicle.history, area.bottom - 9
    total, x = len(history.steps), area.right
    for kind, words in reversed(KEY.items()):
        x -= gui.span(words) * 0.8
        gui.text(words, (x, y), 10.5, theme.SOFT)
        x -= 10
        _paint_landmark(gui, kind, (x, y), theme.TEXT)
        x -= 14
    area = FRect(area.topleft, (x - 10 - area.x, area.h))
    # A short battle does not stretch to fill the line while it is still being played.
    span = max(total, 1) if scrubs else max(total, 100)

    def pointed(_moved: object = None) -> None:
        seek(min(total, max(0, round((gui.pointer[0] - area.x) / area.w * span))))

    def place(step: int) -> float:
        return area.x + area.w * step / span

    def spaced(kind: Landmark, apart: float) -> Iterator[tuple[int, Event]]:
        """Those that would be drawn over each other are skipped, unread."""
        entries, next_one = chronicle.landmarks[kind], 0
        while next_one < len(entries):
            yield entries[next_one]
            next_one = up_to(entries, entries[next_one][0] + apart * span / area.w)

    hovered = gui.spot(Spot(TIMELINE, area.inflate(20, 0), pointed, pointed if scrubs else None))
    gui.box(FRect(area.x, y - 2, area.w, 4), theme.mix(theme.RAISED, theme.WHITE, 0.12 * hovered), 2)
    gui.box(FRect(area.x, y - 2, place(at) - area.x, 4), theme.FAINT, 2)
    for step, event in spaced("round", 56):
        gui.fill(FRect(place(step), y - 20, 1, 20), theme.FAINT)
        gui.text(event.title, (place(step) + 4, y - 15), 10.5, theme.SOFT)
    for step, event in spaced("turn", 9):
        gui.disc((place(step), y), 3, theme.side_colour(history.state, event.side))
    for kind in reversed(KEY):
        for step, event in spaced(kind, 10):
            _paint_landmark(gui, kind, (place(step), y), theme.side_colour(history.state, event.side))
    gui.ring((place(at), y), 8, theme.WHITE, 2)


def _paint_landmark(gui: Gui, kind: Landmark, at: Point, colour: Colour) -> None:
    gui.sprite(_landmark(kind, colour, gui.px(16)), at)


@lru_cache(maxsize=64)
def _landmark(kind: Landmark, colour: Colour, pixels: int) -> Surface:
    pen, middle = Pen(Surface((pixels, pixels), pygame.SRCALPHA), pixels / 16), (7.5, 7.5)
    pen.disc(middle, 7, theme.PANEL)
    if kind == "kill":
        for top, bottom in ((3, 12), (12, 3)):
            pen.line((3, top), (12, bottom), colour, 3)
    elif kind == "critical":
        pen.polygon([add(middle, heading(36 * step - 90, 3 if step % 2 else 7)) for step in range(10)], theme.GOLD)
    else:
        pen.polygon(circle(middle, 5, 4), theme.VIOLET)
    return pen.surface
