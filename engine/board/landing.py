"""Where a base comes to rest when it comes down from a height."""

import math
from collections.abc import Sequence

from engine.board.geometry import Point, rounded
from engine.board.ground import Ground
from engine.board.heights import above, hill_at, on_top_of, roof_at
from engine.board.room import Room
from engine.board.table import Base
from engine.board.values import replace

FURTHEST = 24


def perch(ground: Ground, base: Base, point: Point, others: Sequence[Base], ceiling: float) -> Base | None:
    """On the roof under the point, drawn in from its edge; None if there is no such roof or no room on it."""
    roof = roof_at(ground, point, ceiling)
    spot = roof and Room(on_top_of(ground, roof), base.radius, others).nearest(point)
    if roof and spot and math.dist(spot, point) <= 1.5 * base.radius:
        return replace(base, at=spot, elevation=roof.height)
    return None


def land_at(ground: Ground, base: Base, point: Point, others: Sequence[Base], ceiling: float) -> Base | None:
    """Just there, or not at all."""
    point = rounded(point)
    if perched := perch(ground, base, point, others, ceiling):
        return perched
    fits = Room(above(ground, 0, base.small), base.radius, others).fits(point)
    return replace(base, at=point, elevation=hill_at(ground, point)) if fits else None


def land_near(ground: Ground, base: Base, point: Point, others: Sequence[Base], ceiling: float) -> Base | None:
    """There, or in the nearest free place."""
    if perched := perch(ground, base, point, others, ceiling):
        return perched
    radii = [base.radius / 2 * step for step in range(1, int(2 * FURTHEST / base.radius))]
    spot = Room(above(ground, 0, base.small), base.radius, others).around(point, radii)
    return replace(base, at=spot, elevation=hill_at(ground, spot)) if spot else None
