"""What stands on a table, as plain values that a record can store."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval, Len

from engine.board.geometry import Point

LARGEST_TABLE = 240

Height = Annotated[float, Interval(ge=0, le=100)]
Size = Annotated[float, Interval(ge=0.1, le=LARGEST_TABLE)]
Outline = Annotated[tuple[Point, ...], Len(3, 1000)]
TerrainKind = Literal["building", "wall", "wreck", "woods", "water", "rubble", "road"]


@dataclass(frozen=True, slots=True)
class Terrain:
    id: str
    kind: TerrainKind
    outline: Outline
    height: Height = 0.0

    @property
    def solid(self) -> bool:
        return self.kind in ("building", "wall", "wreck")


@dataclass(frozen=True, slots=True)
class Objective:
    name: str
    at: Point
    radius: Size


@dataclass(frozen=True, slots=True)
class Zone:
    name: str
    outline: Outline


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    width: Size
    depth: Size
    terrain: tuple[Terrain, ...] = ()
    objectives: tuple[Objective, ...] = ()
    zones: tuple[Zone, ...] = ()

    def __hash__(self) -> int:
        # Tables key the geometry caches, so hashing must not visit every outline.
        return hash((self.name, len(self.terrain)))

    @property
    def centre(self) -> Point:
        return self.width / 2, self.depth / 2


class Base(NamedTuple):
    """A unit as the board sees it: an upright cylinder."""

    id: str
    at: Point
    radius: float
    height: float = 0.0
    elevation: float = 0.0
