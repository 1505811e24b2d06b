"""The shortest walk round terrain and other bases.

Waypoints ring every outer corner and every base. A shortest path only ever grazes a waypoint, so the search
follows tangent legs alone, and tests a leg for obstacles only when it is about to use it. Nothing is built
for parts of the table that a walk never nears.
"""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from engine.board.geometry import Point
from engine.board.ground import Floats, Ground
from engine.board.room import TOUCH, Room
from engine.board.table import Base

ARC = math.radians(30)
SMALL_DETOUR = 4
START, GOAL = -1, -2


class Waypoints(NamedTuple):
    points: Floats
    normals: Floats
    leeway: Floats
    """The sine of the angle by which a leg may differ from the tangent there."""


class Stop(NamedTuple):
    at: Point
    walked: float
    before: "Stop | None"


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
def _round_terrain(ground: Ground, radius: float) -> Waypoints:
    before, after = (np.arctan2(n[:, 1], n[:, 0]) for n in (ground.normals_before, ground.normals))
    turns = (after - before + np.pi) % (2 * np.pi) - np.pi
    outer = turns > 1e-4
    way = _ring(ground.starts[outer], np.full(outer.sum(), radius), before[outer], turns[outer])
    return _clear_of(ground, radius, way)


def _clear_of(ground: Ground, radius: float, way: Waypoints) -> Waypoints:
    wedged = ground.solid_index.query(shapely.points(way.points), predicate="dwithin", distance=radius - TOUCH)[0]
    return Waypoints(*(np.delete(part, wedged, axis=0) for part in way))


class Walker:
    """Every walk that one base could make from where it stands."""

    def __init__(self, ground: Ground, base: Base, others: tuple[Base, ...]) -> None:
        self.start = base.at
        self.room = Room(ground, base.radius, others)
        round_bases = _ring(
            np.array([other.at for other in others]).reshape(-1, 2),
            np.array([other.radius + base.radius for other in others]),
            np.zeros(len(others)),
            np.full(len(others), 2 * np.pi),
        )
        parts = zip(_round_terrain(ground, base.radius), _clear_of(ground, base.radius, round_bases), strict=True)
        self._way = Waypoints(*(np.concatenate(pair) for pair in parts))
        self._points: list[Point] = [(x, y) for x, y in self._way.points.tolist()]
        self._legs: dict[int, list[tuple[int, float]]] = {}
        self._open: dict[tuple[int, int], bool] = {}
        self._fits: dict[int, bool] = {}

    def route(self, goal: Point, limit: float = math.inf) -> tuple[Point, ...] | None:
        """The shortest path to a free spot, or None if there is none within the limit."""
        if not self.room.fits(goal):
            return None
        for stop in self._search(goal, limit):
            if stop.at is goal:
                path: list[Point] = []
                link: Stop | None = stop
                while link:
                    path.append(link.at)
                    link = link.before
                return tuple(reversed(path))
        return None

    def route_near(self, point: Point, limit: float = math.inf) -> tuple[Point, ...] | None:
        """To the free spot nearest a point. Most detours are small, and a tight limit finds those far sooner."""
        goal = self.room.nearest(point)
        return goal and (self.route(goal, math.dist(self.start, goal) + SMALL_DETOUR) or self.route(goal, limit))

    def stops(self, limit: float) -> list[Stop]:
        """The start, and each waypoint that a walk within the limit can graze."""
        return list(self._search(None, limit))

    def _search(self, goal: Point | None, limit: float) -> Iterator[Stop]:
        """A* towards the goal, or Dijkstra without one."""
        if goal == self.start and goal is not None:
            yield Stop(goal, 0.0, None)
        reached: dict[int, Stop] = {}
        queue = [(0.0, 0.0, START, START)]
        while queue:
            _, walked, node, before = heapq.heappop(queue)
            if node == GOAL and goal is not None:
                if self.room.slides(reached[before].at, goal):
                    yield Stop(goal, walked, reached[before])
                continue
            if node in reached or (node != START and not self._is_open(before, node)):
                continue
            stop = reached[node] = Stop(self._at(node), walked, reached.get(before))
            yield stop
            if goal is not None and (whole := walked + math.dist(stop.at, goal)) <= limit:
                heapq.heappush(queue, (whole - 1e-9, whole, GOAL, node))
            for onward, leg in self._legs_from(node):
                if onward not in reached and self._fits.get(onward, True):
                    rest = math.dist(self._points[onward], goal) if goal else 0.0
                    if walked + leg + rest <= limit:
                        heapq.heappush(queue, (walked + leg + rest, walked + leg, onward, node))

    def _at(self, node: int) -> Point:
        return self.start if node == START else self._points[node]

    def _legs_from(self, node: int) -> list[tuple[int, float]]:
        if node not in self._legs:
            legs = self._way.points - self._at(node)
            sizes = np.hypot(legs[:, 0], legs[:, 1])
            across = legs[:, 0] * self._way.normals[:, 0] + legs[:, 1] * self._way.normals[:, 1]
            tangent = np.abs(across) <= self._way.leeway * sizes
            if node == START:
                # A base that touches something is inside its ring, where no leg is tangent.
                tangent |= sizes < self.room.radius + max((o.radius for o in self.room.others), default=0)
            else:
                tangent &= np.abs(legs @ self._way.normals[node]) <= self._way.leeway[node] * sizes
            found = (tangent & (sizes > 1e-6)).nonzero()[0]
            self._legs[node] = list(zip(found.tolist(), sizes[found].tolist(), strict=True))
        return self._legs[node]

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
