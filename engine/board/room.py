"""Where one round base may stand and slide, among the terrain and the other bases."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

import shapely

from engine.board.geometry import Point, add, circle, closest_on, resized, rounded, sub
from engine.board.ground import Ground, shape_of
from engine.board.table import Base, Terrain

# Positions are rounded, so touching things may be this far inside each other.
TOUCH = 0.003
# Sliding is judged more kindly than standing, so that a base can always leave where it stands.
SLIDE = 0.006


# Walks go by the same corners again and again.
_clears = lru_cache(maxsize=2**13)(Ground.clears)


class Room:
    def __init__(self, ground: Ground, radius: float, others: Iterable[Base]) -> None:
        self.ground = ground
        self.radius = radius
        self.others = tuple(others)

    def on_table(self, point: Point) -> bool:
        margin, table, roof = self.radius - TOUCH, self.ground.table, self.ground.roof
        if roof and not holds(roof.outline, point, self.radius):
            return False
        return margin <= point[0] <= table.width - margin and margin <= point[1] <= table.depth - margin

    def obstacle(self, point: Point) -> Base | Terrain | None:
        """What the base would overlap there."""
        return self.base_at(point) or next(iter(self.ground.solid_index.at(point, self.radius - TOUCH)), None)

    def base_at(self, point: Point) -> Base | None:
        reach = self.radius - TOUCH
        for other in self.others:
            if math.dist(point, other.at) < reach + other.radius:
                return other
        return None

    def fits(self, point: Point) -> bool:
        return self.on_table(point) and self.obstacle(point) is None

    def slides(self, start: Point, end: Point) -> bool:
        """Whether the base can go straight from where it stands to another point and touch nothing."""
        reach, span = self.radius - SLIDE, math.dist(start, end)
        for other in self.others:
            at, apart = other.at, reach + other.radius
            if math.dist(at, start) < span + apart and math.dist(at, closest_on(start, end, at)) < apart:
                return False
        return self.on_table(end) and _clears(self.ground, start, end, reach)

    def nearest(self, point: Point) -> Point | None:
        """The point pushed out of whatever it overlaps, or None if it stays wedged."""
        for _ in range(24):
            point = rounded(self._clamped(point))
            obstacle = self.obstacle(point)
            if obstacle is None:
                return point if self.on_table(point) else None
            point = self._pushed_out(point, obstacle)
        return None

    def around(self, point: Point, radii: Sequence[float]) -> Point | None:
        """The nearest free spot, no further off than the last of the radii."""
        pushed = self.nearest(point)
        if pushed and math.dist(pushed, point) <= radii[-1]:
            return pushed
        # Pushing cannot get a base out of a wedge, so look round it.
        rings = (circle(point, radius, 24) for radius in radii)
        return next((spot for ring in rings for spot in map(rounded, ring) if self.fits(spot)), None)

    def spots_in(self, outline: tuple[Point, ...]) -> Iterator[Point]:
        """Free places wholly inside an outline, half a base apart."""
        centres, step = centres_in(outline, self.radius), self.radius
        if centres.is_empty:
            return
        left, top, right, bottom = centres.bounds
        rows, columns = range(int((bottom - top) / step) + 1), range(int((right - left) / step) + 1)
        grid = ((left + column * step, top + row * step) for row in rows for column in columns)
        # The grid can miss a small round zone altogether.
        inside = centres.point_on_surface()
        for point in map(rounded, chain(grid, [(inside.x, inside.y)])):
            if holds(outline, point, self.radius) and self.fits(point):
                yield point

    def _clamped(self, point: Point) -> Point:
        radius, table, roof = self.radius, self.ground.table, self.ground.roof
        if roof and not (centres := centres_in(roof.outline, radius)).is_empty:
            point = closest_in(centres, point)
        return (min(max(point[0], radius), table.width - radius), min(max(point[1], radius), table.depth - radius))

    def _pushed_out(self, point: Point, obstacle: Base | Terrain) -> Point:
        if isinstance(obstacle, Base):
            return add(obstacle.at, resized(sub(point, obstacle.at), self.radius + obstacle.radius))
        shape = shape_of(obstacle.outline)
        edge = closest_in(shape.exterior, point)
        away = sub(edge, point) if shapely.contains_xy(shape, *point) else sub(point, edge)
        return add(edge, resized(away, self.radius))


def clear_line(ground: Ground, start: Point, end: Point) -> bool:
    """Whether a thread could be drawn between the points, past all solid terrain."""
    return Room(ground, 0.01, ()).slides(start, end)


def closest_in(geometry: shapely.Geometry, point: Point) -> Point:
    x, y = shapely.get_coordinates(shapely.shortest_line(geometry, shapely.Point(point)))[0]
    return float(x), float(y)


@lru_cache(maxsize=64)
def centres_in(outline: tuple[Point, ...], radius: float) -> shapely.Polygon | shapely.MultiPolygon:
    """Where the centre of a base can be while all of the base is inside the outline."""
    return shape_of(outline).buffer(TOUCH / 10 - radius)


def holds(outline: tuple[Point, ...], point: Point, radius: float) -> bool:
    return bool(shapely.intersects_xy(centres_in(outline, radius - TOUCH / 2), *point))


def widened(outline: tuple[Point, ...], by: float) -> tuple[Point, ...]:
    grown = shape_of(outline).convex_hull.buffer(by, quad_segs=4)
    return tuple((x, y) for x, y in shapely.get_coordinates(grown).tolist())
