"""A photo of a real table, taken from any angle, as if seen from straight above."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from PIL import Image

from engine.battle.complaint import Complaint
from engine.board.geometry import Point

LONGEST = 2400


def in_order(corners: Sequence[Point]) -> list[Point]:
    """Clockwise from the top left, in whatever order they were clicked."""
    x, y = np.mean(corners, axis=0)
    ring = sorted(corners, key=lambda at: math.atan2(at[1] - y, at[0] - x))
    # The top edge is the highest one.
    first = min(range(4), key=lambda number: ring[number][1] + ring[(number + 1) % 4][1])
    ring = ring[first:] + ring[:first]
    shape = shapely.Polygon(ring)
    if shape.area < 100 or len(shapely.get_coordinates(shape.convex_hull)) < 5:
        raise Complaint("Those four points are not the corners of a table: one is inside the others, or in line.")
    return ring


def straightened(photo: Image.Image, corners: Sequence[Point], size: Point, longest: int = LONGEST) -> Image.Image:
    """The corners go clockwise from the one that is to be the top left. `size` is the table's."""
    sharpest = max(math.dist(corners[number - 1], corner) for number, corner in enumerate(corners))
    width, height = (max(1, round(side * min(longest, max(sharpest, 200)) / max(size))) for side in size)
    rows, wanted = [], []
    for (x, y), (u, v) in zip(((0, 0), (width, 0), (width, height), (0, height)), corners, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -x * u, -y * u), (0, 0, 0, x, y, 1, -x * v, -y * v)]
        wanted += [u, v]
    terms = np.linalg.solve(np.array(rows, dtype=float), np.array(wanted, dtype=float)).tolist()
    return photo.transform((width, height), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)
