"""What sight and reach mean under the house rules."""

import math
from collections.abc import Iterable

import shapely

from engine.battle.state import State, Unit
from engine.board.geometry import add, dot, heading, resized, rounded, sub
from engine.board.ground import shape_of
from engine.board.room import closest_in
from engine.board.sight import Sight
from engine.board.table import Base, Terrain
from engine.rules.jern.numbers import House
from engine.rules.skirmish.bearings import name_of, sight_of, within


def cover_of(seen: Sight, house: House) -> tuple[str | None, str]:
    """The grade of cover, and what gives it."""
    if seen.hidden:
        return "heavy" if seen.hidden >= house.attacks.heavy_cover_hides else "light", name_of(seen.behind)
    return ("light", name_of(seen.screen)) if seen.screen else (None, "")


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


def is_engaged(unit: Unit, enemies: Iterable[Unit], reach: float) -> bool:
    # A Pilot at its feet does not hamper a Jern.
    return any(each.small <= unit.small and within(unit, each, reach) for each in enemies)


def is_behind(unit: Unit, target: Unit) -> bool:
    return dot(heading(target.facing), sub(unit.at, target.at)) < -1e-3 * math.dist(unit.at, target.at)


def best_spotter(state: State, unit: Unit, mark: Base) -> tuple[Unit, Sight] | None:
    views = [(each, seen) for each in state.friends(unit) if not (seen := sight_of(state, each, mark)).blocked]
    return min(views, key=lambda view: (view[1].hidden, view[1].screen is not None), default=None)
