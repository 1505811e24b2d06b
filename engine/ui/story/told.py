"""The story so far, to be read from the top down. It is laid out from its end, so that its length costs nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from engine.battle.events import RULING, Event
from engine.battle.state import State
from engine.draw import theme
from engine.draw.dice import paint_dice
from engine.draw.pen import LEADING
from engine.reports.story_lines import DICE, PROSE, Line
from engine.ui.gui import Gui, Spot

INKS = {"scene": theme.GOLD, "end": theme.GOLD, "limbo": theme.ALARM, "lost": theme.ALARM, RULING: theme.VIOLET}


class ToldPanel:
    def __init__(self) -> None:
        self.back = 0.0
        """How far it is scrolled up from its end."""
        self._count = 0

    def paint(
        self, gui: Gui, area: FRect, state: State, lines: Sequence[Line], click: Callable[[Line], object]
    ) -> None:
        if len(lines) != self._count:
            self._count, self.back = len(lines), 0

        def move(by: float) -> None:
            self.back = max(0, self.back + by)

        gui.spot(Spot("told", area, drag=lambda by: move(by[1]), scroll=lambda notches: move(50 * notches)))
        placed, length = [], 0.0
        for line in reversed(lines):
            if length > self.back + area.h:
                break
            length += (entry := _Entry(gui, line.event, area.w)).height
            placed.append((line, length, entry))
        self.back = min(self.back, max(0, length - area.h))
        foot = area.y + min(area.h, length) + self.back
        with gui.clipped(area):
            for line, above, entry in placed:
                if (rect := FRect(area.x, foot - above, area.w, entry.height)).colliderect(area):
                    name = f"{'passage' if entry.prose else 'line'} {line.step}"
                    hovered = gui.spot(Spot(name, rect, partial(click, line), lambda by: move(by[1])))
                    entry.paint(rect, state, hovered and entry.prose)
        if length > area.h:
            share = sum(above <= self.back for _, above, _ in placed) / max(1, len(lines) - 1)
            share = 1 if self.back >= length - area.h and len(placed) == len(lines) else share
            gui.box(FRect(area.right + 6, area.bottom - 24 - (area.h - 24) * share, 4, 24), theme.FAINT, 2)


class _Entry:
    def __init__(self, gui: Gui, event: Event, width: float) -> None:
        self.gui, self.event = gui, event
        minor, self.prose = event.kind in DICE, event.kind in PROSE
        self.indent, self.gap = (34, 3) if minor else (10, 9)
        self.sizes = (15 if event.kind in ("scene", "end") else 12 if minor else 13, 13.5 if self.prose else 11.5)
        # The title is bold, and so a little wider than it is measured.
        self.titles = gui.lines(
            "Ruling: " * (event.kind == RULING) + event.title, self.sizes[0] * 1.06, width - self.indent
        )
        details = gui.lines(event.detail, self.sizes[1], width - self.indent)
        self.height = (len(self.titles) * self.sizes[0] + len(details) * self.sizes[1]) * LEADING + self.gap

    def paint(self, rect: FRect, state: State, hovered: bool) -> None:
        gui, event, (large, small) = self.gui, self.event, self.sizes
        x, y, colour = rect.x + self.indent, rect.y + self.gap, theme.side_colour(state, event.side)
        if hovered:
            gui.box(FRect(rect.x, y - 2, rect.w, rect.bottom - y + 2), theme.RAISED, 4)
        for roll in event.rolls:
            paint_dice(gui, roll.faces, (rect.x + 8, y + 12), 21, theme.GOLD, sides=roll.sides)
        if event.kind not in DICE:
            gui.box(FRect(rect.x, y + 1, 3, rect.bottom - y - 2), colour, 1)
        ink = INKS.get(event.kind, colour if event.kind == "tell" else theme.TEXT)
        for title in self.titles:
            gui.text(title, (x, y + large * LEADING / 2), large, ink, "SemiBold", width=rect.right - x)
            y += large * LEADING
        gui.paragraph(event.detail, (x, y), rect.right - x, small, theme.TEXT if self.prose else theme.SOFT)
