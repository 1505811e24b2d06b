"""What all bots share: they pick from the same orders as a player, and see the same state."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order
from engine.battle.ruleset import Ruleset, legal, orders_in
from engine.battle.state import State
from engine.board.geometry import Point
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.values import replace

Bot = Callable[[Ruleset, State, Random], Command]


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
