"""A table's terrain, prepared once for the queries that sight, paths and flights make."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.board.geometry import Point
from engine.board.table import Table, Terrain

Floats = NDArray[np.float64]


@lru_cache(maxsize=2**15)
def shape_of(outline: tuple[Point, ...]) -> shapely.Polygon:
    """The outline as a prepared polygon, wound so that (dy, -dx) of each edge points outwards."""
    shape = shapely.orient_polygons(shapely.remove_repeated_points(shapely.Polygon(outline)))
    shapely.prepare(shape)
    return shape


def middle_of(piece: Terrain) -> Point:
    inside = shape_of(piece.outline).point_on_surface()
    return round(inside.x, 3), round(inside.y, 3)


class Ground:
    """Edge `i` of the solid terrain runs from `starts[i]` to `ends[i]` and belongs to `solids[owners[i]]`."""

    def __init__(self, table: Table, solids: list[Terrain], roof: Terrain | None = None) -> None:
        self.table, self.solids = table, solids
        self.hills = [piece for piece in table.terrain if piece.kind == "hill"]
        self.roof = roof
        """What a base must stay on, if anything."""
        shapes = np.array([shape_of(piece.outline) for piece in self.solids], dtype=object)
        self.solid_index = shapely.STRtree(shapes)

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

    def solids_within(self, geometry: shapely.Geometry, distance: float) -> list[Terrain]:
        found = self.solid_index.query(geometry, predicate="dwithin", distance=distance)
        return [self.solids[index] for index in sorted(found)]

    @cached_property
    def _all_solids(self) -> shapely.Geometry:
        shapes = shapely.disjoint_subset_union_all([shape_of(piece.outline) for piece in self.solids])
        shapely.prepare(shapes)
        return shapes

    def clears(self, start: Point, end: Point, distance: float) -> bool:
        """Whether a line stays further than this from all solid terrain."""
        solids, line = self._all_solids, shapely.linestrings([start, end])
        # Most lines that are asked about go right through something, which is the quicker to find.
        return not (shapely.intersects(solids, line) or shapely.dwithin(solids, line, distance))

    def clear_of(self, points: Floats, distance: float) -> NDArray[np.bool_]:
        """Which of the points are further than this from all solid terrain."""
        clear = np.ones(len(points), dtype=bool)
        clear[self.solid_index.query(shapely.points(points), predicate="dwithin", distance=distance)[0]] = False
        return clear

    def without(self, edges: NDArray[np.intp], pieces: Iterable[Terrain | None]) -> NDArray[np.intp]:
        for piece in filter(None, pieces):
            edges = edges[self.owners[edges] != self.solids.index(piece)]
        return edges

    def solids_over(self, piece: Terrain) -> list[Terrain]:
        return self.solids_within(shape_of(piece.outline), 0)

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree([shape_of(piece.outline) for piece in self.table.terrain])

    def pieces_touching(self, geometry: shapely.Geometry, distance: float = 0) -> list[Terrain]:
        """Of every kind, from the bottom up."""
        found = self._index.query(geometry, predicate="dwithin", distance=distance)
        return [self.table.terrain[index] for index in sorted(found)]

    def pieces_at(self, point: Point, distance: float = 0) -> list[Terrain]:
        return self.pieces_touching(shapely.points(point), distance)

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
