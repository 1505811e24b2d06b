"""A table's terrain, prepared once for the queries that sight, paths and flights make."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.board.geometry import Point
from engine.board.table import Table, Terrain

Floats = NDArray[np.float64]
FEW = 32


@lru_cache(maxsize=2**15)
def shape_of(outline: tuple[Point, ...]) -> shapely.Polygon:
    """The outline as a prepared polygon, wound so that (dy, -dx) of each edge points outwards."""
    shape = shapely.Polygon(outline)
    if not shape.is_valid:
        # A damaged record may have one that crosses itself.
        shape = max(shapely.get_parts(shapely.make_valid(shape).buffer(0.001, quad_segs=1)), key=shapely.area)
    shape = shapely.orient_polygons(shapely.remove_repeated_points(shape))
    shapely.prepare(shape)
    return shape


def middle_of(piece: Terrain) -> Point:
    inside = shape_of(piece.outline).point_on_surface()
    return round(inside.x, 3), round(inside.y, 3)


@lru_cache(maxsize=2**15)
def _box_of(outline: tuple[Point, ...]) -> tuple[float, float, float, float]:
    """Its middle, and half its width and depth."""
    left, top, right, bottom = shape_of(outline).bounds
    return (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2


class Index:
    """Finds the pieces that may be near a line. A few boxes are checked sooner than shapely can make the line."""

    def __init__(self, pieces: list[Terrain]) -> None:
        self.pieces = pieces
        self._boxes = [(*_box_of(piece.outline), piece) for piece in pieces] if len(pieces) <= FEW else None

    @cached_property
    def tree(self) -> shapely.STRtree:
        return shapely.STRtree([shape_of(piece.outline) for piece in self.pieces])

    def along(self, start: Point, end: Point, margin: float) -> list[Terrain]:
        """All that are within the margin, in order, and perhaps a few more."""
        if self._boxes is None:
            return self.within(shapely.linestrings([start, end]), margin)
        dx, dy = (end[0] - start[0]) / 2, (end[1] - start[1]) / 2
        x, y, run, rise, aside = start[0] + dx, start[1] + dy, abs(dx), abs(dy), margin * math.hypot(dx, dy)
        wide, deep = run + margin, rise + margin
        return [
            piece
            for east, south, width, depth, piece in self._boxes
            if abs(east - x) <= width + wide
            and abs(south - y) <= depth + deep
            and abs((east - x) * dy - (south - y) * dx) <= width * rise + depth * run + aside
        ]

    def within(self, geometry: shapely.Geometry, distance: float) -> list[Terrain]:
        tree = self.tree
        found = tree.query(geometry, "dwithin", distance) if distance else tree.query(geometry, "intersects")
        return [self.pieces[index] for index in sorted(found.tolist())]

    def at(self, point: Point, distance: float) -> list[Terrain]:
        if self._boxes is None:
            return self.within(shapely.points(point), distance)
        if not (near := self.along(point, point, distance)):
            return near
        if not distance:
            return [piece for piece in near if shapely.intersects_xy(shape_of(piece.outline), *point)]
        spot = shapely.points(point)
        return [piece for piece in near if shapely.dwithin(shape_of(piece.outline), spot, distance)]


# A unit's hill, roof and footing are asked for many times while it stands still.
@lru_cache(maxsize=2**10)
def _found_at(index: Index, point: Point, distance: float) -> tuple[Terrain, ...]:
    return tuple(index.at(point, distance))


class Ground:
    """Edge `i` of the solid terrain runs from `starts[i]` to `ends[i]` and belongs to `solids[owners[i]]`."""

    def __init__(self, table: Table, solids: list[Terrain], roof: Terrain | None = None) -> None:
        self.table, self.solids = table, solids
        self.hills = [piece for piece in table.terrain if piece.kind == "hill"]
        self.has_doors = any(piece.kind == "door" for piece in table.terrain)
        self.roof = roof
        """What a base must stay on, if anything."""
        shapes = np.array([shape_of(piece.outline) for piece in self.solids], dtype=object)
        self.solid_index, self.index = Index(solids), Index(list(table.terrain))
        self.screens = Index([piece for piece in table.terrain if piece.kind in ("woods", "smoke")])

        corners, rings = shapely.get_coordinates(shapes, return_index=True)
        edges = np.flatnonzero(rings[:-1] == rings[1:])
        self.starts: Floats = corners[edges]
        self.ends: Floats = corners[edges + 1]
        self.owners = rings[edges]
        self.heights: Floats = np.array([piece.height for piece in self.solids])[self.owners]
        self.normals = _outward(self.starts, self.ends)
        # The edge before a ring's first is its last.
        previous, first = np.arange(len(edges)) - 1, np.flatnonzero(np.diff(self.owners, prepend=-1))
        previous[first] = np.append(first[1:], len(edges))[: len(first)] - 1
        self.normals_before = self.normals[previous]
        self._low = np.minimum(self.starts, self.ends).T
        self._high = np.maximum(self.starts, self.ends).T

    def edges_near(self, a: Point, b: Point, margin: float) -> NDArray[np.intp]:
        """The edges that may come within the margin of a segment."""
        (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        across = (self._high[0] >= left - margin) & (self._low[0] <= right + margin)
        return np.flatnonzero(across & (self._high[1] >= top - margin) & (self._low[1] <= bottom + margin))

    @cached_property
    def _all_solids(self) -> shapely.Geometry:
        shapes = shapely.disjoint_subset_union_all([shape_of(piece.outline) for piece in self.solids])
        shapely.prepare(shapes)
        return shapes

    def clears(self, start: Point, end: Point, distance: float) -> bool:
        """Whether a line stays further than this from all solid terrain."""
        if len(self.solids) <= FEW:
            if not (near := self.solid_index.along(start, end, distance)):
                return True
            line = shapely.linestrings([start, end])
            return not any(shapely.dwithin(shape_of(piece.outline), line, distance) for piece in near)
        solids, line = self._all_solids, shapely.linestrings([start, end])
        # Most lines that are asked about go right through something, which is the quicker to find.
        return not (shapely.intersects(solids, line) or shapely.dwithin(solids, line, distance))

    def clear_of(self, points: Floats, distance: float) -> NDArray[np.bool_]:
        """Which of the points are further than this from all solid terrain."""
        clear = np.ones(len(points), dtype=bool)
        clear[self.solid_index.tree.query(shapely.points(points), predicate="dwithin", distance=distance)[0]] = False
        return clear

    def without(self, edges: NDArray[np.intp], pieces: Iterable[Terrain | None]) -> NDArray[np.intp]:
        for piece in filter(None, pieces):
            edges = edges[self.owners[edges] != self.solids.index(piece)]
        return edges

    def solids_over(self, piece: Terrain) -> list[Terrain]:
        return self.solid_index.within(shape_of(piece.outline), 0)

    def pieces_at(self, point: Point, distance: float = 0) -> tuple[Terrain, ...]:
        """Of every kind, from the bottom up."""
        return _found_at(self.index, point, distance)

    def surface_at(self, point: Point) -> str:
        """The topmost surface, so that a road over water is a bridge."""
        if self.table.setting == "vacuum":
            return "vacuum"
        for piece in reversed(self.pieces_at(point)):
            if piece.kind in ("water", "ice", "rubble", "road"):
                return piece.kind
            if piece.roofed or piece.kind == "hill":
                return "ground"
        return "ice" if self.table.setting == "ice" else "ground"


def _outward(starts: Floats, ends: Floats) -> Floats:
    dx, dy = (ends - starts).T
    normals: Floats = np.stack([dy, -dx], axis=1) / np.hypot(dx, dy)[:, None]
    return normals


@lru_cache(maxsize=16)
def ground_of(table: Table) -> Ground:
    return Ground(table, [piece for piece in table.terrain if piece.solid])
