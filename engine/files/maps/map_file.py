"""Map files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, get_args

import shapely
from pydantic import AfterValidator, Field

from engine.battle.album import LONGEST_SIDE
from engine.board.geometry import inches
from engine.board.ground import ground_of, middle_of
from engine.board.heights import hill_at
from engine.board.table import LARGEST_TABLE, Objective, Scale, Setting, Table, Terrain, TerrainKind, Zone
from engine.files.document import Document
from engine.files.maps.shapes import Extent, Lined, Shaped
from engine.files.references import follow_picture
from engine.files.writer import simple
from engine.rules.forms import Flaw, Form, Inches, Name, Position, Reference, Sentence, fold, one_of

MOST_PIECES = 5000
MOST_CORNERS = 80_000
_TOO_FINE = Flaw(("terrain",), f"a map may have {MOST_CORNERS:,} corners at most")
FEWEST_YARDS, MOST_YARDS = 0.25, 20
"""To the inch."""
PARTS = ("terrain", "objectives", "zones")
HEIGHTS: dict[str, float] = {
    "building": 6, "rock": 4, "wall": 2, "door": 2, "hill": 2, "woods": 6, "smoke": 8,
    "water": 0, "ice": 0, "rubble": 0, "road": 0, "drop": 0,
}  # fmt: skip

# 1/144, and 1/72.
YARDS_PER_INCH = {"jern": 4.0, "pilot": 2.0}
Darkness = Annotated[int, Field(ge=-20, le=20), AfterValidator(abs)]
"""A penalty, with its minus sign or without."""
TableSide = Annotated[Inches, Field(ge=1, le=LARGEST_TABLE)]


class TerrainForm(Lined):
    kind: Annotated[TerrainKind, one_of("terrain", HEIGHTS)]
    height: Annotated[Inches, Field(le=100)] | None = None
    health: Annotated[int, Field(ge=0, le=1000)] | None = None
    open: bool = False
    locked: bool = False

    @property
    def stands(self) -> float:
        return HEIGHTS[self.kind] if self.height is None else self.height

    def built(self, number: int) -> Iterator[Terrain]:
        for part, outline in enumerate(self.outlines):
            name = f"{number}.{part}" if part else str(number)
            yield Terrain(name, self.kind, outline, self.stands, self.health, 0, self.open, self.locked)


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
    yards_per_inch: Annotated[float, Field(ge=FEWEST_YARDS, le=MOST_YARDS)] | None = None
    darkness: Darkness = 0
    picture: Reference | None = None
    terrain: Annotated[list[TerrainForm], Field(max_length=MOST_PIECES)] = Field(default_factory=list)
    objectives: Annotated[list[ObjectiveForm], Field(max_length=20)] = Field(default_factory=list)
    zones: Annotated[list[ZoneForm], Field(max_length=20)] = Field(default_factory=list)


def load_map(path: Path) -> Table:
    return map_in(Document(path))


def map_in(document: Document) -> Table:
    table = table_of(read_map(document))
    document.flag(flaws_of(table))
    document.finish()
    return table


def read_map(document: Document) -> MapForm:
    """With its picture in the album."""
    document.expect("map")
    if _corners_written(document.root.get("terrain")) > MOST_CORNERS:
        document.flag([_TOO_FINE])
        document.finish()
    form = document.read(MapForm)
    return form.model_copy(update={"picture": follow_picture(document, ("picture",), form.picture, LONGEST_SIDE)})


def _corners_written(terrain: object) -> int:
    """Before any piece is built, which for too many would take seconds. A line has a corner on each side of a point."""
    pieces = [piece for piece in terrain if isinstance(piece, dict)] if isinstance(terrain, list) else []
    runs = (piece.get(key) for piece in pieces for key in ("outline", "line", "line"))
    return sum(len(points) for points in runs if isinstance(points, list))


def keys_of(form: Form) -> dict[str, Any]:
    """What a file would hold for a map, or for one thing on it."""
    keys = form.model_dump(exclude_defaults=True)
    if isinstance(form, MapForm):
        parts = {part: [keys_of(each) for each in getattr(form, part)] for part in PARTS if part in keys}
        keys = {"name": form.name, "kind": "map", "size": form.size} | keys | parts
    named: dict[str, Any] = simple({key: keys[key] for key in ("name", "kind") if key in keys} | keys)
    return named


def allowed_yards(per_inch: float) -> float:
    return round(min(MOST_YARDS, max(FEWEST_YARDS, per_inch)), 3)


def table_of(form: MapForm) -> Table:
    return Table(
        form.name,
        *form.size,
        tuple(piece for number, each in enumerate(form.terrain, 1) for piece in each.built(number)),
        tuple(Objective(each.name, each.at, each.radius) for each in form.objectives),
        tuple(Zone(zone.name, zone.outlines[0]) for zone in form.zones),
        form.ground,
        form.scale,
        form.about,
        form.yards_per_inch or YARDS_PER_INCH[form.scale],
        form.darkness,
        picture=form.picture or "",
    )


def entry_of(piece: Terrain) -> int:
    """Its place in its map's list."""
    return int(piece.id.partition(".")[0]) - 1


def flaws_of(table: Table) -> Iterator[Flaw]:
    top = shapely.box(0, 0, table.width, table.depth)
    if sum(len(piece.outline) for piece in table.terrain) > MOST_CORNERS:
        yield _TOO_FINE
        return
    hills = any(piece.kind == "hill" for piece in table.terrain)
    shown = {entry_of(piece) for piece in table.terrain if _on(table, piece)}
    for piece in table.terrain:
        index = entry_of(piece)
        if index not in shown:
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


def _on(table: Table, piece: Terrain) -> bool:
    x, y = piece.outline[0]
    inside = 0 <= x <= table.width and 0 <= y <= table.depth
    return inside or shapely.box(0, 0, table.width, table.depth).intersects(shapely.Polygon(piece.outline))
