"""The places on the table that the keyboard goes to."""

import math
from collections.abc import Iterator
from functools import partial

from engine.battle.preview import Order
from engine.battle.state import State
from engine.board.geometry import Point, between
from engine.ui.options import Options


def home(state: State, options: Options | None, held: Order | None) -> Point:
    """Where the arrow keys set out from."""
    if state.active and state.active.present:
        return state.active.at
    return next(stops(state, options, held), state.table.centre)


def stops(state: State, options: Options | None, held: Order | None) -> Iterator[Point]:
    """What a click would most likely be wanted on, first; then the objectives, and every other unit."""
    if options:
        yield from _wanted(state, options, held)
    yield from (objective.at for objective in state.table.objectives)
    yield from (unit.at for unit in state.present() if not unit.unseen)


def _wanted(state: State, options: Options, held: Order | None) -> Iterator[Point]:
    order = held or options.default
    if order and order.role == "deploy":
        yield from _room_in(options, order)
    names = [each.command.target for each in options.of_role("activate")]
    for each in [held] if held else options.of_role("attack"):
        names += [aim.command.target for aim in options.targets(each)] if each.aim == "unit" else each.targets
    places = [state.units[name].at for name in names if name]
    yield from sorted(places, key=partial(math.dist, state.active.at)) if state.active else places


def _room_in(options: Options, deploy: Order) -> Iterator[Point]:
    """Places along the middle of the zone, those that are free first."""
    xs, ys = zip(*options.rules.area(options.state, deploy)[0], strict=True)
    first, last = (min(xs), min(ys)), (max(xs), max(ys))
    wide = last[0] - first[0] > last[1] - first[1]
    found = []
    for share in (0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95):
        along, middle = between(first, last, share), between(first, last, 0.5)
        wanted = (along[0], middle[1]) if wide else (middle[0], along[1])
        if (prospect := options.at(deploy, wanted)).plan and (point := prospect.command.point):
            found.append((math.dist(point, wanted) > 0.5, wanted))
    return (wanted for _, wanted in sorted(found, key=lambda each: each[0]))
