"""The area that a walk can reach, for display. A move itself is judged by its path's length."""

import math
from functools import lru_cache

import numpy as np
import shapely

from engine.board.geometry import Point, sub
from engine.board.ground import Floats
from engine.board.paths import Indices, Walker
from engine.board.room import SLIDE, Room

RAYS = 15
# A path bends by 30 degrees at most at a waypoint, so this fan covers all that the waypoint brings into view.
ONWARD = np.radians(np.linspace(-42, 42, RAYS))
# The start looks all round, in this many fans.
AROUND = 8
ALL_ROUND = np.linspace(0, 2 * np.pi, AROUND * RAYS, endpoint=False).reshape(AROUND, RAYS)
# Less than a pixel, until the table is zoomed.
ROUGH = 0.02
Rings = tuple[tuple[Point, ...], ...]


@lru_cache(maxsize=8)
def reachable(walker: Walker, limit: float) -> Rings:
    """The area's outline, then its holes."""
    start, *bends = walker.stops(limit)
    stops = [start] * AROUND + bends
    ways = np.array([math.atan2(*sub(stop.at, stop.before.at)[::-1]) for stop in bends if stop.before])
    angles = np.vstack([ALL_ROUND, ways[:, None] + ONWARD])
    origins, rays = np.array([stop.at for stop in stops]), np.stack([np.cos(angles), np.sin(angles)], axis=2)
    lengths = _free_runs(walker.room, origins, rays, np.array([limit - stop.walked for stop in stops]))
    rims = origins[:, None] + rays * np.maximum(lengths, 0.01)[:, :, None]
    fans = shapely.polygons(np.concatenate([rims[AROUND:], origins[AROUND:, None]], axis=1))
    direct = shapely.Polygon(rims[:AROUND].reshape(-1, 2))
    whole = shapely.union_all(shapely.simplify(np.append(np.asarray(fans), np.array([direct])), ROUGH))
    area = max(shapely.get_parts(whole), key=lambda part: part.area).simplify(ROUGH)
    holes = [ring for ring in area.interiors if shapely.Polygon(ring).area > 1]
    return tuple(tuple((x, y) for x, y in shapely.get_coordinates(ring).tolist()) for ring in (area.exterior, *holes))


def _free_runs(room: Room, origins: Floats, rays: Floats, limits: Floats) -> Floats:
    """By fan and ray: how far the base slides before it touches something."""
    ground, radius = room.ground, room.radius - SLIDE
    edges = ground.edges_near(tuple(origins[0]), tuple(origins[0]), limits[0] + radius)
    # Another base is an edge with no length, and a wider end.
    others = np.array([other.at for other in room.others]).reshape(-1, 2)
    starts, ends = np.vstack([ground.starts[edges], others]), np.vstack([ground.ends[edges], others])
    radii = np.array([radius] * len(edges) + [radius + other.radius for other in room.others])
    normals, earlier = (
        np.vstack([each[edges], np.zeros_like(others)]) for each in (ground.normals, ground.normals_before)
    )
    fan, edge = _in_view(origins, rays, limits, starts, ends, radii, (normals, earlier))
    corners, spans, aimed, normals = starts[edge] - origins[fan], (ends - starts)[edge], rays[fan], normals[edge]

    def dot(a: Floats, b: Floats) -> Floats:
        product: Floats = a[..., 0] * b[:, :1] + a[..., 1] * b[:, 1:]
        return product

    ahead, closing, each = dot(aimed, corners), -dot(aimed, normals), corners[:, None]
    chords = radii[edge, None] ** 2 - dot(each, corners) + ahead**2
    to_round = np.where((ahead > 0) & (chords > 0), ahead - np.sqrt(np.abs(chords)), np.inf)
    far_edges = np.array([ground.table.width, ground.table.depth]) - radius
    with np.errstate(divide="ignore", invalid="ignore"):
        run = (-dot(each, normals) - radius) / closing
        share = (run * dot(aimed, spans) - dot(each, spans)) / dot(spans[:, None], spans)
        to_edge = np.where(rays == 0, np.inf, (np.where(rays > 0, far_edges, radius) - origins[:, None]) / rays)
    to_flat = np.where((closing > 0) & (run >= 0) & (share >= 0) & (share <= 1), run, np.inf)
    nearest: Floats = np.minimum(to_edge.min(axis=2), limits[:, None])
    fans, firsts = np.unique(fan, return_index=True)
    nearest[fans] = np.minimum(nearest[fans], np.minimum.reduceat(np.minimum(to_round, to_flat), firsts))
    return nearest


def _in_view(
    origins: Floats,
    rays: Floats,
    limits: Floats,
    starts: Floats,
    ends: Floats,
    radii: Floats,
    normals: tuple[Floats, Floats],
) -> tuple[Indices, Indices]:
    """The fans and edges that could meet: near enough, facing the fan, and not wholly to one side of it."""
    middles, halves = (starts + ends) / 2, np.hypot(*(ends - starts).T) / 2 + radii
    dx, dy = middles[:, 0] - origins[:, :1], middles[:, 1] - origins[:, 1:]
    fan, edge = np.nonzero(dx * dx + dy * dy <= (limits[:, None] + halves) ** 2)
    (x0, y0), (x1, y1), margin = (starts[edge] - origins[fan]).T, (ends[edge] - origins[fan]).T, radii[edge]
    seen = np.minimum(*(x0 * each[edge, 0] + y0 * each[edge, 1] for each in normals)) <= 0
    for ray, side in ((0, 1), (-1, -1)):
        east, south = side * rays[fan, ray].T
        seen &= np.maximum(east * y0 - south * x0, east * y1 - south * x1) >= -margin
    return fan[seen], edge[seen]
