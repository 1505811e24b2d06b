"""The ruler and the templates. A mark on a base has its radius, so that they start and stop at its edge."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import shapely

from engine.board.geometry import Point, add, bearing, circle, heading, length, resized, sub
from engine.board.table import Base


class Mark(NamedTuple):
    at: Point
    radius: float = 0.0


def leg(start: Mark, end: Mark) -> tuple[Point, Point]:
    """Edge to edge; of no length where they touch."""
    way = sub(end.at, start.at)
    near = add(start.at, resized(way, start.radius))
    return near, add(near, resized(way, max(0.0, length(way) - start.radius - end.radius)))


def blast(centre: Mark, radius: float) -> tuple[Point, ...]:
    return circle(centre.at, radius, 96)


def cone(start: Mark, towards: Point, reach: float, degrees: float) -> tuple[Point, ...]:
    tip, course = leg(start, Mark(towards))[0], bearing(sub(towards, start.at))
    return tip, *(add(tip, heading(course + degrees * (step / 32 - 0.5), reach)) for step in range(33))


def line(start: Mark, towards: Point, reach: float, width: float) -> tuple[Point, ...]:
    near, course = leg(start, Mark(towards))[0], bearing(sub(towards, start.at))
    far, aside = add(near, heading(course, reach)), heading(course + 90, width / 2)
    return add(near, aside), add(far, aside), sub(far, aside), sub(near, aside)


def under(outline: Sequence[Point], bases: Iterable[Base]) -> list[str]:
    """The bases that it touches."""
    shape = shapely.Polygon(outline)
    return [base.id for base in bases if shapely.dwithin(shape, shapely.Point(base.at), base.radius + 0.003)]
