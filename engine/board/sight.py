"""What one base sees of another."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely

from engine.board.geometry import Point, add, closest_on, resized, sub
from engine.board.ground import Floats, Ground, shape_of
from engine.board.heights import blinds, building_round
from engine.board.table import Base, Terrain

# Six upright strips across each base. An even number, so that exactly half can be hidden.
STRIPS = np.linspace(-5 / 6, 5 / 6, 6)


@dataclass(frozen=True, slots=True)
class Sight:
    hidden: float
    """The share of the target that solid terrain hides: 1 only when there is no sight at all."""
    behind: Terrain | None = None
    screen: Terrain | Base | None = None
    """Woods, smoke or another base across the line."""

    @property
    def blocked(self) -> bool:
        return self.hidden == 1


def sight(ground: Ground, viewer: Base, target: Base, others: Iterable[Base] = ()) -> Sight:
    """Each strip of the target is seen from the top of whichever strip of the viewer sees most of it."""
    # Whoever is in a building looks out of its windows, and shows half of itself at most.
    lookout, shelter = building_round(ground, viewer), building_round(ground, target)
    hidden, behind = _hidden(blinds(ground), viewer, target, (lookout, shelter))
    if hidden == 1:
        return Sight(1, behind)
    if shelter and shelter is not lookout and hidden < 0.5:
        hidden, behind = 0.5, shelter
    return Sight(hidden, behind, _woods(ground, viewer, target) or _base_between(viewer, target, others))


def _hidden(
    ground: Ground, viewer: Base, target: Base, clear: Iterable[Terrain | None]
) -> tuple[float, Terrain | None]:
    # The same arithmetic in the same order, whoever looks, is what makes sight symmetric.
    first, second = sorted((viewer, target))
    edges, shares, crossed = _crossings(ground, first, second, clear)
    if not crossed.any():
        return 0.0, None
    heights = ground.heights[edges]
    tops = [base.elevation + base.height for base in (first, second)]
    open_at_top = ~(crossed & (heights >= tops[0] + (tops[1] - tops[0]) * shares)).any(axis=2)

    looking_back = viewer is not first
    eye = tops[looking_back]
    travelled = np.maximum(1 - shares if looking_back else shares, 1e-9)
    shadows = np.where(crossed, eye + (heights - eye) / travelled, -np.inf)
    shown = (target.elevation + target.height - shadows.max(axis=2)) / target.height
    seen = np.where(open_at_top, np.clip(shown, 0.001, 1), 0).max(axis=int(looking_back))
    hidden = round(1 - float(seen.mean()), 6)
    tallest = edges[int(shadows.max(axis=(0, 1)).argmax())]
    return hidden, ground.solids[ground.owners[tallest]] if hidden else None


def _crossings(
    ground: Ground, first: Base, second: Base, clear: Iterable[Terrain | None]
) -> tuple[np.typing.NDArray[np.intp], Floats, np.typing.NDArray[np.bool_]]:
    """By strip of each base and by edge: how far along the ray it meets the edge, and whether it does."""
    width = max(first.radius, second.radius)
    span = math.dist(first.at, second.at)
    dx, dy = resized(sub(second.at, first.at), 1)
    frame = np.array([[dx, -dy], [dy, dx]])
    edges = ground.without(ground.edges_near(first.at, second.at, width), clear)
    u0, v0 = ((ground.starts[edges] - first.at) @ frame).T
    u1, v1 = ((ground.ends[edges] - first.at) @ frame).T
    close = (np.minimum(v0, v1) < width) & (np.maximum(v0, v1) > -width)
    edges = edges[close]
    if not len(edges):
        return edges, np.empty(0), np.empty(0, dtype=bool)
    u0, v0, du, dv = u0[close], v0[close], (u1 - u0)[close], (v1 - v0)[close]

    start = (STRIPS * first.radius)[:, None, None]
    drift = (STRIPS * second.radius)[None, :, None] - start
    with np.errstate(divide="ignore", invalid="ignore"):
        cross = span * dv - drift * du
        shares = (u0 * dv - (v0 - start) * du) / cross
        on_edge = (u0 * drift - (v0 - start) * span) / cross
    crossed = (shares > 0) & (shares < 1) & (on_edge >= -1e-9) & (on_edge <= 1 + 1e-9)
    return edges, np.where(crossed, shares, 0.5), crossed


def _woods(ground: Ground, viewer: Base, target: Base) -> Terrain | None:
    """Woods that the viewer stands in hide only a target that is in them too."""
    edge: Point = add(viewer.at, resized(sub(target.at, viewer.at), viewer.radius))
    for woods in ground.pieces_touching(shapely.linestrings([edge, target.at])):
        shape = shape_of(woods.outline)
        if (
            woods.kind in ("woods", "smoke")
            and woods.height > min(viewer.elevation, target.elevation)
            and (not shapely.contains_xy(shape, *viewer.at) or shapely.contains_xy(shape, *target.at))
        ):
            return woods
    return None


def _base_between(viewer: Base, target: Base, others: Iterable[Base]) -> Base | None:
    for other in others:
        tall = other.elevation + other.height >= min(viewer.elevation, target.elevation) + target.height / 2
        if (
            tall
            and other.id not in (viewer.id, target.id)
            and (math.dist(other.at, closest_on(viewer.at, target.at, other.at)) < other.radius)
        ):
            return other
    return None
