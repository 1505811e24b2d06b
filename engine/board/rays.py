"""How far a base could slide along each of many rays at once. For display: a move is judged by `Room.slides`."""

import numpy as np
from numpy.typing import NDArray

from engine.board.geometry import Point
from engine.board.ground import Floats
from engine.board.paths import Indices
from engine.board.room import SLIDE, Room


class Obstacles:
    """The edges within a walk of a place. Another base is an edge with no length, and a wider end."""

    def __init__(self, room: Room, at: Point, limit: float) -> None:
        ground, self.radius = room.ground, room.radius - SLIDE
        self.far_edges = np.array([ground.table.width, ground.table.depth]) - self.radius
        edges = ground.edges_near(at, at, limit + self.radius)
        others = np.array([other.at for other in room.others]).reshape(-1, 2)
        starts, ends = (np.vstack([each[edges], others]) for each in (ground.starts, ground.ends))
        normals = np.vstack([ground.normals[edges], np.zeros_like(others)])
        radii = np.array([self.radius] * len(edges) + [self.radius + other.radius for other in room.others])
        sizes = np.hypot(*(ends - starts).T)
        middles, halves = (starts + ends) / 2, sizes / 2 + radii
        near = np.hypot(*(middles - at).T) <= limit + halves
        self.edges = np.vstack((starts.T, normals.T, sizes, radii))[:, near]
        self.middles = np.vstack((middles.T, np.ones_like(halves)))[:, near].astype(np.float32)
        self.halves = halves[near].astype(np.float32)

    def fit(self, points: Floats) -> NDArray[np.bool_]:
        """Which are on the table, and clear of the other bases."""
        x, y, *_, radii = self.edges[:, self.edges[4] == 0]
        apart = np.hypot(points[:, :1] - x, points[:, 1:] - y) >= radii
        return np.asarray(np.hstack((apart, points >= self.radius, points <= self.far_edges)).all(axis=1))

    def runs(self, origins: Floats, rays: Floats, limits: Floats) -> Floats:
        """By fan and ray."""
        with np.errstate(divide="ignore", invalid="ignore"):
            to_edge = (np.where(rays > 0, self.far_edges, self.radius) - origins[:, None]) / rays
        to_edge[rays == 0] = np.inf
        nearest: Floats = np.minimum(np.minimum(to_edge[..., 0], to_edge[..., 1]), limits[:, None])
        fan, edge = self._in_view(origins, rays, limits)
        x, y, east, south, size, radius = self.edges.take(edge, axis=1)
        x, y = x - origins[:, 0].take(fan), y - origins[:, 1].take(fan)
        dx, dy = rays.T.take(fan, axis=2)
        ahead, closing = dx * x + dy * y, -(dx * east + dy * south)
        chords = radius**2 - x * x - y * y + ahead**2
        to_round = np.where((ahead > 0) & (chords > 0), ahead - np.sqrt(np.abs(chords)), np.inf)
        with np.errstate(divide="ignore", invalid="ignore"):
            run = (-x * east - y * south - radius) / closing
            along = run * (dy * east - dx * south) - (y * east - x * south)
        to_flat = np.where((closing > 0) & (run >= 0) & (along >= 0) & (along <= size), run, np.inf)
        firsts = np.flatnonzero(np.diff(fan, prepend=-1))
        least = np.minimum.reduceat(np.minimum(to_round, to_flat), firsts, axis=1).T
        nearest[fan[firsts]] = np.minimum(nearest[fan[firsts]], least)
        return nearest

    def _in_view(self, origins: Floats, rays: Floats, limits: Floats) -> tuple[Indices, Indices]:
        """Each fan, paired with each edge that comes near the box round it."""
        (dx, dy), (east, south) = rays.T, rays[:, rays.shape[1] // 2].T
        back, widths = np.minimum(0, (dx * east + dy * south).min(axis=0)), np.abs(dx * south - dy * east).max(axis=0)
        x, y = origins.T + np.array((east, south)) * limits * (1 + back) / 2
        near = np.ones((len(origins), len(self.halves)), dtype=bool)
        for a, b, half in ((east, south, limits * (1 - back) / 2), (-south, east, limits * widths)):
            off = np.array((a, b, -a * x - b * y), dtype=np.float32).T @ self.middles
            np.abs(off, out=off)
            off -= self.halves
            near &= off <= half.astype(np.float32)[:, None]
        fan, edge = np.divmod(np.flatnonzero(near), max(1, len(self.halves)))
        return fan, edge
