"""The shapes that a map's pieces and zones are written as."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Self

import shapely
from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from engine.board.geometry import Point, add, circle, resized, rounded, sub
from engine.board.table import LARGEST_TABLE
from engine.rules.forms import Form, Inches, Position

MOST_POINTS = 1000
LEGS = 8
"""A line is cut into pieces of this many at most, so that a breach in one leaves the rest standing."""
THICKNESS = 0.5

Extent = Annotated[Inches, Field(ge=0.1, le=LARGEST_TABLE)]
Points = Annotated[list[tuple[Position, Position]], Field(max_length=MOST_POINTS)]
Outline = tuple[Point, ...]


class Shaped(Form):
    rect: tuple[Position, Position, Extent, Extent] | None = None
    circle: tuple[Position, Position, Extent] | None = None
    outline: Annotated[Points, Field(min_length=3)] | None = None

    @model_validator(mode="after")
    def _one_sound_shape(self) -> Self:
        if [self.rect, self.circle, self.outline, getattr(self, "line", None)].count(None) != 3:
            line = ", or a line" * ("line" in type(self).model_fields)
            raise PydanticCustomError("missing_choice", f"give one shape: rect, circle or outline{line}")
        if self.outline and not _sound(self.outlines[0]):
            raise ValueError("the outline crosses itself, or encloses nothing")
        if not self.outlines:
            raise ValueError("the line has no length")
        return self

    @cached_property
    def outlines(self) -> tuple[Outline, ...]:
        return self._drawn()

    def _drawn(self) -> tuple[Outline, ...]:
        corners: Outline = tuple(self.outline or ())
        if self.rect:
            corners = corners_of(*self.rect)
        elif self.circle:
            corners = circle(self.circle[:2], self.circle[2], 16)
        return (tuple(map(rounded, corners)),)


class Lined(Shaped):
    line: Annotated[Points, Field(min_length=2)] | None = None
    thickness: Annotated[Inches, Field(ge=0.05, le=24)] = THICKNESS

    def _drawn(self) -> tuple[Outline, ...]:
        if not self.line:
            return super()._drawn()
        given = list(map(rounded, self.line))
        points = [point for point, before in zip(given, [None, *given], strict=False) if point != before]
        runs = (points[start : start + LEGS + 1] for start in range(0, len(points) - 1, LEGS))
        return tuple(outline for run in runs for outline in _thickened(run, self.thickness / 2))


def corners_of(x: float, y: float, width: float, depth: float) -> Outline:
    return (x, y), (x + width, y), (x + width, y + depth), (x, y + depth)


def points_of(shape: shapely.Geometry | None) -> list[Point]:
    return [rounded((x, y)) for x, y in shapely.get_coordinates(shape).tolist()]


def _sound(outline: Outline) -> bool:
    shape = shapely.Polygon(outline)
    return bool(shape.is_valid and shape.area >= 0.001)


def _thickened(points: Sequence[Point], half: float) -> Iterator[Outline]:
    """With square ends, so that lines which meet leave no chink. One that closes on itself comes out in parts."""
    if len(points) == 2:
        x, y = resized(sub(points[1], points[0]), half)
        steps = ((0, (-x + y, -y - x)), (1, (x + y, y - x)), (1, (x - y, y + x)), (0, (-x - y, x - y)))
        yield tuple(rounded(add(points[end], step)) for end, step in steps)
        return
    shape = shapely.LineString(points).buffer(half, cap_style="square", join_style="mitre", mitre_limit=2)
    whole = isinstance(shape, shapely.Polygon) and not shape.interiors
    outline = tuple(points_of(shape)[:-1])
    if whole and len(outline) > 2 and _sound(outline):
        yield outline
    else:
        yield from _thickened(points[: len(points) // 2 + 1], half)
        yield from _thickened(points[len(points) // 2 :], half)
