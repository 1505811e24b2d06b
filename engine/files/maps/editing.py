"""Changes to a map's keys. Each gives new keys, and shares what it leaves alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely
from pydantic import ValidationError

from engine.battle.complaint import Complaint
from engine.board.geometry import Point, add, circle, heading, rounded, sub
from engine.board.table import Table
from engine.files.maps.map_file import PARTS, MapForm, ObjectiveForm, TerrainForm, ZoneForm, keys_of, table_of
from engine.files.maps.shapes import Outline, points_of
from engine.files.saving import Keys
from engine.files.writer import simple
from engine.rules.forms import Form

FORMS: dict[str, type[Form]] = {"terrain": TerrainForm, "objectives": ObjectiveForm, "zones": ZoneForm}
_SHAPES = ("rect", "circle", "outline", "line")


class Thing(NamedTuple):
    part: str
    number: int


class Plan:
    """A map's keys, with their form and their table."""

    def __init__(self, keys: Keys, like: "Plan | None" = None) -> None:
        """Things that are also in `like` are not checked again. Raises Complaint."""
        self.keys, known = keys, like._forms if like else {}
        self._forms: dict[int, Any] = {}
        try:
            for part, form in FORMS.items():
                self._forms |= {id(each): known.get(id(each)) or form(**each) for each in keys.get(part, ())}
            # pydantic would run each piece's own checks again.
            head = MapForm(**{key: value for key, value in keys.items() if key not in PARTS})
        except ValidationError as error:
            raise Complaint(_cause(error)) from error
        parts = {part: [self._forms[id(each)] for each in keys.get(part, ())] for part in PARTS}
        for part, forms in parts.items():
            if len(forms) > (most := MapForm.model_fields[part].metadata[0].max_length):
                raise Complaint(f"A map holds {most:,} {'pieces' if part == 'terrain' else part} at most.")
        self.form = head.model_copy(update=parts)

    @cached_property
    def table(self) -> Table:
        return table_of(self.form)

    def tidied(self) -> Keys:
        """As they would be after saving and loading."""
        return keys_of(self.form)

    def has(self, thing: Thing) -> bool:
        return thing.number < len(self.keys.get(thing.part, ()))

    def at(self, thing: Thing) -> Keys:
        found: Keys = self.keys[thing.part][thing.number]
        return found

    def outlines(self, thing: Thing) -> tuple[Outline, ...]:
        return outlines_of(self._forms[id(self.at(thing))])

    def things_at(self, point: Point, near: float) -> list[Thing]:
        """The one that a click most likely means comes first."""
        things = [Thing(part, number) for part in PARTS for number in range(len(self.keys.get(part, ())))]
        found = []
        for thing in things:
            for outline in self.outlines(thing):
                xs, ys = zip(*outline, strict=True)
                if min(xs) - near <= point[0] <= max(xs) + near and min(ys) - near <= point[1] <= max(ys) + near:
                    shape = shapely.Polygon(outline)
                    if shape.distance(shapely.Point(point)) <= near:
                        found.append((thing.part == "zones", shape.area, -thing.number, thing))
        return list(dict.fromkeys(each[-1] for each in sorted(found)))

    def with_part(self, part: str, things: Sequence[Keys]) -> Keys:
        keys = {**self.keys, part: list(things)}
        return {key: keys[key] for key in MapForm.model_fields if key in keys and keys[key] != []}

    def with_added(self, part: str, *things: Keys) -> Keys:
        return self.with_part(part, [*self.keys.get(part, ()), *(checked(part, each) for each in things)])

    def with_changed(self, thing: Thing, keys: Keys | None) -> Keys:
        """None takes it away."""
        things = list(self.keys[thing.part])
        things[thing.number : thing.number + 1] = [] if keys is None else [checked(thing.part, keys)]
        return self.with_part(thing.part, things)

    def with_head(self, **changes: Any) -> Keys:
        head = {key: value for key, value in {**self.keys, **changes}.items() if key not in PARTS and value is not None}
        return {**Plan(head).tidied(), **{part: self.keys[part] for part in PARTS if part in self.keys}}

    def with_edges(self, size: Point) -> Keys:
        """Another size of table. Only the zones that touch an edge follow it."""
        keys, rim = stretched(self.keys, size, ["zones"]), shapely.box(0, 0, *self.form.size).exterior
        for number, zone in enumerate(self.table.zones):
            if rim.distance(shapely.Polygon(zone.outline)) > 0.01:
                keys["zones"][number] = self.keys["zones"][number]
        return keys

    def with_door(self, door: Keys) -> Keys:
        """Walls make way for it, and it is as tall as they are."""
        form, terrain, heights = TerrainForm(**checked("terrain", door)), list[Keys](), []
        gap = shapely.union_all([shapely.Polygon(outline) for outline in form.outlines])
        for keys, wall in zip(self.keys.get("terrain", ()), self.form.terrain, strict=True):
            if wall.kind == "wall" and any(gap.intersection(shapely.Polygon(each)).area for each in wall.outlines):
                terrain += _breached(keys, wall, form)
                heights.append(wall.stands)
            else:
                terrain.append(keys)
        tall = {"height": max(heights)} if heights else {}
        return self.with_part("terrain", [*terrain, checked("terrain", {**door, **tall})])


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if "error" in first.get("ctx", {}):
        return f"{str(first['ctx']['error']).capitalize()}."
    name = next((key for key in first["loc"] if isinstance(key, str)), "value")
    what = "size or place" if name in (*_SHAPES, "at") else name.replace("_", " ")
    return f"That {what} is too {'small' if first['type'].startswith(('greater', 'too_short')) else 'large'}."


