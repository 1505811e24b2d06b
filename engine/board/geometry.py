"""Points and vectors in inches from the table's top left. Bearings are degrees clockwise from east."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

Coordinate = Annotated[float, Meta(ge=-2000, le=2000)]
Point = tuple[Coordinate, Coordinate]
STILL: Point = (0.0, 0.0)


def add(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


def sub(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


def scaled(vector: Point, factor: float) -> Point:
    return vector[0] * factor, vector[1] * factor


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def length(vector: Point) -> float:
    return math.hypot(*vector)


def resized(vector: Point, size: float) -> Point:
    """The same direction at another length; east, if the vector has no direction."""
    now = length(vector)
    return scaled(vector, size / now) if now else (size, 0.0)


def capped(vector: Point, limit: float) -> Point:
    return resized(vector, limit) if length(vector) > limit else vector


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def rounded(point: Point) -> Point:
    """To a thousandth of an inch, which is what a record stores. Adding zero turns -0.0 into 0.0."""
    return round(point[0], 3) + 0.0, round(point[1], 3) + 0.0


def bearing(vector: Point) -> float:
    return round(math.degrees(math.atan2(vector[1], vector[0])), 2) % 360


def heading(degrees: float, size: float = 1.0) -> Point:
    angle = math.radians(degrees)
    return math.cos(angle) * size, math.sin(angle) * size


def circle(centre: Point, radius: float, corners: int) -> tuple[Point, ...]:
    return tuple(add(centre, heading(360 * k / corners, radius)) for k in range(corners))


def closest_on(start: Point, end: Point, point: Point) -> Point:
    """The point of a segment that is nearest to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    squared = dx * dx + dy * dy
    if not squared:
        return start
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / squared
    return between(start, end, min(1.0, max(0.0, share)))


def path_length(path: Sequence[Point]) -> float:
    return sum(map(math.dist, path, path[1:]))


def along(path: Sequence[Point], distance: float) -> Point:
    """Where a walk of this length ends; the path's end if it is shorter."""
    for a, b in pairwise(path):
        leg = math.dist(a, b)
        if distance < leg:
            return between(a, b, distance / leg)
        distance -= leg
    return path[-1]


def inches(distance: float) -> str:
    return f'{round(distance, 1):g}"'


def yards(distance: float) -> str:
    return f"{round(distance, 1):g} yd"
