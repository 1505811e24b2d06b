"""Jern as a Ruleset."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order
from engine.battle.ruleset import Rule
from engine.battle.state import State
from engine.board.geometry import Point, along, capped, rounded, sub
from engine.board.ground import ground_of
from engine.board.reach import reachable
from engine.board.room import Room, centres_in, closest_in
from engine.rules.jern import attack, book, momentum, rounds, walking
from engine.rules.jern.intent import ACT, CHOOSE, DEPLOY, INITIATIVE, PICK, Intent
from engine.rules.jern.orders import offered
from engine.rules.jern.summary import summary

INTENTS: dict[str, type[Intent]] = {
    "deploy": rounds.Deploy,
    "initiative": rounds.Initiative,
    "start": rounds.Start,
    "activate": rounds.Activate,
    "walk": walking.Walk,
    "face": walking.Face,
    "attack": attack.Attack,
    "aim": attack.TakeAim,
    "unjam": attack.Unjam,
    "boost": momentum.Boost,
    "jump": momentum.Jump,
    "ram": momentum.Ram,
    "brake": momentum.Brake,
    "end": momentum.End,
}
PROMPTS = {
    DEPLOY: "to deploy",
    INITIATIVE: "to roll initiative",
    CHOOSE: "to choose who starts",
    PICK: "to pick a Jern",
    ACT: "to act",
}


class JernRules:
    REVISION = book.REVISION

    def __init__(self, rulebook: Mapping[str, Any], start: State) -> None:
        self.book = book.Book.restored(rulebook)
        self.book.check_fits(start)

    def prompt(self, state: State) -> str:
        return PROMPTS.get(state.turn.phase, "")

    def plan(self, state: State, command: Command) -> Intent:
        intent = self._ready(state, command)
        intent.aim()
        return intent

    def orders(self, state: State) -> Sequence[Order]:
        return [self._checked(state, order) for order in offered(self.book, state)]

    def aimed(self, state: State, order: Order, pointer: Point) -> Command:
        unit = state.active or state.units[order.command.target or ""]
        if order.role == "fly":
            vector = capped(sub(sub(pointer, unit.at), unit.momentum), self.book.sheets[unit.id].move)
            return replace(order.command, vector=rounded(vector))
        if order.role == "walk":
            pointer = along(self.route(state, order, pointer) or (pointer,), unit.meters["move"])
        elif order.role == "deploy":
            pointer = closest_in(centres_in(rounds.zone_of(state, unit), unit.radius), pointer)
            pointer = Room(ground_of(state.table), unit.radius, state.bases()).nearest(pointer) or pointer
        return replace(order.command, point=rounded(pointer))

    def route(self, state: State, order: Order, pointer: Point) -> Sequence[Point]:
        unit = state.active
        if order.role != "walk" or unit is None:
            return ()
        return walking.towards(walking.walker_for(state, unit), pointer, unit.meters["move"])

    def area(self, state: State, order: Order) -> Sequence[Sequence[Point]]:
        if order.role == "deploy":
            return [rounds.zone_of(state, state.units[order.command.target or ""])]
        if order.role == "walk" and state.active:
            return reachable(walking.walker_for(state, state.active), state.active.meters["move"])
        return []

    def holder(self, state: State, objective: int) -> str | None:
        return rounds.holder(state, state.table.objectives[objective])

    def summary(self) -> Sequence[Rule]:
        return summary(self.book.house)

    def _ready(self, state: State, command: Command) -> Intent:
        if state.outcome:
            raise Refusal("over", "The battle is over")
        if command.name not in INTENTS:
            raise Refusal("unknown", f"There is no order called '{command.name}'")
        if INTENTS[command.name].phase != state.turn.phase or (state.turn.phase == ACT) != bool(state.active):
            raise Refusal("not-now", f"Not now: {state.turn.side} has {self.prompt(state)}")
        intent = INTENTS[command.name](self.book, state, command)
        intent.ready()
        return intent

    def _checked(self, state: State, order: Order) -> Order:
        try:
            self._ready(state, order.command)
        except Refusal as refusal:
            return replace(order, refusal=refusal.reason)
        return order
