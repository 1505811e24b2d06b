"""Changes to a map's keys. Each gives new keys, and shares what it leaves alone."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import shapely
from pydantic import ValidationError

from engine.battle.complaint import Complaint
from engine.board.geometry import Point, circle, rounded
from engine.board.table import Table
from engine.files.maps.map_file import PARTS, MapForm, ObjectiveForm, TerrainForm, ZoneForm, keys_of, table_of
from engine.files.maps.reshaping import SHAPES, mapped, shapeless
from engine.files.maps.shapes import Outline, points_of
from engine.files.saving import Keys
from engine.files.writer import simple
from engine.rules.forms import Form

FORMS: dict[str, type[Form]] = {"terrain": TerrainForm, "objectives": ObjectiveForm, "zones": ZoneForm}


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
    what = "size or place" if name in (*SHAPES, "at") else name.replace("_", " ")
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
            yield checked("terrain", {**shapeless(keys), "outline": outline})


def stretched(keys: Keys, size: Point, parts: Sequence[str] = PARTS) -> dict[str, Any]:
    """The table at another size, with these parts keeping their places on it."""
    size = rounded(size)
    across, down = (new / old for new, old in zip(size, keys["size"], strict=True))
    result: dict[str, Any] = {**keys, "size": simple(size)}
    for part in (part for part in parts if part in keys):
        things = (mapped(each, lambda at: (at[0] * across, at[1] * down), min(across, down)) for each in keys[part])
        result[part] = [checked(part, each) for each in things]
    return result
