"""What sight and reach mean under the house rules."""

import math
from functools import lru_cache

import shapely

from engine.battle.commands import Refusal
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, inches, resized, rounded, sub
from engine.board.ground import ground_of, shape_of
from engine.board.room import Room, closest_in
from engine.board.sight import Sight, sight
from engine.board.table import Base, Terrain
from engine.rules.jern.numbers import House

# Each of a unit's weapons asks about the same line.
_sight = lru_cache(maxsize=256)(sight)


def name_of(obstacle: Base | Terrain | str | None) -> str:
    if isinstance(obstacle, Terrain):
        return obstacle.name
    return obstacle.id if isinstance(obstacle, Base) else obstacle or "the table's edge"


def sight_of(state: State, viewer: Unit, target: Base) -> Sight:
    return _sight(ground_of(state.table), viewer.base, target, state.bases())


def cover_of(seen: Sight, house: House) -> tuple[str | None, str]:
    """The grade of cover, and what gives it."""
    if seen.hidden:
        return "heavy" if seen.hidden >= house.attacks.heavy_cover_hides else "light", name_of(seen.behind)
    return ("light", name_of(seen.screen)) if seen.screen else (None, "")


def view_of(state: State, viewer: Unit, target: Unit, house: House) -> str:
    seen = sight_of(state, viewer, target.base)
    cover = cover_of(seen, house)[0]
    return "out of sight" if seen.blocked else f"in {cover} cover" if cover else "in the open"


def check_sight(state: State, viewer: Unit, target: Unit) -> None:
    seen = sight_of(state, viewer, target.base)
    if seen.blocked:
        raise Refusal("no-sight", f"{target.name} is hidden behind {name_of(seen.behind)}")


def height_apart(a: Base, b: Base) -> float:
    """From the top of the lower to the feet of the higher."""
    return max(0.0, a.elevation - b.elevation - b.height, b.elevation - a.elevation - a.height)


def within(unit: Unit, other: Unit, reach: float) -> bool:
    return unit.gap_to(other) <= reach and height_apart(unit.base, other.base) < reach


def check_level(unit: Unit, other: Base, reach: float) -> None:
    if height_apart(unit.base, other) >= reach:
        way = "above" if other.elevation > unit.elevation else "below"
        raise Refusal("out-of-range", f"{other.id} is {inches(abs(other.elevation - unit.elevation))} {way}")


def check_free(room: Room, point: Point) -> None:
    if not room.on_table(point):
        raise Refusal("off-table", f"The base must stay on the {'roof' if room.ground.roof else 'table'}")
    if obstacle := room.obstacle(point):
        raise Refusal("occupied", f"No room: {name_of(obstacle)} is in the way")


def mark_on(state: State, viewer: Unit, piece: Terrain) -> Base:
    """The nearest part of a piece of terrain that the viewer sees, as something to aim at."""
    shape = shape_of(piece.outline)
    rim = shapely.get_coordinates(shapely.segmentize(shape, max(2, shape.length / 20))).tolist()
    points = [
        closest_in(shape, viewer.at),
        *sorted(((x, y) for x, y in rim), key=lambda at: math.dist(at, viewer.at))[:6],
    ]
    marks = [
        Base(
            piece.name,
            rounded(add(at, resized(sub(viewer.at, at), 0.05))),
            0.05,
            max(0.1, piece.height),
            0,
            viewer.small,
        )
        for at in points
    ]
    return next((mark for mark in marks if not sight_of(state, viewer, mark).blocked), marks[0])
