"""Map files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Self, get_args

import shapely
from pydantic import AfterValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from engine.board.geometry import Point, circle, inches, rounded
from engine.board.ground import ground_of, middle_of
from engine.board.heights import hill_at
from engine.board.table import LARGEST_TABLE, Objective, Scale, Setting, Table, Terrain, TerrainKind, Zone
from engine.files.document import Document
from engine.rules.forms import Flaw, Form, Inches, Name, Position, Sentence, fold, one_of

MOST_PIECES = 2000
MOST_CORNERS = 20_000
HEIGHTS: dict[str, float] = {
    "building": 6, "rock": 4, "wall": 2, "door": 2, "hill": 2, "woods": 6, "smoke": 8,
    "water": 0, "ice": 0, "rubble": 0, "road": 0, "drop": 0,
}  # fmt: skip

# 1/144, and 1/72.
YARDS_PER_INCH = {"jern": 4.0, "pilot": 2.0}
Darkness = Annotated[int, Field(ge=-20, le=20), AfterValidator(abs)]
"""A penalty, with its minus sign or without."""
Extent = Annotated[Inches, Field(ge=0.1, le=LARGEST_TABLE)]
TableSide = Annotated[Inches, Field(ge=12, le=LARGEST_TABLE)]


class Shaped(Form):
    rect: tuple[Position, Position, Extent, Extent] | None = None
    circle: tuple[Position, Position, Extent] | None = None
    outline: Annotated[list[tuple[Position, Position]], Field(min_length=3, max_length=1000)] | None = None

    @model_validator(mode="after")
    def _one_sound_shape(self) -> Self:
        if [self.rect, self.circle, self.outline].count(None) != 2:
            raise PydanticCustomError("missing_choice", "give one shape: rect, circle or outline")
        shape = shapely.Polygon(self.corners())
        if not shape.is_valid or shape.area < 0.001:
            raise ValueError("the outline crosses itself, or encloses nothing")
        return self

    def corners(self) -> tuple[Point, ...]:
        corners: tuple[Point, ...] = tuple(self.outline or ())
        if self.rect:
            x, y, width, depth = self.rect
            corners = ((x, y), (x + width, y), (x + width, y + depth), (x, y + depth))
        elif self.circle:
            corners = circle(self.circle[:2], self.circle[2], 16)
        return tuple(map(rounded, corners))


class TerrainForm(Shaped):
    kind: Annotated[TerrainKind, one_of("terrain", HEIGHTS)]
    height: Annotated[Inches, Field(le=100)] | None = None
    health: Annotated[int, Field(ge=0, le=1000)] | None = None
    open: bool = False
    locked: bool = False

    def built(self, name: str) -> Terrain:
        height = HEIGHTS[self.kind] if self.height is None else self.height
        return Terrain(name, self.kind, self.corners(), height, self.health, open=self.open, locked=self.locked)


class ZoneForm(Shaped):
    name: Name


class ObjectiveForm(Form):
    name: Name
    at: tuple[Position, Position]
    radius: Extent = 3


class MapForm(Form):
    name: Name
    kind: Name
    size: tuple[TableSide, TableSide] = (48, 48)
    about: Sentence = ""
    scale: Annotated[Scale, one_of("scale", get_args(Scale))] = "jern"
    ground: Annotated[Setting, one_of("ground", get_args(Setting))] = "grass"
    yards_per_inch: Annotated[float, Field(ge=0.25, le=20)] | None = None
    darkness: Darkness = 0
    terrain: Annotated[list[TerrainForm], Field(max_length=MOST_PIECES)] = Field(default_factory=list)
    objectives: Annotated[list[ObjectiveForm], Field(max_length=20)] = Field(default_factory=list)
    zones: Annotated[list[ZoneForm], Field(max_length=20)] = Field(default_factory=list)


def load_map(path: Path) -> Table:
    document = Document(path)
    document.expect("map")
    form = document.read(MapForm)
    table = Table(
        form.name,
        *form.size,
        tuple(piece.built(str(number)) for number, piece in enumerate(form.terrain, 1)),
        tuple(Objective(each.name, each.at, each.radius) for each in form.objectives),
        tuple(Zone(zone.name, zone.corners()) for zone in form.zones),
        form.ground,
        form.scale,
        form.about,
        form.yards_per_inch or YARDS_PER_INCH[form.scale],
        form.darkness,
    )
    document.flag(_flaws(table))
    document.finish()
    return table


def _flaws(table: Table) -> Iterator[Flaw]:
    top = shapely.box(0, 0, table.width, table.depth)
    if sum(len(piece.outline) for piece in table.terrain) > MOST_CORNERS:
        yield Flaw(("terrain",), f"a map may have {MOST_CORNERS:,} corners at most")
    hills = any(piece.kind == "hill" for piece in table.terrain)
    for index, piece in enumerate(table.terrain):
        if not top.intersects(shapely.Polygon(piece.outline)):
            yield Flaw(("terrain", index), f"this {piece.kind} is off the table", ("size",))
        if (piece.open or piece.locked) and (piece.kind != "door" or piece.open == piece.locked):
            yield Flaw(("terrain", index), "only a door can be open or locked, and not both")
        if piece.health and not piece.solid and not piece.open:
            yield Flaw(("terrain", index, "health"), f"only solid terrain has health, and {piece.kind} is not solid")
        if piece.kind == "drop" and (piece.height or piece.health):
            yield Flaw(("terrain", index), "a drop has no height and no health")
        elif piece.solid and hills and piece.height <= (hill := hill_at(ground_of(table), middle_of(piece))) > 0:
            cause = f"this {piece.kind} is buried in a hill {inches(hill)} high; heights are measured from the table"
            yield Flaw(("terrain", index), cause)
    for index, objective in enumerate(table.objectives):
        if not top.intersects(shapely.Point(objective.at)):
            yield Flaw(("objectives", index), f"objective {objective.name} is off the table", ("size",))
    names = [fold(zone.name) for zone in table.zones]
    for index, zone in enumerate(table.zones):
        if not top.covers(shapely.Polygon(zone.outline)):
            yield Flaw(("zones", index), f"zone {zone.name} runs off the table", ("size",))
        if names.index(names[index]) < index:
            yield Flaw(("zones", index), f"there is already a zone called {zone.name}")
