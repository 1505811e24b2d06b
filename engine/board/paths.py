"""The shortest walk round terrain and other bases.

Waypoints ring every outer corner and every base. A shortest path only ever grazes a waypoint, so the search
follows tangent legs alone, and tests a leg for obstacles only when it is about to use it. Nothing is built
for parts of the table that a walk never nears.
"""

import heapq
import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.board.geometry import Point
from engine.board.ground import Floats, Ground
from engine.board.room import TOUCH, Room
from engine.board.table import Base

ARC = math.radians(30)
SMALL_DETOUR = 4
START, GOAL = -1, -2
MAZE, MOST_TURNS, EAGER = 1000, 30, 1.5
"""Waypoints; how many of them a quick search tries; and how much more it weighs the way still to go."""
Indices = NDArray[np.intp]


class Waypoints(NamedTuple):
    points: Floats
    normals: Floats
    leeway: Floats
    """The sine of the angle by which a leg may differ from the tangent there."""


class Stop(NamedTuple):
    at: Point
    walked: float
    before: "Stop | None"

    def path(self) -> tuple[Point, ...]:
        points, link = [self.at], self.before
        while link:
            points.append(link.at)
            link = link.before
        return tuple(reversed(points))


def _ring(centres: Floats, radii: Floats, first: Floats, turns: Floats) -> Waypoints:
    """The corners of a polygon that just encloses each arc."""
    counts = np.ceil(turns / ARC - 1e-6).astype(int)
    arc = np.repeat(np.arange(len(counts)), counts)
    step = turns[arc] / counts[arc]
    angles = first[arc] + (np.arange(len(arc)) - (np.cumsum(counts) - counts)[arc] + 0.5) * step
    normals = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    points = centres[arc] + normals * (radii[arc] / np.cos(step / 2))[:, None]
    return Waypoints(points, normals, np.sin(step / 2) + 1e-3)


@lru_cache(maxsize=32)
def _round_terrain(ground: Ground, radius: float) -> tuple[Waypoints, list[Point]]:
    before, after = (np.arctan2(n[:, 1], n[:, 0]) for n in (ground.normals_before, ground.normals))
    turns = (after - before + np.pi) % (2 * np.pi) - np.pi
    outer = turns > 1e-4
    way = _ring(ground.starts[outer], np.full(outer.sum(), radius), before[outer], turns[outer])
    way = _clear_of(ground, radius, way)
    return way, _listed(way)


@lru_cache(maxsize=512)
def _round_base(ground: Ground, radius: float, at: Point, its_radius: float) -> tuple[Waypoints, list[Point]]:
    way = _circle(radius + its_radius)
    way = way._replace(points=way.points + at)
    way = _clear_of(ground, radius, way) if ground.solid_index.along(at, at, 2.1 * radius + 1.1 * its_radius) else way
    return way, _listed(way)


@lru_cache(maxsize=32)
def _circle(radius: float) -> Waypoints:
    return _ring(np.zeros((1, 2)), np.array([radius]), np.zeros(1), np.array([2 * np.pi]))


def _listed(way: Waypoints) -> list[Point]:
    return list(zip(*way.points.T.tolist(), strict=True))


def _clear_of(ground: Ground, radius: float, way: Waypoints) -> Waypoints:
    free = ground.clear_of(way.points, radius - TOUCH)
    return Waypoints(*(part[free] for part in way))


