"""The area that a walk can reach, for display. A move itself is judged by its path's length."""

import math
from functools import lru_cache

import numpy as np
import shapely

from engine.board.geometry import Point, sub
from engine.board.ground import Floats
from engine.board.paths import Walker
from engine.board.room import SLIDE, Room

ALL_ROUND = np.linspace(0, 2 * np.pi, 120, endpoint=False)
# A path bends by 30 degrees at most at a waypoint, so this fan covers all that the waypoint brings into view.
ONWARD = np.radians(np.linspace(-42, 42, 22))

Rings = tuple[tuple[Point, ...], ...]


@lru_cache(maxsize=8)
def reachable(walker: Walker, limit: float) -> Rings:
    """The area's outline, then its holes."""
    fans = []
    for stop in walker.stops(limit):
        angles = ALL_ROUND
        if stop.before:
            dx, dy = sub(stop.at, stop.before.at)
            angles = ONWARD + math.atan2(dy, dx)
        rays = np.stack([np.cos(angles), np.sin(angles)], axis=1)
        lengths = np.maximum(_free_run(walker.room, stop.at, rays, limit - stop.walked), 0.01)
        rim = stop.at + rays * lengths[:, None]
        fans.append(shapely.Polygon(np.vstack([rim, stop.at]) if stop.before else rim))
    area = max(shapely.get_parts(shapely.union_all(fans)), key=lambda part: part.area)
    holes = [ring for ring in area.interiors if shapely.Polygon(ring).area > 1]
    return tuple(tuple(ring.coords) for ring in (area.exterior, *holes))


def _free_run(room: Room, start: Point, rays: Floats, limit: float) -> Floats:
    """How far the base slides along each ray before it touches something."""
    ground, radius = room.ground, room.radius - SLIDE
    edges = ground.edges_near(start, start, limit + radius)
    corners, normals = ground.starts[edges] - start, ground.normals[edges]
    spans = ground.ends[edges] - ground.starts[edges]

    centres = np.vstack([corners, np.array([sub(o.at, start) for o in room.others]).reshape(-1, 2)])
    radii = np.array([radius] * len(edges) + [radius + other.radius for other in room.others])
    ahead = rays @ centres.T
    chords = radii**2 - (centres**2).sum(axis=1) + ahead**2
    to_round = np.where((ahead > 0) & (chords > 0), ahead - np.sqrt(np.abs(chords)), np.inf)

    closing = -(rays @ normals.T)
    far_edges = np.array([ground.table.width, ground.table.depth]) - radius
    with np.errstate(divide="ignore", invalid="ignore"):
        run = (-(corners * normals).sum(axis=1) - radius) / closing
        share = (run * (rays @ spans.T) - (corners * spans).sum(axis=1)) / (spans**2).sum(axis=1)
        to_edge = np.where(rays == 0, np.inf, (np.where(rays > 0, far_edges, radius) - start) / rays)
    to_flat = np.where((closing > 0) & (run >= 0) & (share >= 0) & (share <= 1), run, np.inf)
    nearest: Floats = np.hstack([to_round, to_flat, to_edge]).min(axis=1, initial=limit)
    return nearest
