"""Terrain over a picture, which shows the terrain itself: only where its edges are, and what kind it is."""

from functools import lru_cache

import numpy as np
import pygame

from engine.board.geometry import Point
from engine.board.table import Table, Terrain
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.theme import NIGHT, Colour

INKS: dict[str, Colour] = {
    "building": (236, 240, 248),
    "wall": (150, 240, 255),
    "rock": (224, 206, 176),
    "hill": (214, 222, 128),
    "woods": (112, 226, 132),
    "water": (96, 186, 255),
    "ice": (186, 236, 255),
    "road": (190, 190, 178),
    "drop": (255, 120, 110),
}


def paint_traced(pen: Pen, camera: Camera, piece: Terrain) -> None:
    outline, ink = camera.all_to_screen(piece.outline), INKS[piece.kind]
    pen.wash([outline], ink, 50 if piece.solid else 36)
    pixels = [pen.at(point) for point in outline]
    for colour, width in ((NIGHT, 4), (ink, 2)):
        pygame.draw.lines(pen.surface, colour, True, pixels, pen.px(width))


class Layout:
    """A table's pieces in arrays, so that thousands can be culled and placed at once."""

    def __init__(self, terrain: tuple[Terrain, ...]) -> None:
        self.terrain = terrain
        counts = np.array([len(piece.outline) for piece in terrain], dtype=int)
        self.ends = np.cumsum(counts)
        self.starts = self.ends - counts
        self.points = np.array([at for piece in terrain for at in piece.outline], dtype=float).reshape(-1, 2)
        self.low, self.high = (way.reduceat(self.points, self.starts) for way in (np.minimum, np.maximum))
        after = np.arange(1, len(self.points) + 1)
        after[self.ends - 1] = self.starts
        (x, y), (next_x, next_y) = self.points.T, self.points[after].T
        area = np.abs(np.add.reduceat(x * next_y - y * next_x, self.starts)) / 2
        rim = np.add.reduceat(np.hypot(next_x - x, next_y - y), self.starts)
        self.thin = (area < 0.11 * rim) & np.array(
            [piece.kind == "wall" and not piece.damage for piece in terrain], bool
        )
        """Walls with no room for a top or a label, of which an imported map has thousands."""

    def in_view(self, low: Point, high: Point) -> tuple[list[Terrain], list[int]]:
        """The ordinary pieces, and the numbers of the thin ones."""
        seen = ((self.high >= low) & (self.low <= high)).all(axis=1)
        pieces = [self.terrain[number] for number in np.flatnonzero(seen & ~self.thin).tolist()]
        return pieces, np.flatnonzero(seen & self.thin).tolist()

    def paint_thin(self, pen: Pen, camera: Camera, numbers: list[int], colour: Colour, hollow: bool) -> None:
        if not numbers:
            return
        counts = (self.ends - self.starts)[numbers]
        ends = np.cumsum(counts)
        chosen = np.arange(ends[-1]) + np.repeat(self.starts[numbers] - (ends - counts), counts)
        pixels = ((self.points[chosen] * camera.zoom + camera.to_screen((0, 0))) * pen.scale).tolist()
        surface, fill = pen.surface, pygame.draw.polygon
        # From afar an outline is all that there is of one, and far quicker.
        width, start = int(hollow or camera.zoom * pen.scale < 24), 0
        for end in ends.tolist():
            fill(surface, colour, pixels[start:end], width)
            start = end


@lru_cache(maxsize=8)
def layout_of(table: Table) -> Layout:
    return Layout(table.terrain)
