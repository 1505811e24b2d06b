"""A table's terrain, prepared once for the queries that sight, paths and flights make."""

from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.board.geometry import Point
from engine.board.table import Table, Terrain

Floats = NDArray[np.float64]


@lru_cache(maxsize=4096)
def shape_of(outline: tuple[Point, ...]) -> shapely.Polygon:
    """The outline as a prepared polygon, wound so that (dy, -dx) of each edge points outwards."""
    shape = shapely.orient_polygons(shapely.remove_repeated_points(shapely.Polygon(outline)))
    shapely.prepare(shape)
    return shape


class Ground:
    """Edge `i` of the solid terrain runs from `starts[i]` to `ends[i]` and belongs to `solids[owners[i]]`."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.solids = [piece for piece in table.terrain if piece.solid]
        self.woods = [piece for piece in table.terrain if piece.kind == "woods"]
        self.surfaces = [piece for piece in table.terrain if piece.kind in ("water", "rubble", "road")]
        shapes = [shape_of(piece.outline) for piece in self.solids]
        self.solid_index = shapely.STRtree(shapes)
        self.woods_index = shapely.STRtree([shape_of(piece.outline) for piece in self.woods])

        rings = [shapely.get_coordinates(shape) for shape in shapes]
        none = [np.empty((0, 2))]
        self.starts: Floats = np.concatenate(none + [ring[:-1] for ring in rings])
        self.ends: Floats = np.concatenate(none + [ring[1:] for ring in rings])
        self.owners = np.repeat(np.arange(len(rings)), [len(ring) - 1 for ring in rings])
        self.heights: Floats = np.array([piece.height for piece in self.solids])[self.owners]
        self.normals = _outward(self.starts, self.ends)
        before = np.concatenate(none + [np.roll(ring[:-1], 1, axis=0) for ring in rings])
        self.normals_before = _outward(before, self.starts)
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

    def surface_at(self, point: Point) -> str:
        """The topmost surface, so that a road over water is a bridge."""
        for piece in reversed(self.surfaces):
            if shapely.contains_xy(shape_of(piece.outline), *point):
                return piece.kind
        return "ground"


def _outward(starts: Floats, ends: Floats) -> Floats:
    dx, dy = (ends - starts).T
    normals: Floats = np.stack([dy, -dx], axis=1) / np.hypot(dx, dy)[:, None]
    return normals


@lru_cache(maxsize=16)
def ground_of(table: Table) -> Ground:
    return Ground(table)
