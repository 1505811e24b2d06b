"""Universal VTT files, as Dungeondraft and others export them."""

import binascii
import json
import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
import shapely
from msgspec import Meta, Struct
from shapely.ops import substring

from engine.battle.album import LONGEST_SIDE
from engine.battle.complaint import Complaint
from engine.battle.encoding import line_at
from engine.battle.wording import plural
from engine.board.geometry import Point, rounded
from engine.board.table import LARGEST_TABLE
from engine.files.maps.json_places import places_in
from engine.files.maps.map_file import MOST_PIECES, allowed_yards
from engine.files.maps.shapes import MOST_POINTS, points_of
from engine.files.maps.starting import bare_map, check_size
from engine.files.pictures import BadPicture, taken_in

LARGEST_VTT = 200 * 2**20
MOST_VALUES = 500_000
MOST_WALL_POINTS = 20_000
ROOMY = 2.0
"""Inches to a square at which a person's base passes a door one square wide."""
WALL = {"thickness": 0.1, "height": 12, "health": 0}
"""The format has no heights, and its walls block all sight. Being in the picture, they cannot be knocked down."""
DOOR = {"thickness": 0.2, "height": 12}
YARDS_A_SQUARE = 5 / 3
CLOSED = 0.02
"""Squares. An object's outline ends this near its start."""

Squares = Annotated[float, Meta(ge=-100_000, le=100_000)]


class _Point(Struct):
    x: Squares
    y: Squares


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: list[_Point] | None = None
    closed: bool = True


