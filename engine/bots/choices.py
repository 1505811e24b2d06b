"""What all bots share: they pick from the same orders as a player, and see the same state."""

import math
from collections.abc import Callable, Generator, Iterable
from functools import partial
from random import Random
from typing import NamedTuple

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order
from engine.battle.ruleset import Ruleset, forecast, legal, orders_in
from engine.battle.state import State
from engine.board.geometry import Point
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.values import replace

Bot = Callable[[Ruleset, State, Random], Command]


class Advice(NamedTuple):
    command: Command
    why: Callable[[], Iterable[str]]
    """Put into words only when somebody asks."""


Thinking = Generator[None, None, Advice]
"""It pauses every millisecond or so, and the window goes on with it when it has drawn a frame."""


def settled(thinking: Thinking) -> Advice:
    try:
        while True:
            next(thinking)
    except StopIteration as stop:
        advice: Advice = stop.value
        return advice


def open_orders(rules: Ruleset, state: State) -> list[Order]:
    return [order for order in orders_in(rules, state) if not order.refusal]


def deployment(rules: Ruleset, state: State, order: Order, wanted: Point) -> Command:
    command = rules.aimed(state, order, wanted)
    if legal(rules, state, command):
        return command
    unit = state.units[order.command.target or ""]
    room = Room(ground_of(state.table), unit.radius, state.bases())
    if spot := min(room.spots_in(tuple(rules.area(state, order)[0])), key=partial(math.dist, wanted), default=None):
        return replace(order.command, point=spot)
    raise Refusal("no-room", f"There is no room left for {unit.name} in {unit.side}'s zone")


def best_answer(rules: Ruleset, state: State) -> Order:
    return max(orders_in(rules, state), key=lambda order: forecast(rules, state, order.command).promise())


def unclaimed(state: State) -> list[Point]:
    """The objectives that are not the nearest one to any friend."""
    places = [objective.at for objective in state.table.objectives]
    friends = [unit.at for unit in state.force(state.turn.side) if unit.standing and places]
    claimed = {min(places, key=partial(math.dist, at)) for at in friends}
    return [place for place in places if place not in claimed] or places or [state.table.centre]
