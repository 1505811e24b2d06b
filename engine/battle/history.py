"""The steps of a battle and the state after each, with undo and redo."""

from collections.abc import Iterator
from functools import reduce

from engine.battle.commands import Command, Refusal
from engine.battle.events import Event, apply
from engine.battle.ruleset import Roller, Ruleset, Step, resolve
from engine.battle.state import State


class History:
    def __init__(self, start: State) -> None:
        self.steps: list[Step] = []
        self.states = [start]
        """`states[n]` is the state after n steps."""
        self.undone: list[Step] = []
        self.rolled = 0
        """How many dice have been rolled."""

    @property
    def state(self) -> State:
        return self.states[-1]

    def events(self) -> Iterator[Event]:
        return (event for step in self.steps for event in step.events)

    def resolve(self, rules: Ruleset, command: Command, roll: Roller, after: int | None = None) -> Step:
        """What a command would do now, or after this many steps. Raises Refusal."""
        start = end = len(self.steps) if after is None else after
        while start and self.states[start].question:
            start -= 1
        return resolve(rules, self.states[start], command, roll, self.steps[start:end])

    def push(self, step: Step) -> None:
        self._advance(step)
        self.undone.clear()

    def undo(self) -> None:
        self.check_undo()
        self.undone.append(self.steps.pop())
        self.states.pop()

    def redo(self) -> None:
        self.check_redo()
        self._advance(self.undone.pop())

    def check_undo(self, depth: int = 1) -> None:
        if depth > len(self.steps):
            raise Refusal("nothing-to-undo", "Nothing to undo")
        if any(step.dice for step in self.steps[-depth:]):
            raise Refusal("dice-rolled", "Dice have been rolled: undo stops at the last roll")

    def check_redo(self) -> None:
        if not self.undone:
            raise Refusal("nothing-to-redo", "Nothing to redo")

    def _advance(self, step: Step) -> None:
        self.states.append(reduce(apply, step.events, self.state))
        self.steps.append(step)
        self.rolled += sum(map(len, step.dice))