class _Export(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


class Imported(NamedTuple):
    keys: dict[str, Any]
    walls: list[list[Point]]
    """As the file has them, in inches, whether on the table or off it."""
    doors: int
    notes: list[str]


def import_vtt(path: Path, per_square: float | None) -> Imported:
    """With no scale given, it takes the roomiest that fits a table."""
    export, notes = _read(path), []
    origin, squares = export.resolution.map_origin or _Point(0, 0), export.resolution.map_size
    scale = per_square or min(ROOMY, int(20 * LARGEST_TABLE / max(squares.x, squares.y, 1)) / 20 or ROOMY)
    size = rounded((squares.x * scale, squares.y * scale))
    try:
        check_size(size, "; try another --inches-per-square" * bool(per_square))
    except Complaint as complaint:
        raise Complaint(f"{path}:1: {complaint}") from complaint

    def placed(points: list[_Point]) -> list[Point]:
        return [rounded(((point.x - origin.x) * scale, (point.y - origin.y) * scale)) for point in points]

    outlines = (export.line_of_sight, export.objects_line_of_sight)
    if sum(len(each) for given in outlines for each in given or ()) > MOST_WALL_POINTS:
        raise Complaint(f"{path}:1: a map's walls may have {MOST_WALL_POINTS:,} points at most")
    if len(export.portals or ()) > MOST_PIECES:
        raise Complaint(f"{path}:1: a map may have {MOST_PIECES:,} walls and doors at most")
    lines, objects = ([placed(each) for each in given or () if len(each) > 1] for given in outlines)
    top = shapely.box(0, 0, *size)
    solids, open_ended = _solids(objects, top, CLOSED * scale)
    doors = [(placed(each.bounds), each.closed) for each in export.portals or () if each.bounds and each.bounds[1:]]
    if unplaced := len(export.portals or ()) - len(doors):
        notes.append(f"Left out, for having no place: {plural(unplaced, 'door')}.")
    walls = _joined(lines + open_ended, top, [ends for ends, _ in doors])
    terrain = [{"kind": "wall", "line": line, **WALL} for line in walls]
    terrain += [{"kind": "wall", "outline": each, "height": WALL["height"], "health": 0} for each in solids]
    for ends, closed in doors:
        for line in _joined([ends], top):
            terrain.append({"kind": "door", "line": line, **DOOR, **({} if closed else {"open": True})})
    if len(terrain) > MOST_PIECES:
        raise Complaint(f"{path}:1: it has {len(terrain):,} separate walls and doors, and a map holds {MOST_PIECES:,}")
    more: dict[str, Any] = {"scale": "pilot", "ground": "indoors"}
    more["yards_per_inch"] = allowed_yards(YARDS_A_SQUARE / scale)
    try:
        more["picture"] = _picture(export)
    except BadPicture as bad:
        notes.append(f"The picture is missing, so only the walls and doors were imported: it {bad}.")
    keys = bare_map(path.stem.replace("_", " "), size, **more, **({"terrain": terrain} if terrain else {}))
    return Imported(keys, lines + objects, len(doors), notes)


class _Twice(Exception):
    """Some object has a key twice."""


def _folded(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys = {key.strip().lower(): each.strip() if isinstance(each, str) else each for key, each in pairs}
    if len(keys) < len(pairs):
        raise _Twice
    return keys


def _read(path: Path) -> _Export:
    """Keys that we have no use for are let pass, since each program adds its own."""
    try:
        if path.stat().st_size > LARGEST_VTT:
            raise Complaint(f"{path}:1: a Universal VTT file may be {LARGEST_VTT // 2**20} MB at most")
        data = path.read_bytes()
        if data.count(b",") > MOST_VALUES:
            raise Complaint(f"{path}:1: a Universal VTT file may hold {MOST_VALUES:,} values at most")
        return msgspec.convert(json.loads(data, object_pairs_hook=_folded, strict=False), _Export, strict=False)
    except OSError as error:
        raise Complaint(f"{path}:1: {error.strerror}") from error
    except MemoryError as error:
        raise Complaint(f"{path}:1: there is not enough memory to read it; export a smaller picture") from error
    except json.JSONDecodeError as error:
        cause = f"this is not a Universal VTT file, or was not copied whole: {error.msg.removesuffix(' at').lower()}"
        raise Complaint(f"{path}:{error.lineno}: {cause}") from error
    except _Twice as error:
        raise Complaint(f"{path}:{_given_twice(data)}") from error
    except msgspec.ValidationError as error:
        missing, place = re.search("field `(.*?)`", str(error)), re.search(r"`\$\.(.*)`", str(error))
        key = ".".join(each[1] for each in (place, missing) if each)
        cause = f"'{key}' is {'missing' if missing else 'not a value that it can have'}" if key else "it has no keys"
        line = next((line for where, line in places_in(data) if where == place[1]), 1) if place else 1
        raise Complaint(f"{path}:{line}: this is not a sound Universal VTT file: {cause}") from error
    except UnicodeDecodeError as error:
        cause = "this is neither UTF-8 text nor a JPEG, PNG or WebP picture"
        raise Complaint(f"{path}:{line_at(error.object, error.start)}: {cause}") from error
    except (ValueError, RecursionError) as error:
        raise Complaint(f"{path}:1: this is not a Universal VTT file") from error


def _given_twice(data: bytes) -> str:
    lines: dict[str, int] = {}
    for place, line in places_in(data):
        if place in lines:
            return f"{line}: '{place}' is given twice; it is also on line {lines[place]}"
        lines[place] = line
    return "1: a key is given twice"


def _picture(export: _Export) -> str:
    """Some converters give a path here, which is never opened."""
    if not export.image:
        raise BadPicture("is not in the file")
    text, export.image = export.image, None
    if len(text) < 1000 and "." in text:
        raise BadPicture("is only named in the file, not held in it")
    try:
        data = binascii.a2b_base64(text[text.find(",", 0, 100) + 1 :] + "==")
    except ValueError as error:
        raise BadPicture("is damaged") from error
    del text
    return taken_in(data, LONGEST_SIDE)


def _solids(objects: list[list[Point]], top: shapely.Polygon, gap: float) -> tuple[list[Any], list[list[Point]]]:
    """The outlines that close round something, such as a pillar, and the rest."""
    solids, rest = [], []
    for points in objects:
        closes = len(points) > 3 and math.dist(points[0], points[-1]) <= gap
        shape = shapely.Polygon(points).buffer(0).simplify(gap) if closes else shapely.Polygon()
        corners = points_of(shapely.get_exterior_ring(shape.intersection(top)))[:-1]
        whole = 2 < len(corners) <= MOST_POINTS and (solid := shapely.Polygon(corners)).is_valid and solid.area > 0.01
        if whole and shapely.hausdorff_distance(shape.boundary, shapely.LineString(points)) <= 2 * gap:
            solids.append(corners)
        else:
            rest.append(points)
    return solids, rest


def _joined(lines: list[list[Point]], top: shapely.Polygon, doors: Sequence[list[Point]] = ()) -> Iterator[list[Point]]:
    """What is on the table and not in a doorway, with segments that meet end to end made one."""
    shapes = np.array([shapely.LineString(line) for line in lines], dtype=object)
    # Cutting a line also parts it wherever it crosses itself, which would only make more pieces.
    leaving = ~shapely.covers(top, shapes)
    shapes[leaving] = shapely.intersection(shapes[leaving], top)
    tree = shapely.STRtree(shapes)
    for door in (shapely.LineString(ends) for ends in doors):
        # A little short of its ends, to spare the walls that it hangs on.
        gap = substring(door, 0.03, door.length - 0.03).buffer(0.04, cap_style="flat") if door.length > 0.1 else None
        for index in tree.query(gap, "intersects") if gap else ():
            shapes[index] = shapes[index].difference(gap)
    parts = shapely.get_parts(shapes)
    whole = shapely.line_merge(shapely.multilinestrings(parts[shapely.length(parts) > 0.002]) or shapely.LineString())
    for line in shapely.simplify(shapely.get_parts(whole), 0.005):
        points = points_of(line)
        yield from (points[start : start + MOST_POINTS] for start in range(0, len(points) - 1, MOST_POINTS - 1))
