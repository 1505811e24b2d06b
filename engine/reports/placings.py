"""Where to put each model on the real table, once the map has moved it."""

import math
from collections.abc import Container
from typing import NamedTuple

from engine.battle.fog import NOBODY, as_seen, view_of
from engine.battle.history import History
from engine.battle.state import Unit
from engine.board.geometry import Point, bearing, inches, length, sub
from engine.board.table import Table

POINTS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
HOW = "To the middle of its base. North is the top of the screen."


class Placing(NamedTuple):
    unit: Unit
    way: str
    edges: str


def placings(history: History, since: int, walkers: Container[str] = ()) -> list[Placing]:
    """Of those that have flown since that step, and of any that the `walkers` sides have moved at all."""
    before, now = view_of(history.states[since], NOBODY), view_of(history.state, NOBODY)
    events = (as_seen(event, NOBODY) for step in history.steps[since:] for event in step.events)
    flown = {motion.unit for event in events for motion in event.motions if motion.style != "walk"}
    moved = []
    for unit in now.present():
        was = before.units.get(unit.id)
        start = was.at if was and was.present else None
        revealed = was is not None and was.unseen
        if (unit.id in flown or unit.side in walkers or revealed) and (not start or math.dist(start, unit.at) >= 0.05):
            moved.append(Placing(unit, _way(start, unit), _edges(now.table, unit.at)))
    return moved


def _way(start: Point | None, unit: Unit) -> str:
    up = f", {inches(unit.elevation)} up" * bool(unit.elevation)
    if start is None:
        return f"comes onto the table{up}"
    moved = sub(unit.at, start)
    return f"{inches(length(moved))} {POINTS[round(bearing(moved) / 45) % 8]}{up}"


def _edges(table: Table, at: Point) -> str:
    """The nearer of each pair."""
    across = min((at[0], "west"), (table.width - at[0], "east"))
    down = min((at[1], "north"), (table.depth - at[1], "south"))
    return f"{inches(across[0])} from the {across[1]} edge, {inches(down[0])} from the {down[1]}"
