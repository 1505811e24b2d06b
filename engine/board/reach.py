"""The area that a walk can reach, for display. A move itself is judged by its path's length.

The shortest paths to the waypoints make a tree. Each waypoint brings a narrow fan into view, between straight on and
the side of what it stands beside. Going round the tree, the fans' rims join into one outline.
"""

import heapq
import math
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from engine.board.geometry import Point
from engine.board.ground import Floats
from engine.board.paths import ARC, Indices, Walker, Waypoints
from engine.board.rays import Obstacles

RAYS = 6
SPREAD = np.linspace(0, 1, RAYS)
# The start looks all round, in this many fans.
AROUND = 30
ALL_ROUND = np.linspace(0, math.tau, AROUND * RAYS, endpoint=False).reshape(AROUND, RAYS)
# In radians: a path that bends by less than this is straight.
STRAIGHT = 0.003
# Less than a pixel, until the table is zoomed.
ROUGH = 0.02
ROOT = -1
Rings = tuple[tuple[Point, ...], ...]


class Bend(NamedTuple):
    """A waypoint, as the shortest path comes to it."""

    walked: float
    waypoint: int
    before: int
    """Its place in the list of bends, or ROOT."""
    heading: float
    turn: float
    """From the heading before, with the start's as 0."""
    side: int
    """1 if paths go on clockwise from here, or else -1."""


class Fans(NamedTuple):
    bends: list[Bend]
    """The start is the first."""
    origins: Floats
    turns: Floats
    rims: Floats
    """These three are by fan: the start's, and then one for each other bend."""


@lru_cache(maxsize=8)
def reachable(walker: Walker, limit: float) -> Rings:
    """The area's outline, then its holes."""
    outlines = [shapely.Polygon(_smoothed(each, ROUGH / 20)) for each in _outlines(_fans(walker, limit))]
    # Where two ways round meet, the outline overlaps itself. Buffering merges that, and closes hairline cracks.
    whole = shapely.MultiPolygon(outlines).buffer(ROUGH / 4, join_style="bevel")
    area = max(shapely.get_parts(whole), key=lambda part: part.area)
    rings = [area.exterior, *(ring for ring in area.interiors if shapely.area(shapely.polygons(ring)) > 1)]
    return tuple(tuple((x, y) for x, y in _smoothed(shapely.get_coordinates(ring), ROUGH).tolist()) for ring in rings)


def furthest(walker: Walker, limit: float, count: int) -> list[Point]:
    """Where a walk gets furthest in each of so many directions."""
    rims, ways = _fans(walker, limit).rims.reshape(-1, 2), _towards(np.arange(count) * math.tau / count)
    return list(dict.fromkeys((x, y) for x, y in rims[(ways @ rims.T).argmax(axis=1)].tolist()))


def _smoothed(corners: Floats, by: float) -> Floats:
    """As a line, since simplifying a polygon also repairs it, slowly."""
    fewer = shapely.get_coordinates(shapely.simplify(shapely.linestrings(corners), by, preserve_topology=False))
    return fewer if len(fewer) > 3 else corners


