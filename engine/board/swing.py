"""A swing on a line round a corner of the terrain, let go when it is heading for its goal."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from engine.board.geometry import Point, add, bearing, between, heading, length, rounded, sub
from engine.board.ground import Ground
from engine.board.room import Room, clear_line

# In degrees: one straight leg of an arc, and the least and most that count as a swing.
LEG, LEAST, MOST = 10, 10, 200


@dataclass(frozen=True, slots=True)
class Arc:
    anchor: Point
    start: Point
    turn: float
    """Degrees, clockwise if positive."""
    beyond: float
    """From where it lets go to the goal."""

    @property
    def length(self) -> float:
        return math.dist(self.anchor, self.start) * math.radians(abs(self.turn))

    @property
    def release(self) -> Point:
        return self._at(1)

    def points(self) -> tuple[Point, ...]:
        legs = math.ceil(abs(self.turn) / LEG)
        return self.start, *(self._at(leg / legs) for leg in range(1, legs + 1))

    def _at(self, share: float) -> Point:
        line = sub(self.start, self.anchor)
        return rounded(add(self.anchor, heading(bearing(line) + self.turn * share, length(line))))

    def course(self, share: float) -> float:
        """The bearing that it travels on, part of the way round."""
        return (bearing(sub(self.start, self.anchor)) + self.turn * share + math.copysign(90, self.turn)) % 360

    def is_clear(self, room: Room) -> bool:
        points = self.points()
        return room.fits(points[-1]) and all(room.slides(a, b) for a, b in pairwise(points))


def anchors(ground: Ground, start: Point, line: float) -> list[Point]:
    """The corners that a line of this length reaches, with nothing in its way."""
    corners = ground.starts[ground.edges_near(start, start, line)]
    near = [(x, y) for x, y in corners[np.hypot(*(corners - start).T) <= line].tolist()]
    return [at for at in dict.fromkeys(near) if clear_line(ground, start, between(start, at, 0.97))]


def arcs(anchor: Point, start: Point, goal: Point, longest: float) -> list[Arc]:
    """Each way round that lets go towards the goal. A goal inside the circle is swung to as nearly as may be."""
    line, away = math.dist(anchor, start), math.dist(anchor, goal)
    early = math.degrees(math.acos(line / away)) if away > line else 0
    beyond = math.sqrt(max(0.0, away**2 - line**2))
    apart = bearing(sub(goal, anchor)) - bearing(sub(start, anchor))
    both = (Arc(anchor, start, way * ((way * apart - early) % 360), beyond) for way in (1, -1))
    return [arc for arc in both if LEAST <= abs(arc.turn) <= MOST and arc.length <= longest]
