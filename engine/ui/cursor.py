"""The keyboard's pointer. It moves the one pointer that screens know, so all that a click does, a key does too."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import FRect

from engine.board.geometry import Point, add, dot, heading, scaled, sub
from engine.draw import theme
from engine.ui.gui import NOWHERE, Gui, Spot
from engine.ui.screen import Screen

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
FINE = 0.25
"""Of an arrow's step, with Shift."""
REACH = 100
"""How far round the cursor its mark may be drawn."""


class Stop(NamedTuple):
    at: Point
    name: str = ""
    """Of a button."""


class Cursor:
    def __init__(self, gui: Gui, point_at: Callable[[Point], None]) -> None:
        """`point_at` leaves the spots as they then are."""
        self.gui, self.point_at = gui, point_at
        self.stop: Stop | None = None

    def put_away(self) -> None:
        if self.stop:
            self.stop, self.gui.pointer = None, NOWHERE

    def go_to(self, stop: Stop) -> None:
        self.stop = stop
        self.point_at(stop.at)

    def _buttons(self) -> Iterator[Spot]:
        for spot in self.gui.spots:
            if spot.click and not spot.live and self.gui.spot_at(spot.rect.center) is spot:
                yield spot

    def button(self) -> Spot | None:
        """The one that it is on, even if that has moved."""
        stop = self.stop
        named = [spot for spot in self._buttons() if spot.name == stop.name] if stop and stop.name else []
        return min(named, key=lambda spot: math.dist(spot.rect.center, self.gui.pointer), default=None)

    def follow(self) -> None:
        """For once the spots are placed."""
        if self.stop and self.stop.name:
            if spot := self.button():
                self.stop, self.gui.pointer = Stop(spot.rect.center, spot.name), spot.rect.center
            else:
                self.put_away()

    def tab(self, screen: Screen, way: int) -> None:
        stops = [*map(Stop, dict.fromkeys(screen.tab_stops())), *(Stop(b.rect.center, b.name) for b in self._buttons())]
        if stops:
            now = stops.index(self.stop) if self.stop in stops else min(0, -way)
            self._reach(stops[(now + way) % len(stops)])

    def arrow(self, screen: Screen, way: Point, fine: bool) -> None:
        stop = self.stop
        if not (stop and stop.name) and (to := screen.stepped(stop and stop.at, scaled(way, FINE if fine else 1))):
            self.go_to(Stop(to))
        elif stop is None:
            self.tab(screen, 1)
        else:

            def cost(spot: Spot) -> float:
                gap = sub(spot.rect.center, stop.at)
                return dot(gap, way) + 3 * abs(dot(gap, (way[1], way[0])))

            ahead = (spot for spot in self._buttons() if dot(sub(spot.rect.center, stop.at), way) > 4)
            if spot := min(ahead, key=cost, default=None):
                self._reach(Stop(spot.rect.center, spot.name))

    def _reach(self, stop: Stop) -> None:
        """Near the end of a list's view, it scrolls the next row in."""
        self.go_to(stop)
        for _ in range(3):
            spot, holder = self.button(), self._list()
            if not (spot and holder and holder.scroll and holder.rect.contains(spot.rect)):
                return
            above, below = spot.rect.top - holder.rect.top, holder.rect.bottom - spot.rect.bottom
            if min(above, below) > 24 or abs(above - below) < 80:
                return
            holder.scroll(1 if above < below else -1)
            self.point_at(self.gui.pointer)

    def _list(self) -> Spot | None:
        lists = [spot for spot in self.gui.spots if spot.scroll and not spot.live]
        return max(lists, key=lambda spot: (spot.rect.collidepoint(self.gui.pointer), spot.rect.h), default=None)

    def page(self, way: int) -> None:
        if (holder := self._list()) and holder.scroll:
            holder.scroll(-way * 0.8 * holder.rect.h / 40)

    def paint(self) -> None:
        gui, spot = self.gui, self.button()
        if self.stop is None:
            return
        gui.cover(spot.rect.inflate(12, 12) if spot else FRect(0, 0, 2 * REACH, 2 * REACH).move_to(center=gui.pointer))
        if spot:
            gui.frame(spot.rect, theme.NIGHT, 4)
            gui.frame(spot.rect.inflate(2, 2), theme.WHITE, 2)
            return
        for ink, width in ((theme.NIGHT, 4), (theme.WHITE, 2)):
            for angle in range(0, 360, 90):
                gui.line(add(gui.pointer, heading(angle, 6)), add(gui.pointer, heading(angle, 17)), ink, width)
        gui.tag("Enter", add(gui.pointer, (44, 0)), theme.NIGHT, 11, theme.WHITE)
