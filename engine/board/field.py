"""What can be seen from a place, over the whole table at once. For display: a shot is judged by `sight`."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.board.geometry import circle
from engine.board.ground import Ground, shape_of
from engine.board.heights import blinds, building_round
from engine.board.sight import OUTERMOST
from engine.board.table import Base
from engine.board.values import replace

CELLS, RAYS = 120, 480
# The rays go evenly round a diamond and not a circle, so that finding a place's ray takes no arctangent.
_ROUND = (np.arange(RAYS) + 0.5) * 4 / RAYS - 2
_RAYS = np.stack([1 - np.abs(_ROUND), np.sign(_ROUND) * (1 - np.abs(1 - np.abs(_ROUND)))])
_RAYS = (_RAYS / np.hypot(*_RAYS)).astype(np.float32)

Singles = NDArray[np.float32]
Mask = NDArray[np.bool_]
"""By row and column, over the whole table."""


class Field:
    def __init__(self, ground: Ground) -> None:
        self.ground, table = ground, ground.table
        self.cell = max(table.width, table.depth) / CELLS
        columns, rows = (max(1, round(side / self.cell)) for side in (table.width, table.depth))
        self.xs: Singles = ((np.arange(columns) + 0.5) * table.width / columns).astype(np.float32)
        self.ys: Singles = ((np.arange(rows) + 0.5) * table.depth / rows).astype(np.float32)
        self.floor = np.zeros((rows, columns), dtype=np.float32)
        for piece in table.terrain:
            if piece.roofed or piece.kind == "hill":
                shape = shape_of(piece.outline)
                down, across = self._window(*shape.bounds)
                covered = shapely.contains_xy(shape, self.xs[None, across], self.ys[down, None])
                self.floor[down, across] = np.maximum(self.floor[down, across], covered * piece.height)
        self.walls = walls = blinds(ground)
        self._edges = np.vstack((walls.starts.T, walls.ends.T, walls.heights)).astype(np.float32)

    def nothing(self) -> Mask:
        return np.zeros(self.floor.shape, dtype=bool)

    def seen_from(self, base: Base, height: float, reach: float = math.inf) -> Mask:
        """Where something this tall would show to the middle of the base."""
        seen, (x, y), eye = self.nothing(), base.at, base.elevation + base.height
        down, across = self._window(x - reach, y - reach, x + reach, y + reach)
        dx, dy = self.xs[None, across] - np.float32(x), self.ys[down, None] - np.float32(y)
        away = np.sqrt(dx * dx + dy * dy)
        if away.size:
            furthest = min(reach, float(away.max()))
            horizon = self._horizon(base, furthest)
            rays = np.minimum(_ray_of(dx, dy), RAYS - 1).astype(np.intp)
            rings = (np.minimum(away, furthest) / self.cell).astype(np.intp)
            slopes = (self.floor[down, across] + (height - eye)) / (away + 1e-6)
            seen[down, across] = (slopes > horizon.take(rays * horizon.shape[1] + rings)) & (away <= reach)
        return seen

    def _horizon(self, base: Base, furthest: float) -> Singles:
        """By ray and ring: the steepest slope from the eye to the top of anything nearer."""
        walls, (x, y), eye, rings = self.walls, base.at, base.elevation + base.height, int(furthest / self.cell) + 2
        near = walls.without(walls.edges_near(base.at, base.at, furthest), [building_round(self.ground, base)])
        x0, y0, x1, y1, rise = self._edges.take(near, axis=1) - np.array([x, y, x, y, eye], np.float32)[:, None]
        ray, edge = _rays_across(_ray_of(x0, y0), _ray_of(x1, y1))
        with np.errstate(divide="ignore", invalid="ignore"):
            run = (x0 * y1 - y0 * x1)[edge] / (_RAYS[0][ray] * (y1 - y0)[edge] - _RAYS[1][ray] * (x1 - x0)[edge])
        met = np.flatnonzero((run > 0) & (run < (rings - 1) * self.cell))
        ray, edge, run = ray[met], edge[met], run[met]
        horizon = np.full(RAYS * rings, -np.inf, dtype=np.float32)
        np.maximum.at(horizon, ray * rings + (run / self.cell + 0.5).astype(np.intp), rise[edge] / run)
        steepest: Singles = np.fmax.accumulate(horizon.reshape(RAYS, rings), axis=1)
        return steepest

    def _window(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        return slice(*np.searchsorted(self.ys, (top, bottom))), slice(*np.searchsorted(self.xs, (left, right)))


def eyes_of(base: Base) -> list[Base]:
    """What any part of a base sees is taken to be what one of these does."""
    return [base, *(replace(base, at=at) for at in circle(base.at, base.radius * OUTERMOST, 6))]


def _ray_of(dx: Singles, dy: Singles) -> Singles:
    """Ray n takes in all from n to n + 1."""
    way: Singles = (np.copysign(1 - dx / (np.abs(dx) + (np.abs(dy) + 1e-9)), dy) + 2) * (RAYS / 4)
    return way


def _rays_across(starts: Singles, ends: Singles) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each ray, paired with each edge that it crosses. A far edge costs a ray or two, not all."""
    one, other = starts - 0.5, ends - 0.5
    other = other - np.rint((other - one) / RAYS) * RAYS
    first = np.ceil(np.minimum(one, other)).astype(np.intp)
    counts = np.floor(np.maximum(one, other)).astype(np.intp) - first + 1
    edge = np.repeat(np.arange(len(counts)), counts)
    return (np.arange(len(edge)) + (first - np.cumsum(counts) + counts)[edge]) % RAYS, edge


@lru_cache(maxsize=2)
def field_of(ground: Ground) -> Field:
    return Field(ground)
