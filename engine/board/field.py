"""What can be seen from a place, over the whole table at once. For display: a shot is judged by `sight`."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.board.geometry import Point, circle
from engine.board.ground import Floats, Ground, shape_of
from engine.board.heights import blinds, building_round
from engine.board.table import Base
from engine.board.values import replace

CELLS, RAYS = 120, 480
_ANGLES = (np.arange(RAYS) + 0.5) * 2 * np.pi / RAYS - np.pi
_RAYS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)

Mask = NDArray[np.bool_]
"""By row and column, over the whole table."""


class Field:
    def __init__(self, ground: Ground) -> None:
        self.ground, table = ground, ground.table
        self.cell = max(table.width, table.depth) / CELLS
        columns, rows = (max(1, round(side / self.cell)) for side in (table.width, table.depth))
        self.xs = (np.arange(columns) + 0.5) * table.width / columns
        self.ys = (np.arange(rows) + 0.5) * table.depth / rows
        self.floor: Floats = np.zeros((rows, columns))
        for piece in table.terrain:
            if piece.roofed or piece.kind == "hill":
                shape = shape_of(piece.outline)
                down, across = self._window(*shape.bounds)
                covered = shapely.contains_xy(shape, self.xs[None, across], self.ys[down, None])
                self.floor[down, across] = np.maximum(self.floor[down, across], covered * piece.height)

    def nothing(self) -> Mask:
        return np.zeros(self.floor.shape, dtype=bool)

    def seen_by(self, base: Base, height: float) -> Mask:
        """Where something this tall would show to some part of the base."""
        return self.seen_from(base, (base.at, *circle(base.at, base.radius * 5 / 6, 6)), height, math.inf)

    def seen_from(self, base: Base, eyes: Iterable[Point], height: float, reach: float) -> Mask:
        seen, walls = self.nothing(), blinds(self.ground)
        for x, y in eyes:
            down, across = self._window(x - reach, y - reach, x + reach, y + reach)
            dx, dy = self.xs[None, across] - x, self.ys[down, None] - y
            away = np.sqrt(dx * dx + dy * dy) + 1e-6
            if not away.size:
                continue
            eye, rings = base.elevation + base.height, (away / self.cell).astype(int)
            edges = walls.edges_near((x, y), (x, y), float(away.max()))
            edges = walls.without(edges, [building_round(self.ground, replace(base, at=(x, y)))])
            horizon = self._horizon(walls, edges, (x, y), eye, int(rings.max()) + 1)
            rays = ((np.arctan2(dy, dx) + np.pi) * (RAYS / 2 / np.pi)).astype(int) % RAYS
            slopes = (self.floor[down, across] + height - eye) / away
            seen[down, across] |= (slopes > horizon[rays, rings]) & (away <= reach)
        return seen

    def _horizon(self, walls: Ground, edges: NDArray[np.intp], at: Point, eye: float, rings: int) -> Floats:
        """By ray and ring: the steepest slope from the eye to the top of anything nearer."""
        starts, ends = walls.starts[edges] - at, walls.ends[edges] - at
        ray, edge = _rays_across(starts, ends)
        (x, y), (dx, dy) = starts[edge].T, (ends - starts)[edge].T
        with np.errstate(divide="ignore", invalid="ignore"):
            run = (x * dy - y * dx) / (_RAYS[ray, 0] * dy - _RAYS[ray, 1] * dx)
        ray, edge, run = ray[run > 0], edge[run > 0], run[run > 0]
        horizon = np.full((RAYS, rings + 1), -np.inf)
        ring = np.minimum(np.round(run / self.cell), rings).astype(int)
        np.maximum.at(horizon, (ray, ring), (walls.heights[edges][edge] - eye) / run)
        steepest: Floats = np.maximum.accumulate(horizon, axis=1)
        return steepest

    def _window(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        return slice(*np.searchsorted(self.ys, (top, bottom))), slice(*np.searchsorted(self.xs, (left, right)))


def _rays_across(starts: Floats, ends: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each ray from the origin, paired with each edge that it crosses. A far edge costs a ray or two, not all."""
    one, other = ((np.arctan2(at[:, 1], at[:, 0]) + np.pi) * (RAYS / 2 / np.pi) - 0.5 for at in (starts, ends))
    other = one + (other - one + RAYS / 2) % RAYS - RAYS / 2
    first = np.ceil(np.minimum(one, other)).astype(np.intp)
    counts = np.floor(np.maximum(one, other)).astype(np.intp) - first + 1
    edge = np.repeat(np.arange(len(counts)), counts)
    return (np.arange(len(edge)) + (first - np.cumsum(counts) + counts)[edge]) % RAYS, edge


@lru_cache(maxsize=2)
def field_of(ground: Ground) -> Field:
    return Field(ground)
