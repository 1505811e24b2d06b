"""What the pointer does to a map: drawing, choosing, moving and reshaping."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

import shapely

from engine.battle.complaint import Complaint
from engine.board.geometry import Point, between, closest_on, rounded, sub
from engine.board.room import closest_in
from engine.files.maps.advice import walker_on
from engine.files.maps.editing import Plan, Thing
from engine.files.maps.reshaping import box, handles, moved, reshaped, with_points
from engine.files.saving import Keys
from engine.rules.forms import fold

if TYPE_CHECKING:
    from engine.ui.editor.editor_screen import EditorScreen

SELECT, ZONE, OBJECTIVE = "select", "zone", "objective"
SHAPES = ("Box", "Circle", "Outline", "Line")
USUAL = {"wall": "Line", "door": "Line", "building": "Box", "road": "Line", ZONE: "Box", "smoke": "Circle"}
FEWEST_POINTS = {"Outline": 3, "Line": 2}
GRIP, GRID = 9, 0.5
"""Interface units, and inches."""


@lru_cache(maxsize=1)
def _walls(plan: Plan) -> tuple[Any, Any]:
    """Their middle lines, and the corners of those."""
    lines = shapely.MultiLineString(
        [each.line for each in plan.form.terrain if each.line and each.kind in ("wall", "door")]
    )
    return lines, shapely.extract_unique_points(lines)


def middles(keys: Keys) -> list[Point]:
    """Where a drag adds a corner."""
    points = handles(keys)
    edges = pairwise(points + points[:1] * ("line" not in keys)) if len(points) > 1 else ()
    return [between(start, end, 0.5) for start, end in edges]


class Tools:
    def __init__(self, screen: "EditorScreen") -> None:
        self.screen, self.tool = screen, SELECT
        self.shapes: dict[str, str] = {}
        self.snaps = "picture" not in screen.plan.keys
        self.points: list[Point] = []
        """Of what is being drawn."""
        self.boxing = False
        """An outline was begun with a drag, and so is a box."""
        self.chosen: Thing | None = None
        self.pulled: Callable[[Point], Keys] | None = None
        """What the chosen thing becomes, for where a drag has got to."""

    @property
    def plan(self) -> Plan:
        return self.screen.plan

    @property
    def near(self) -> float:
        return GRIP / self.screen.view.camera.zoom

    @property
    def shape(self) -> str:
        if self.boxing and self.points:
            return "Box"
        return self.shapes.get(self.tool) or USUAL.get(self.tool, "Outline")

    @property
    def part(self) -> str:
        return {ZONE: "zones", OBJECTIVE: "objectives"}.get(self.tool, "terrain")

    def take(self, tool: str) -> None:
        self.tool, self.points = tool, []

    def take_shape(self, shape: str) -> None:
        self.shapes[self.tool], self.points = shape, []

    def snapped(self, point: Point, joining: bool = False) -> Point:
        """A wall goes to a wall's corner, and a door onto a wall, even with the grid off."""
        table, (lines, corners) = self.plan.table, _walls(self.plan) if joining else (None, None)
        if corners and math.dist(corner := closest_in(corners, point), point) <= self.near:
            return rounded(corner)
        step = GRID if self.snaps else 0.05
        x, y = (
            min(max(round(value / step) * step, 0), most)
            for value, most in zip(point, (table.width, table.depth), strict=True)
        )
        if lines and self.tool == "door" and math.dist(closest_in(lines, point), point) <= 2 * self.near:
            return rounded(closest_in(lines, (x, y)))
        return rounded((x, y))

    def aimed(self, point: Point) -> Point:
        return self.snapped(point, self.tool in ("wall", "door") and self.shape == "Line")

    def drawn(self, points: list[Point]) -> Keys:
        """A new piece is like the last of its kind."""
        if self.tool == OBJECTIVE:
            return {"name": self._free_name("objectives"), "at": points[0]}
        shape: dict[str, Any] = {self.shape.lower(): points}
        if self.shape == "Box":
            shape = {"rect": box(points[0], points[-1])}
        elif self.shape == "Circle":
            shape = {"circle": [*points[0], round(math.dist(points[0], points[-1]), 2)]}
        if self.tool == ZONE:
            return {"name": self._free_name("zones"), **shape}
        like: Keys = next(
            (each for each in reversed(self.plan.keys.get("terrain", ())) if each["kind"] == self.tool), {}
        )
        if "line" in shape:
            wide = {"wall": None, "door": None}.get(self.tool, 4 if self.tool == "road" else 2)
            shape["thickness"] = like.get("thickness", None if "line" in like else wide)
        return {"kind": self.tool, **shape, "height": like.get("height")}

    def _free_name(self, part: str) -> str:
        taken = {fold(each["name"]) for each in self.plan.keys.get(part, ())}
        return next(name for name in ascii_uppercase if fold(name) not in taken)

    def doorway(self, at: Point) -> list[Point]:
        """The ends of a door that a base can pass, on the wall that is there if there is one."""
        walls = (each.line for each in self.plan.form.terrain if each.kind == "wall" and each.line)
        for start, end in (leg for line in walls for leg in pairwise(line)) if self.shape == "Line" else ():
            if math.dist(at, closest_on(start, end, at)) < 0.01 < (span := math.dist(start, end)):
                width = min(span, 2 * walker_on(self.plan.table)[1] + 1)
                near = min(max(math.dist(start, at) - width / 2, 0), span - width)
                return [rounded(between(start, end, along / span)) for along in (near, near + width)]
        return []

    def add(self, points: list[Point]) -> None:
        keys, plan = self.drawn(points), self.plan
        self.screen.become(plan.with_door(keys) if self.tool == "door" else plan.with_added(self.part, keys))
        self.points, self.chosen = [], Thing(self.part, len(self.plan.keys[self.part]) - 1)

    def click(self, point: Point) -> None:
        if self.tool == SELECT:
            # A second click goes on to whatever is underneath.
            things = self.plan.things_at(point, self.near / 2)
            after = things.index(self.chosen) + 1 if self.chosen in things else 0
            self.chosen = things[after % len(things)] if things else None
            return
        at, points = self.aimed(point), self.points
        if self.tool == OBJECTIVE:
            self.add([at])
        elif not points and self.tool == "door" and (ends := self.doorway(at)):
            self.add(ends)
        elif not points:
            self.points, self.boxing = [at], False
        elif self.shape in ("Box", "Circle") or (self.tool == "door" and self.shape == "Line"):
            self.add([points[0], at])
        elif at == points[-1] or math.dist(point, points[-1]) <= self.near / 2:
            self.finish()
        elif len(points) > 2 and math.dist(point, points[0]) <= self.near:
            self.add(points + points[:1] * (self.shape == "Line"))
        else:
            points.append(at)

    def finish(self) -> None:
        least = FEWEST_POINTS.get(self.shape)
        if self.points and least and len(self.points) < least:
            raise Complaint(f"{'An outline' if least == 3 else 'A line'} needs {least} points. Esc puts it away.")
        if self.points and least:
            self.add(self.points)

    def grab(self, point: Point) -> bool:
        """Whether a drag from there does anything but pan."""
        if self.tool != SELECT:
            starts = self.tool != OBJECTIVE and not self.points
            self.points, self.pulled = [self.aimed(point)] if starts else self.points, None
            self.boxing = starts and self.shape == "Outline"
            return starts
        self.pulled = self._reshaping(point)
        if not self.pulled:
            things = self.plan.things_at(point, self.near / 2)
            # A zone lies under much else, so it moves only once it has been clicked.
            loose = [thing for thing in things if thing == self.chosen or thing.part != "zones"]
            if loose:
                self.chosen = self.chosen if self.chosen in loose else loose[0]
                self.pulled = self._moving(self.chosen, point)
        return self.pulled is not None

    def _moving(self, thing: Thing, start: Point) -> Callable[[Point], Keys]:
        keys, first, table = self.plan.at(thing), self.snapped(start), self.plan.table
        left, top, right, bottom = shapely.Polygon(self.plan.outlines(thing)[0]).bounds

        def to(point: Point) -> Keys:
            x, y = sub(self.snapped(point), first)
            if thing.part == "zones":
                x, y = max(-left, min(x, table.width - right)), max(-top, min(y, table.depth - bottom))
            return moved(keys, (x, y))

        return to

    def handle_at(self, point: Point, spots: Callable[[Keys], list[Point]] = handles) -> int | None:
        found = enumerate(spots(self.plan.at(self.chosen)) if self.chosen and self.tool == SELECT else ())
        away, number = min(((math.dist(at, point), number) for number, at in found), default=(math.inf, 0))
        return number if away <= self.near else None

    def _reshaping(self, point: Point) -> Callable[[Point], Keys] | None:
        if not self.chosen:
            return None
        keys = self.plan.at(self.chosen)
        if (corner := self.handle_at(point)) is not None:
            return lambda to: reshaped(keys, corner, self.snapped(to))
        if (edge := self.handle_at(point, self.roomy_middles)) is not None:
            points = handles(keys)
            return lambda to: with_points(keys, [*points[: edge + 1], self.snapped(to), *points[edge + 1 :]])
        return None

    def roomy_middles(self, keys: Keys) -> list[Point]:
        """One on a short edge would be in the way of its corners, so it is put out of reach."""
        corners = handles(keys)
        return [
            at if math.dist(at, corner) > 2.5 * self.near else (-1e6, -1e6)
            for at, corner in zip(middles(keys), corners, strict=False)
        ]

    def drop(self, point: Point) -> None:
        pulled, self.pulled = self.pulled, None
        if pulled and self.chosen:
            self.screen.change(pulled(point))
        elif self.points:
            try:
                self.add([self.points[0], self.aimed(point)])
            finally:
                self.points = []

    def back(self, point: Point | None) -> None:
        """A right click: ends a line, or takes out a corner."""
        corner = self.handle_at(point) if point else None
        if len(self.points) >= FEWEST_POINTS.get(self.shape, math.inf):
            self.finish()
        elif self.points or self.pulled:
            self.points, self.pulled = [], None
        elif corner is not None and self.chosen and len(points := handles(keys := self.plan.at(self.chosen))) > 1:
            if len(points) <= (2 if "line" in keys else 3):
                raise Complaint("It has no corner to spare. Delete takes it away.")
            self.screen.change(with_points(keys, points[:corner] + points[corner + 1 :]))
        else:
            self.take(SELECT)
