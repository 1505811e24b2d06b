"""Jern as a Ruleset."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.battle.advice import Goal, Habit, Rule, Threat
from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.rules.jern import book, goals, scoring
from engine.rules.jern.cover import view_of
from engine.rules.jern.glossary import glossary
from engine.rules.jern.orders import attack, crew, fixtures, habits, momentum, pushes, rounds, systems, walking
from engine.rules.jern.orders.drift_shot import DriftShot
from engine.rules.jern.orders.intent import Intent
from engine.rules.jern.orders.ram import Ram
from engine.rules.jern.orders.swing import Swing
from engine.rules.jern.turns import ACT, CHOOSE, DEPLOY, INITIATIVE, PICK

# In the order of their buttons.
ORDERS: tuple[type[Intent], ...] = (
    rounds.Deploy, rounds.Initiative, rounds.Start, rounds.Activate,
    attack.Attack, attack.Unjam, Ram, pushes.Shove, pushes.Throw, DriftShot, Swing,
    systems.Apply, systems.Restore, systems.Smoke, crew.Launch,
    crew.Mount, fixtures.Door, fixtures.PickLock, fixtures.RemoteHack,
    walking.Walk, momentum.Boost, momentum.Brake, momentum.Jump, attack.TakeAim, walking.Face,
    crew.Dismount, crew.Eject, fixtures.Hack, walking.Climb, momentum.End, habits.SetHabit,
)  # fmt: skip
INTENTS = {intent.name: intent for intent in ORDERS}
PROMPTS = {
    DEPLOY: "to deploy",
    INITIATIVE: "to roll initiative",
    CHOOSE: "to choose who starts",
    PICK: "to pick a unit",
    ACT: "to act",
}


class JernRules:
    REVISION = book.REVISION

    def __init__(self, rulebook: Mapping[str, Any], start: State) -> None:
        self.book = book.Book.restored(rulebook)
        self.book.check_fits(start)

    def prompt(self, state: State) -> str:
        return "to react" if state.question else PROMPTS.get(state.turn.phase, "")

    def plan(self, state: State, command: Command) -> Intent:
        intent = self._intent(state, command)
        intent.ready()
        intent.aim()
        return intent

    def orders(self, state: State) -> Sequence[Order]:
        now = (intent for intent in ORDERS if _is_time_for(intent, state))
        return [intent(self.book, state, each).order() for intent in now for each in intent.offered(self.book, state)]

    def aimed(self, state: State, order: Order, pointer: Point) -> Command:
        try:
            return self._intent(state, order.command).pointed(pointer)
        except Refusal:
            return order.command

    def route(self, state: State, order: Order, pointer: Point) -> Sequence[Point]:
        return self._intent(state, order.command).route(pointer)

    def area(self, state: State, order: Order) -> Sequence[Sequence[Point]]:
        return self._intent(state, order.command).area()

    def holder(self, state: State, objective: int) -> str | None:
        return scoring.holder(self.book, state, state.table.objectives[objective])

    def goals(self, state: State, unit: Unit) -> Sequence[Goal]:
        return list(goals.goals(self.book, state, unit))

    def threat(self, state: State, unit: Unit) -> Threat:
        return goals.threat(self.book, state, unit)

    def view(self, state: State, viewer: Unit, target: Unit) -> str:
        return view_of(state, viewer, target, self.book.house)

    def habits(self, state: State) -> Sequence[Habit]:
        return list(habits.habits(self.book, state))

    def summary(self) -> Sequence[Rule]:
        return list(glossary(self.book))

    def _intent(self, state: State, command: Command) -> Intent:
        if state.outcome:
            raise Refusal("over", "The battle is over")
        if command.name not in INTENTS:
            raise Refusal("unknown", f"There is no order called '{command.name}'")
        if not _is_time_for(INTENTS[command.name], state):
            raise Refusal("not-now", f"Not now: {state.turn.side} has {self.prompt(state)}")
        return INTENTS[command.name](self.book, state, command)


def _is_time_for(intent: type[Intent], state: State) -> bool:
    return (
        intent.phase in (None, state.turn.phase)
        and (state.turn.phase == ACT) == bool(state.active)
        and not state.question
    )
