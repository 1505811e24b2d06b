"""What goes into a flight, and what comes of it."""

from collections.abc import Mapping

from engine.board.geometry import STILL, Point
from engine.board.table import Terrain
from engine.board.values import Value

Track = tuple[tuple[float, Point], ...]
"""Times and places, with straight legs between them."""


class Heft(Value, frozen=True):
    mass: float
    momentum: Point = STILL


class Collision(Value, frozen=True):
    time: float
    at: Point
    mover: str
    struck: str | Terrain | None
    """Another base's id, a piece of terrain, or None for the table's edge."""
    closing: float


class Flight(Value, frozen=True):
    tracks: Mapping[str, Track]
    velocities: Mapping[str, Point]
    """What each base that moved is left with."""
    collisions: tuple[Collision, ...] = ()
    elevations: Mapping[str, float] = {}
    falls: Mapping[str, float] = {}
    """How far each base that went over an edge dropped."""

    def end(self, base: str) -> Point:
        return self.tracks[base][-1][1]
