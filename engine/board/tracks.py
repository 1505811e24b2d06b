"""What goes into a flight, and what comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.board.geometry import STILL, Point
from engine.board.table import Terrain

Track = tuple[tuple[float, Point], ...]
"""Times and places, with straight legs between them."""


class Heft(NamedTuple):
    mass: float
    momentum: Point = STILL


@dataclass(frozen=True, slots=True)
class Collision:
    time: float
    at: Point
    mover: str
    struck: str | Terrain | None
    """Another base's id, a piece of terrain, or None for the table's edge."""
    closing: float


@dataclass(frozen=True, slots=True)
class Flight:
    tracks: Mapping[str, Track]
    velocities: Mapping[str, Point]
    """What each base that moved is left with."""
    collisions: tuple[Collision, ...] = ()
    elevations: Mapping[str, float] = field(default_factory=dict)
    falls: Mapping[str, float] = field(default_factory=dict)
    """How far each base that went over an edge dropped."""

    def end(self, base: str) -> Point:
        return self.tracks[base][-1][1]