class Walker:
    """Every walk that one base could make from where it stands."""

    def __init__(self, ground: Ground, base: Base, others: tuple[Base, ...]) -> None:
        self.start = base.at
        self.room = Room(ground, base.radius, others)
        self._near: dict[float, tuple[Indices, Floats]] = {}
        self._legs: dict[tuple[int, float], tuple[Indices, Floats]] = {}
        self._open: dict[tuple[int, int], bool] = {}
        self._fits: dict[int, bool] = {}

    @cached_property
    def _waypoints(self) -> tuple[Waypoints, list[Point]]:
        """Most walks are straight, and need none."""
        ground, radius, others = self.room.ground, self.room.radius, self.room.others
        fixed, points = _round_terrain(ground, radius)
        if not others:
            return fixed, points
        rings = [_round_base(ground, radius, other.at, other.radius) for other in others]
        way = Waypoints(*(np.concatenate(parts) for parts in zip(fixed, *(ring for ring, _ in rings), strict=True)))
        return way, points + [point for _, listed in rings for point in listed]

    @cached_property
    def way(self) -> Waypoints:
        return self._waypoints[0]

    @cached_property
    def _points(self) -> list[Point]:
        return self._waypoints[1]

    @property
    def huddle(self) -> float:
        """A base that touches something is inside its ring, where no leg is tangent. So any leg this short will do."""
        return self.room.radius + max((other.radius for other in self.room.others), default=0)

    def route(self, goal: Point, limit: float = math.inf) -> tuple[Point, ...] | None:
        """The shortest path to a free spot, or None if there is none within the limit."""
        return self._route(goal, limit) if self.room.fits(goal) else None

    def _route(self, goal: Point, limit: float) -> tuple[Point, ...] | None:
        if 0 < math.dist(self.start, goal) <= limit and self.room.slides(self.start, goal):
            return self.start, goal
        return next((stop.path() for stop in self._search(goal, limit) if stop.at is goal), None)

    def route_near(self, point: Point, limit: float = math.inf) -> tuple[Point, ...] | None:
        """To the free spot nearest a point. Most detours are small, and a tight limit finds those far sooner."""
        goal = self.room.nearest(point)
        return goal and (self._route(goal, math.dist(self.start, goal) + SMALL_DETOUR) or self._route(goal, limit))

    def route_towards(self, point: Point, move: float, limit: float) -> tuple[Point, ...] | None:
        """For following a pointer. In a maze, a place beyond the move gets a quick search, which may stop short."""
        if (
            len(self.room.ground.starts) <= MAZE / 10
            or len(self._points) <= MAZE
            or not (goal := self.room.nearest(point))
        ):
            return self.route_near(point, limit)
        if math.dist(self.start, goal) <= move and (exact := self.route(goal, move + 0.1)):
            return exact
        tried = []
        for stop in islice(self._search(goal, limit, EAGER), MOST_TURNS):
            if stop.at is goal:
                return stop.path()
            tried.append(stop)
        best = min(tried, key=lambda stop: math.dist(stop.at, goal))
        return best.path() if best.before else None

    def _search(self, goal: Point, limit: float, eager: float = 1) -> Iterator[Stop]:
        """A* towards the goal. A waypoint has only its best untried leg in the queue."""
        if goal == self.start:
            yield Stop(goal, 0.0, None)
        points = self.way.points
        rest = np.hypot(points[:, 0] - goal[0], points[:, 1] - goal[1])
        span = self._span((limit + math.dist(self.start, goal)) / 2)
        reached: dict[int, Stop] = {}
        untried: dict[int, Iterator[tuple[float, float, int]]] = {}
        queue = [(0.0, 0.0, START, START)]

        def offer(node: int) -> None:
            for score, walked, onward in untried[node]:
                if onward not in reached and self._fits.get(onward, True):
                    heapq.heappush(queue, (score, walked, onward, node))
                    return

        while queue:
            _, walked, node, before = heapq.heappop(queue)
            if node == GOAL:
                if self.room.slides(reached[before].at, goal):
                    yield Stop(goal, walked, reached[before])
                continue
            if node != START:
                offer(before)
                if node in reached or not self._is_open(before, node):
                    continue
            stop = reached[node] = Stop(self._at(node), walked, reached.get(before))
            yield stop
            if (whole := walked + math.dist(stop.at, goal)) <= limit:
                heapq.heappush(queue, (whole - 1e-9, whole, GOAL, node))
            onward, legs = self._legs_from(node, span)
            sums, left = legs + walked, rest[onward]
            scores, within = sums + left * eager, (sums + left <= limit).nonzero()[0]
            order = within[scores[within].argsort(kind="stable")]
            untried[node] = zip(scores[order].tolist(), sums[order].tolist(), onward[order].tolist(), strict=True)
            offer(node)

    def _span(self, furthest: float) -> float:
        """No waypoint further off than this can be on the way. It is rounded up, so that searches share their legs."""
        if len(self._points) <= MAZE / 4:
            return math.inf
        return min((span for span in self._near if furthest <= span <= 3 * furthest), default=1.1 * furthest + 0.01)

    def _at(self, node: int) -> Point:
        return self.start if node == START else self._points[node]

    def _legs_from(self, node: int, span: float) -> tuple[Indices, Floats]:
        """To the waypoints that are within the span of the start."""
        if span not in self._near:
            points, normals, leeway = self.way
            near = (np.hypot(*(points - self.start).T) <= span).nonzero()[0]
            self._near[span] = near, np.concatenate((points.T, normals.T, leeway[None]))[:, near]
        if (node, span) not in self._legs:
            (near, (xs, ys, east, south, leeway)), (x, y) = self._near[span], self._at(node)
            dx, dy = xs - x, ys - y
            sizes = np.sqrt(dx * dx + dy * dy)
            tangent = np.abs(dx * east + dy * south) <= leeway * sizes
            if node == START:
                tangent |= sizes < self.huddle
            else:
                own_east, own_south = self.way.normals[node].tolist()
                tangent &= np.abs(dx * own_east + dy * own_south) <= self.way.leeway[node] * sizes
            found = (tangent & (sizes > 1e-6)).nonzero()[0]
            self._legs[node, span] = near[found], sizes[found]
        return self._legs[node, span]

    def _is_open(self, before: int, node: int) -> bool:
        if node not in self._fits:
            point = self._points[node]
            self._fits[node] = self.room.on_table(point) and self.room.base_at(point) is None
        if self._fits[node] and (before, node) not in self._open:
            self._open[before, node] = self.room.slides(self._at(before), self._points[node])
        return self._fits[node] and self._open[before, node]


@lru_cache(maxsize=8)
def walker(ground: Ground, base: Base, others: tuple[Base, ...]) -> Walker:
    return Walker(ground, base, others)
