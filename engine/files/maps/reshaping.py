"""Moving, turning and reshaping one thing on a map, as its keys."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from engine.board.geometry import Point, add, heading, rounded, sub
from engine.files.maps.shapes import corners_of
from engine.files.saving import Keys

SHAPES = ("rect", "circle", "outline", "line")


def shapeless(keys: Keys) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if key not in SHAPES}


def handles(keys: Keys) -> list[Point]:
    """The points that reshape it."""
    if "rect" in keys:
        return list(corners_of(*keys["rect"]))
    if "circle" in keys or "at" in keys:
        x, y, radius = keys.get("circle") or (*keys["at"], keys.get("radius", 3))
        return [(x + radius, y)]
    return [(x, y) for x, y in keys.get("outline") or keys["line"]]


def with_points(keys: Keys, points: Sequence[Point]) -> dict[str, Any]:
    return shapeless(keys) | {"line" if "line" in keys else "outline": list(map(rounded, points))}


def box(one: Point, other: Point) -> list[float]:
    (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    return [*rounded((left, top)), *rounded((right - left, bottom - top))]


def reshaped(keys: Keys, handle: int, to: Point) -> Keys:
    points = handles(keys)
    if "rect" in keys:
        return {**keys, "rect": box(points[handle - 2], to)}
    if len(points) == 1:
        centre = (keys.get("circle") or keys["at"])[:2]
        radius = round(math.dist(to, centre), 2)
        return {**keys, **({"circle": [*centre, radius]} if "circle" in keys else {"radius": radius})}
    closed = "line" in keys and len(points) > 3 and points[0] == points[-1] and handle in (0, len(points) - 1)
    moving = (0, len(points) - 1) if closed else (handle,)
    return with_points(keys, [to if number in moving else point for number, point in enumerate(points)])


def mapped(keys: Keys, move: Callable[[Point], Point], grow: float = 1) -> dict[str, Any]:
    """For a change that keeps a box upright."""
    if "rect" in keys:
        corners = handles(keys)
        x, y, width, depth = box(rounded(move(corners[0])), rounded(move(corners[2])))
        return {**keys, "rect": [x, y, max(0.1, width), max(0.1, depth)]}
    if "circle" in keys:
        x, y, radius = keys["circle"]
        return {**keys, "circle": [*rounded(move((x, y))), max(0.1, round(radius * grow, 3))]}
    if "at" in keys:
        radius = max(0.1, round(keys.get("radius", 3) * grow, 2))
        return {**keys, "at": rounded(move(keys["at"])), "radius": radius}
    return with_points(keys, [move(point) for point in handles(keys)])


def moved(keys: Keys, by: Point) -> Keys:
    return mapped(keys, lambda point: add(point, by))


def mirrored(keys: Keys, size: Point) -> dict[str, Any]:
    """Turned half round the middle of the table."""
    return mapped(keys, lambda point: sub(size, point))


def turned(keys: Keys, degrees: float) -> Keys:
    points = handles(keys)
    if len(points) == 1:
        return keys
    x, y = np.mean(points, axis=0).tolist()
    arms = (sub(point, (x, y)) for point in points)
    return with_points(keys, [add(add((x, y), heading(degrees, dx)), heading(degrees + 90, dy)) for dx, dy in arms])
