"""What one base sees of another."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.board.geometry import Point, add, closest_on, resized, sub
from engine.board.ground import Floats, Ground, shape_of
from engine.board.heights import blinds, building_round
from engine.board.table import Base, Terrain
from engine.board.values import Value

# Six upright strips across each base. An even number, so that exactly half can be hidden.
OUTERMOST = 5 / 6
STRIPS = np.linspace(-OUTERMOST, OUTERMOST, 6)


class Sight(Value, frozen=True):
    hidden: float
    """The share of the target that solid terrain hides: 1 only when there is no sight at all."""
    behind: Terrain | None = None
    screen: Terrain | Base | None = None
    """Woods, smoke or another base across the line."""

    @property
    def blocked(self) -> bool:
        return self.hidden == 1


Edge = tuple[float, float, float, float, float]
"""Its start and its run, each along the line of sight and across it, then its height."""


def sight(ground: Ground, viewer: Base, target: Base, others: Iterable[Base] = ()) -> Sight:
    """Each strip of the target is seen from the top of whichever strip of the viewer sees most of it."""
    seen = _past_terrain(ground, viewer, target)
    if seen.hidden == 1 or seen.screen or not (base := _base_between(viewer, target, others)):
        return seen
    return Sight(seen.hidden, seen.behind, base)


# Each of a unit's weapons asks about the same line, and few lines change from one command to the next.
@lru_cache(maxsize=2**13)
def _past_terrain(ground: Ground, viewer: Base, target: Base) -> Sight:
    # Whoever is in a building looks out of its windows, and shows half of itself at most.
    lookout, shelter = building_round(ground, viewer), building_round(ground, target)
    hidden, behind = _hidden(blinds(ground), viewer, target, (lookout, shelter))
    if hidden == 1:
        return Sight(1, behind)
    if shelter and shelter is not lookout and hidden < 0.5:
        hidden, behind = 0.5, shelter
    return Sight(hidden, behind, _woods(ground, viewer, target))


def _hidden(
    ground: Ground, viewer: Base, target: Base, clear: tuple[Terrain | None, ...]
) -> tuple[float, Terrain | None]:
    # The same arithmetic in the same order, whoever looks, is what makes sight symmetric.
    first, second = (viewer, target) if viewer < target else (target, viewer)
    width, span = OUTERMOST * max(first.radius, second.radius) + 1e-6, math.dist(first.at, second.at)
    tops = first.elevation + first.height, second.elevation + second.height
    edges: list[Edge] = []
    owners: list[Terrain] = []
    (x, y), (dx, dy) = first.at, resized(sub(second.at, first.at), 1)
    for piece in ground.solid_index.along(first.at, second.at, width):
        if piece not in clear:
            ring = [((px - x) * dx + (py - y) * dy, (py - y) * dx - (px - x) * dy) for px, py in piece.outline]
            if piece.height >= max(tops) and _bars(ring, span, width):
                return 1, piece
            for (u0, v0), (u1, v1) in pairwise([ring[-1], *ring]):
                if (v0 < width or v1 < width) and (v0 > -width or v1 > -width) and (u0, v0) != (u1, v1):
                    edges.append((u0, v0, u1 - u0, v1 - v0, piece.height))
                    owners.append(piece)
    if not edges:
        return 0.0, None
    looking_back = viewer is not first
    eye = tops[looking_back]
    # Most low things are under every ray, even one to the target's feet.
    reached = ((u / span, (u + du) / span, height) for u, _, du, _, height in edges if span)
    if all(
        height < eye + (target.elevation - eye) * (1 - share if looking_back else share)
        for *shares, height in reached
        for share in shares
    ):
        return 0.0, None
    *sides, heights = np.array(edges).T.copy()
    shares, crossed = _crossings(sides, span, first.radius, second.radius)
    if not np.count_nonzero(crossed):
        return 0.0, None
    open_at_top = ~(crossed & (heights >= tops[0] + (tops[1] - tops[0]) * shares)).any(axis=2)
    travelled = np.maximum(1 - shares if looking_back else shares, 1e-9)
    shadows = np.where(crossed, eye + (heights - eye) / travelled, -np.inf)
    shown = (target.elevation + target.height - shadows.max(axis=2)) / target.height
    seen = (open_at_top * np.minimum(np.maximum(shown, 0.001), 1)).max(axis=int(looking_back))
    hidden = round(1 - sum(seen.tolist()) / len(STRIPS), 6)
    return hidden, owners[int(shadows.argmax()) % len(owners)] if hidden else None


def _bars(ring: list[Point], span: float, width: float) -> bool:
    """Whether an outline runs right across between the bases, so that no ray need be cast."""
    side = 0.0
    for along, across in ring * 2:
        if not 0 < along < span:
            side = 0
        elif abs(across) > width:
            if side * across < 0:
                return True
            side = across
    return False


def _crossings(edges: list[Floats], span: float, first: float, second: float) -> tuple[Floats, NDArray[np.bool_]]:
    """By strip of each base and by edge: how far along the ray it meets the edge, and whether it does."""
    (u0, v0, du, dv), (start, drift) = edges, _rays(first, second)
    cross, aside = span * dv - drift * du, v0 - start
    # A ray that runs beside an edge meets it very far away.
    cross[cross == 0] = 1e-200
    shares, on_edge = (u0 * dv - aside * du) / cross, (u0 * drift - aside * span) / cross
    crossed = (np.abs(shares - 0.5) < 0.5) & (np.abs(on_edge - 0.5) <= 0.5 + 1e-9)
    return np.where(crossed, shares, 0.5), crossed


@lru_cache(maxsize=64)
def _rays(first: float, second: float) -> tuple[Floats, Floats]:
    """Between bases of these radii: how far to one side each starts, and how far across it goes."""
    start = (STRIPS * first)[:, None, None]
    return start, (STRIPS * second)[None, :, None] - start


def _woods(ground: Ground, viewer: Base, target: Base) -> Terrain | None:
    """Woods that the viewer stands in hide only a target that is in them too."""
    edge: Point = add(viewer.at, resized(sub(target.at, viewer.at), viewer.radius))
    for woods in ground.screens.along(edge, target.at, 0):
        shape = shape_of(woods.outline)
        if (
            woods.height > min(viewer.elevation, target.elevation)
            and shapely.intersects(shape, shapely.linestrings([edge, target.at]))
            and (not shapely.contains_xy(shape, *viewer.at) or shapely.contains_xy(shape, *target.at))
        ):
            return woods
    return None


def _base_between(viewer: Base, target: Base, others: Iterable[Base]) -> Base | None:
    start, end = viewer.at, target.at
    span, level = math.dist(start, end), min(viewer.elevation, target.elevation) + target.height / 2
    for other in others:
        at = other.at
        if (
            math.dist(start, at) + math.dist(at, end) < span + 2 * other.radius
            and other.id not in (viewer.id, target.id)
            and other.elevation + other.height >= level
            and math.dist(at, closest_on(start, end, at)) < other.radius
        ):
            return other
    return None
