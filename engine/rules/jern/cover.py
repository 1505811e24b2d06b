"""What sight and reach mean under the house rules."""

import math

import shapely

from engine.battle.state import State, Unit
from engine.board.geometry import add, resized, rounded, sub
from engine.board.ground import shape_of
from engine.board.room import closest_in
from engine.board.sight import Sight
from engine.board.table import Base, Terrain
from engine.rules.jern.numbers import House
from engine.rules.skirmish.bearings import name_of, sight_of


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
