"""The parts of a table that a base's centre can walk about in. Doors open, unless they are locked."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from engine.board.geometry import Point
from engine.board.ground import Ground, shape_of
from engine.board.room import TOUCH
from engine.board.table import Table, Terrain

SPARE = 0.03
"""A path needs this much more than the base on each side, as a share of its radius."""
MARGIN = 3
"""How far out of a zone a pocket may reach, and still be found."""


def regions_of(table: Table, pieces: Iterable[Terrain], radius: float) -> Any:
    """It shares no shape with the caches, so it may run in a thread of its own."""
    stops = (piece for piece in pieces if piece.solid and (piece.kind != "door" or piece.locked))
    grown = shapely.buffer(
        np.array([shapely.Polygon(each.outline) for each in stops], dtype=object), radius * (1 + SPARE), quad_segs=3
    )
    top = shapely.box(0, 0, table.width, table.depth).buffer(TOUCH - radius, join_style="mitre")
    regions = shapely.get_parts(top.difference(shapely.union_all(grown)))
    return regions[~shapely.is_empty(regions)]


@lru_cache(maxsize=8)
def _pockets(ground: Ground, zone: tuple[Point, ...], radius: float) -> Any:
    near = shape_of(zone).buffer(MARGIN)
    pieces = (piece for piece in ground.solids if shapely.dwithin(near, shape_of(piece.outline), 2 * radius))
    regions = regions_of(ground.table, pieces, radius)
    inside = shapely.covers(near, regions)
    return regions[inside & (not inside.all())]


def is_walled_in(ground: Ground, zone: tuple[Point, ...], at: Point, radius: float) -> bool:
    return bool(shapely.dwithin(_pockets(ground, zone, radius), shapely.Point(at), radius / 2).any())