def _formed(part: str, keys: Keys) -> Form:
    try:
        return FORMS[part](**{key: value for key, value in keys.items() if value is not None})
    except ValidationError as error:
        raise Complaint(_cause(error)) from error


def checked(part: str, keys: Keys) -> Keys:
    """Raises Complaint."""
    return keys_of(_formed(part, keys))


def outlines_for(part: str, keys: Keys) -> tuple[Outline, ...]:
    """Raises Complaint."""
    return outlines_of(_formed(part, keys))


def outlines_of(form: Any) -> tuple[Outline, ...]:
    return (circle(form.at, form.radius, 32),) if isinstance(form, ObjectiveForm) else form.outlines


def _breached(keys: Keys, wall: TerrainForm, door: TerrainForm) -> Iterator[Keys]:
    def span(more: float) -> shapely.Polygon | shapely.MultiPolygon:
        """The door, made thick enough to go right through."""
        if door.line:
            return shapely.LineString(door.line).buffer(max(door.thickness, 0.6) + more, cap_style="flat")
        return shapely.Polygon(door.outlines[0])

    if wall.line:
        left = shapely.LineString(wall.line).difference(span(0).buffer(wall.thickness / 2, join_style="mitre"))
        parts = shapely.get_parts(shapely.line_merge(left))
        lines = [points_of(part) for part in parts if part.length > 0.01]
        yield from (checked("terrain", {**keys, "line": line}) for line in lines)
        return
    for part in shapely.get_parts(shapely.Polygon(wall.outlines[0]).difference(span(0.6))):
        if part.area > 0.01:
            outline = points_of(part.exterior)[:-1]
            yield checked("terrain", {**_shapeless(keys), "outline": outline})


def _shapeless(keys: Keys) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if key not in _SHAPES}


def handles(keys: Keys) -> list[Point]:
    """The points that reshape it."""
    if "rect" in keys:
        x, y, width, depth = keys["rect"]
        return [(x, y), (x + width, y), (x + width, y + depth), (x, y + depth)]
    if "circle" in keys or "at" in keys:
        x, y, radius = keys.get("circle") or (*keys["at"], keys.get("radius", 3))
        return [(x + radius, y)]
    return [(x, y) for x, y in keys.get("outline") or keys["line"]]


def with_points(keys: Keys, points: Sequence[Point]) -> dict[str, Any]:
    return _shapeless(keys) | {"line" if "line" in keys else "outline": list(map(rounded, points))}


def box(one: Point, other: Point) -> list[float]:
    (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    return [*rounded((left, top)), *rounded((right - left, bottom - top))]


def reshaped(keys: Keys, handle: int, to: Point) -> Keys:
    points = handles(keys)
    if "rect" in keys:
        return {**keys, "rect": box(points[handle - 2], to)}
    if len(points) == 1:
        centre = (keys.get("circle") or keys["at"])[:2]
        radius = round(float(np.hypot(*sub(to, centre))), 2)
        return {**keys, **({"circle": [*centre, radius]} if "circle" in keys else {"radius": radius})}
    closed = "line" in keys and len(points) > 3 and points[0] == points[-1] and handle in (0, len(points) - 1)
    moving = (0, len(points) - 1) if closed else (handle,)
    return with_points(keys, [to if number in moving else point for number, point in enumerate(points)])


def _mapped(keys: Keys, move: Callable[[Point], Point], grow: float = 1) -> dict[str, Any]:
    """For a change that keeps a box upright."""
    if "rect" in keys:
        corners = handles(keys)
        x, y, width, depth = box(rounded(move(corners[0])), rounded(move(corners[2])))
        return {**keys, "rect": [x, y, max(0.1, width), max(0.1, depth)]}
    if "circle" in keys:
        x, y, radius = keys["circle"]
        return {**keys, "circle": [*rounded(move((x, y))), max(0.1, round(radius * grow, 3))]}
    if "at" in keys:
        radius = max(0.1, round(keys.get("radius", 3) * grow, 2))
        return {**keys, "at": rounded(move(keys["at"])), "radius": radius}
    return with_points(keys, [move(point) for point in handles(keys)])


def moved(keys: Keys, by: Point) -> Keys:
    return _mapped(keys, lambda point: add(point, by))


def mirrored(keys: Keys, size: Point) -> dict[str, Any]:
    """Turned half round the middle of the table."""
    return _mapped(keys, lambda point: sub(size, point))


def turned(keys: Keys, degrees: float) -> Keys:
    points = handles(keys)
    if len(points) == 1:
        return keys
    x, y = np.mean(points, axis=0).tolist()
    arms = (sub(point, (x, y)) for point in points)
    return with_points(keys, [add(add((x, y), heading(degrees, dx)), heading(degrees + 90, dy)) for dx, dy in arms])


def stretched(keys: Keys, size: Point, parts: Sequence[str] = PARTS) -> dict[str, Any]:
    """The table at another size, with these parts keeping their places on it."""
    size = rounded(size)
    across, down = (new / old for new, old in zip(size, keys["size"], strict=True))
    result: dict[str, Any] = {**keys, "size": simple(size)}
    for part in (part for part in parts if part in keys):
        things = (_mapped(each, lambda at: (at[0] * across, at[1] * down), min(across, down)) for each in keys[part])
        result[part] = [checked(part, each) for each in things]
    return result
