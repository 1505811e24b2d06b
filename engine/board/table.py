"""What stands on a table, as plain values that a record can store."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.board.geometry import Point, inches, yards
from engine.board.values import Value

LARGEST_TABLE = 240

Height = Annotated[float, Meta(ge=0, le=100)]
Size = Annotated[float, Meta(ge=0.1, le=LARGEST_TABLE)]
Outline = Annotated[tuple[Point, ...], Meta(min_length=3, max_length=1000)]
TerrainKind = Literal[
    "building", "rock", "wall", "door", "wreck", "hill", "woods", "smoke", "water", "ice", "rubble", "road", "drop"
]
Setting = Literal["grass", "sand", "ice", "vacuum", "indoors", "roof"]
Scale = Literal["jern", "pilot"]


class Terrain(Value, frozen=True):
    id: str
    kind: TerrainKind
    outline: Outline
    height: Height = 0.0
    health: int | None = None
    """None until a ruleset gives it one, and 0 if nothing can harm it."""
    damage: int = 0
    open: bool = False
    locked: bool = False
    until: int = 0
    """The round after which smoke clears; 0 for never."""

    @property
    def solid(self) -> bool:
        return self.kind in ("building", "rock", "wall", "door", "wreck", "drop") and not self.open

    @property
    def roofed(self) -> bool:
        return self.kind in ("building", "rock")

    @property
    def life(self) -> int:
        return max(0, (self.health or 0) - self.damage)

    @property
    def name(self) -> str:
        return self.kind if self.kind in ("woods", "smoke") else f"a {self.kind}"


class Objective(Value, frozen=True):
    name: str
    at: Point
    radius: Size
    terminal: bool = False
    """It is won by hacking, and not by standing there."""
    owner: str | None = None


class Zone(Value, frozen=True):
    name: str
    outline: Outline
    goal: bool = False
    """It still matters after deployment."""


class Table(Value, frozen=True):
    name: str
    width: Size
    depth: Size
    terrain: tuple[Terrain, ...] = ()
    objectives: tuple[Objective, ...] = ()
    zones: tuple[Zone, ...] = ()
    setting: Setting = "grass"
    scale: Scale = "jern"
    about: str = ""
    yards_per_inch: Annotated[float, Meta(ge=0.1, le=100)] = 4.0
    darkness: Annotated[int, Meta(ge=0, le=20)] = 0
    in_yards: bool = False
    """The game on it gives distances so, and not in inches."""
    picture: str = ""
    """The name of one that covers it from edge to edge."""

    def __hash__(self) -> int:
        # Tables key the geometry caches, so hashing must not visit every outline.
        return hash((self.name, len(self.terrain)))

    @property
    def centre(self) -> Point:
        return self.width / 2, self.depth / 2

    def told(self, distance: float) -> str:
        return yards(distance * self.yards_per_inch) if self.in_yards else inches(distance)

    def piece(self, name: str | None) -> Terrain | None:
        return next((piece for piece in self.terrain if piece.id == name), None)


class Base(Value, frozen=True, order=True):
    """A unit as the board sees it: an upright cylinder."""

    id: str
    at: Point
    radius: float
    height: float = 0.0
    elevation: float = 0.0
    small: bool = False
    """It fits inside buildings."""