def _towards(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def _fans(walker: Walker, limit: float) -> Fans:
    obstacles = Obstacles(walker.room, walker.start, limit)
    near = np.flatnonzero(np.hypot(*(walker.way.points - walker.start).T) <= limit)
    near = near[obstacles.fit(walker.way.points[near])]
    # The start is waypoint 0, with leeway for any leg.
    firsts = Waypoints(np.array([walker.start]), np.array([(1.0, 0.0)]), np.array([2.0]))
    way = Waypoints(*(np.concatenate((first, part[near])) for first, part in zip(firsts, walker.way, strict=True)))
    bends = _bends(way, *_open_legs(way, obstacles, limit, walker.huddle), limit)
    walked, waypoints, _, headings, _, sides = map(np.array, zip(*bends[:1] * (AROUND - 1), *bends, strict=True))
    points, normals, leeway = (part[waypoints] for part in way)
    # The last ray goes along the obstacle, as a leg to its next waypoint would.
    last = np.arctan2(normals[:, 1], normals[:, 0]) + sides * np.arccos(np.maximum(1e-3 - leeway, -1))
    turns = (sides * np.maximum(0, sides * ((last - headings + math.pi) % math.tau - math.pi)))[:, None] * SPREAD
    turns.sort()
    turns[:AROUND] = ALL_ROUND
    rays = _towards(headings[:, None] + turns)
    runs = np.maximum(obstacles.runs(points, rays, limit - walked), 0.01)
    return Fans(bends, points, turns, points[:, None] + rays * runs[:, :, None])


def _open_legs(way: Waypoints, obstacles: Obstacles, limit: float, huddle: float) -> tuple[Indices, Indices]:
    """From and to, for each leg that grazes both its waypoints and touches nothing."""
    points = way.points - way.points[0]
    (x, y), (east, south), loose = points.T, way.normals.T, way.leeway**2
    away, off = np.hypot(x, y), x * east + y * south
    # The square of a leg's part along the normal, less the most that it may be: multiplied out, for all pairs at once.
    own = (
        east**2 - loose,
        south**2 - loose,
        2 * east * south,
        2 * (loose * x - off * east),
        2 * (loose * y - off * south),
        off**2 - loose * away**2,
    )
    grazes = np.array(own).T @ np.array((x * x, y * y, x * y, x, y, np.ones_like(x))) <= 0
    grazes[:, 0] |= away < huddle
    one, other = np.divmod(np.flatnonzero(grazes & grazes.T), len(x))
    legs = points[other] - points[one]
    sizes = np.hypot(*legs.T)
    wanted = (one < other) & (sizes > 1e-6) & (np.minimum(away[one], away[other]) + sizes <= limit)
    one, other, legs, sizes = one[wanted], other[wanted], legs[wanted], sizes[wanted]
    clear = obstacles.runs(way.points[one], (legs / sizes[:, None])[:, None], sizes)[:, 0] >= sizes
    one, other = one[clear], other[clear]
    return np.concatenate((one, other)), np.concatenate((other, one))


def _bends(way: Waypoints, froms: Indices, tos: Indices, limit: float) -> list[Bend]:
    """Dijkstra's search, along paths that are pulled tight."""
    (dx, dy), (east, south) = (way.points[tos] - way.points[froms]).T, way.normals[tos].T
    sizes = np.hypot(dx, dy)
    about = (froms, tos, sizes, np.arctan2(dy, dx), np.where(dy * east > dx * south, 1, -1))
    askew = (np.abs(dx * east + dy * south) > way.leeway[tos] * sizes) & (froms == 0)
    legs: list[list[tuple[int, float, float, int]]] = [[] for _ in way.points]
    for start, end, size, angle, side in zip(*(each[~askew].tolist() for each in about), strict=True):
        legs[start].append((end, size, angle, side))
    queue = [(0.0, 0, ROOT, 0.0, 0.0, 0)]
    # A base that touches something has no tangent to it. It steps to a waypoint, and goes on either way from there.
    for waypoint, size in zip(tos[askew].tolist(), sizes[askew].tolist(), strict=True):
        for side in (-1, 1):
            angle = math.atan2(*way.normals[waypoint, ::-1]) + side * math.acos(way.leeway[waypoint])
            heapq.heappush(queue, (size, waypoint, ROOT, angle, 0.0, side))
    bends: list[Bend] = []
    reached = set()
    while queue:
        walked, waypoint, before, heading, _, side = bend = heapq.heappop(queue)
        if waypoint not in reached or before == ROOT:
            reached.add(waypoint)
            for onward, size, angle, next_side in legs[waypoint]:
                if onward not in reached and walked + size <= limit:
                    turn = (angle - heading + math.pi) % math.tau - math.pi if side else angle % math.tau
                    if -STRAIGHT <= turn * side <= ARC + 2 * STRAIGHT:
                        heapq.heappush(queue, (walked + size, onward, len(bends), angle, turn, next_side))
            bends.append(Bend._make(bend))
    return bends


def _outlines(fans: Fans) -> Iterator[Floats]:
    """Clockwise, for each root. A bend's stretch goes into the rim of the fan before it, at the angle where it is."""
    corners, turns = np.concatenate((fans.rims.reshape(-1, 2), fans.origins)), fans.turns.tolist()
    branches: list[list[tuple[float, list[int]]]] = [[] for _ in fans.bends]
    for number, bend in reversed(list(enumerate(fans.bends))):
        fan = AROUND - 1 + number
        rays, first = (turns[fan], fan * RAYS) if number else (ALL_ROUND.ravel().tolist(), 0)
        stretch = list(range(first, first + len(rays)))
        for turn, branch in sorted(branches[number], reverse=True):
            stretch[(at := bisect(rays, turn)) : at] = branch
        if bend.side:
            # The fan's other edge goes straight on, and lies against the fan before it.
            stretch.insert(len(stretch) if bend.side > 0 else 0, fans.turns.size + fan)
        if bend.before == ROOT:
            yield corners[stretch]
        else:
            branches[bend.before].append((bend.turn + STRAIGHT * bend.side, stretch))
