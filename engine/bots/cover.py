"""Places that hide most of a base from an enemy, and still let it shoot."""

import math
from collections.abc import Iterator, Sequence

from engine.board.geometry import Point, add, between, closest_on, resized, rounded, scaled, sub
from engine.board.ground import Ground, middle_of
from engine.board.table import Base, Terrain

# Of its radius, inside the edge of the shadow. Only its outermost strip then shows, and sees.
TUCKED_IN = 0.58
MOST_PIECES = 5


def nooks(
    ground: Ground, base: Base, reach: float, enemy: Point, depths: Sequence[float] = ()
) -> Iterator[list[Point]]:
    """Each as a few places, of which the first that is free will do. `depths` are distances behind a corner."""
    at, radius = base.at, base.radius
    pieces = ground.solid_index.along(at, at, reach) + ground.screens.along(at, at, reach)
    for piece in sorted(pieces, key=lambda piece: math.dist(at, piece.outline[0]))[:MOST_PIECES]:
        if not piece.solid:
            yield [between(middle_of(piece), at, share) for share in (0.3, 0)]
        elif piece.height >= base.height * 0.8:
            for corner, inward in _sides(piece, enemy):
                start, away = add(corner, scaled(inward, TUCKED_IN * radius)), resized(sub(corner, enemy), 1)
                steps = depths or (0.9 * radius, 1.5 * radius, 2.5 * radius, 4 * radius)
                yield [rounded(add(start, scaled(away, depth))) for depth in steps]
        elif piece.height:
            (left, _), (right, _) = _sides(piece, enemy)
            middle = between(closest_on(left, right, at), middle_of(piece), 0.5)
            yield [rounded(add(middle, resized(sub(middle, enemy), radius * share))) for share in (1.4, 2.1)]


def _sides(piece: Terrain, eye: Point) -> list[tuple[Point, Point]]:
    """The two corners at the edges of its shadow, each with the way into the shadow."""
    ahead = sub(piece.outline[0], eye)

    def angle(corner: Point) -> float:
        x, y = sub(corner, eye)
        return math.atan2(ahead[0] * y - ahead[1] * x, ahead[0] * x + ahead[1] * y)

    sides = []
    for corner, turn in ((min(piece.outline, key=angle), 1), (max(piece.outline, key=angle), -1)):
        x, y = resized(sub(corner, eye), 1)
        sides.append((corner, (-y * turn, x * turn)))
    return sides
