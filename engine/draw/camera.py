"""Which part of the table is in view. Maps inches to interface units and back."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from engine.board.geometry import Point, scaled, sub
from engine.board.table import Table
from engine.board.values import replace

CLOSEST = 72.0
"""Interface units to the inch."""


@dataclass(frozen=True)
class Camera:
    view: tuple[float, float, float, float]
    size: Point
    """Of the table."""
    centre: Point
    closeness: float = 1.0
    """1 when the whole table just fits."""

    @classmethod
    def fitting(cls, table: Table, view: FRect) -> "Camera":
        return cls((view.x, view.y, view.w, view.h), (table.width, table.depth), table.centre)

    @cached_property
    def zoom(self) -> float:
        return max(0.01, min(self.view[2] / self.size[0], self.view[3] / self.size[1])) * self.closeness

    @property
    def table_rect(self) -> FRect:
        return FRect(self.to_screen((0, 0)), scaled(self.size, self.zoom))

    def to_screen(self, point: Point) -> Point:
        return self.all_to_screen((point,))[0]

    def all_to_screen(self, points: Iterable[Point]) -> list[Point]:
        zoom, (x, y, w, h) = self.zoom, self.view
        left, top = x + w / 2 - self.centre[0] * zoom, y + h / 2 - self.centre[1] * zoom
        return [(left + px * zoom, top + py * zoom) for px, py in points]

    def to_table(self, point: Point) -> Point:
        return scaled(sub(point, self.to_screen((0, 0))), 1 / self.zoom)

    def within(self, view: FRect) -> "Camera":
        return replace(self, view=(view.x, view.y, view.w, view.h))

    def panned(self, by: Point) -> "Camera":
        x, y = sub(self.centre, scaled(by, 1 / self.zoom))
        return replace(self, centre=(min(max(x, 0), self.size[0]), min(max(y, 0), self.size[1])))

    def zoomed(self, factor: float, about: Point) -> "Camera":
        """Keeps what is under the pointer where it is, until the whole table fits again."""
        closeness = min(self.closeness * factor, CLOSEST * self.closeness / self.zoom)
        if closeness <= 1:
            return replace(self, closeness=1.0, centre=scaled(self.size, 0.5))
        camera = replace(self, closeness=closeness)
        return camera.panned(sub(about, camera.to_screen(self.to_table(about))))

    def showing(self, point: Point) -> "Camera":
        """Moves only if the point is out of view."""
        inside = FRect(self.view).collidepoint(self.to_screen(point))
        return self if inside else replace(self, centre=point)
