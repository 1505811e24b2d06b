"""What all bots share: they pick from the same orders as a player, and see the same state."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order
from engine.battle.ruleset import Ruleset, legal
from engine.battle.state import State
from engine.board.geometry import Point
from engine.board.ground import ground_of
from engine.board.room import Room

Bot = Callable[[Ruleset, State, Random], Command]


def at_enemies(state: State, order: Order) -> Iterator[Command]:
    return (replace(order.command, target=enemy.id) for enemy in state.enemies(state.turn.side))


def deployment(rules: Ruleset, state: State, order: Order, wanted: Point) -> Command:
    command = rules.aimed(state, order, wanted)
    if legal(rules, state, command):
        return command
    unit = state.units[order.command.target or ""]
    room = Room(ground_of(state.table), unit.radius, state.bases())
    # From a corner, which wastes least of a crowded zone.
    for spot in room.spots_in(tuple(rules.area(state, order)[0])):
        return replace(order.command, point=spot)
    raise Refusal("no-room", f"There is no room left for {unit.name} in {unit.side}'s zone")
