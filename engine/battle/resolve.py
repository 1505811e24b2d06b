"""Runs one command, and answers what its rules ask for on the way."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import Meta

from engine.battle.commands import Command
from engine.battle.events import Event
from engine.battle.questions import ANSWER, choice_of
from engine.battle.referee import is_ruling, ruled
from engine.battle.ruleset import Rules
from engine.battle.scene import Scene
from engine.battle.state import Question, State
from engine.battle.table_dice import ROLL_FOR_ME, asking_for, typed_roll
from engine.battle.throws import DiceRequest, Faces, Roll, Seeded
from engine.board.values import Value, replace

Roller = Callable[[DiceRequest], Faces]
ByHand = Callable[[DiceRequest], bool]
"""Whether those dice are to be rolled on the real table."""


class Step(Value, frozen=True, omit_defaults=True):
    """A command with all that came of it, up to its end or its next question: one line of a record."""

    command: Command
    events: tuple[Event, ...]
    dice: tuple[Seeded, ...] = ()
    """The seeded ones. Typed dice are in the command."""
    rewinds: Annotated[int, Meta(ge=0)] | None = None
    """How many steps had been taken in the state that it goes back to."""

    after: int | None = None
    """How many steps came before it, by which a line that was lost or doubled shows."""

    @property
    def rolls(self) -> bool:
        return bool(self.dice) or self.typed

    @property
    def typed(self) -> bool:
        return self.command.name == ANSWER and self.command.item is None


def never(_request: DiceRequest) -> bool:
    return False


def resolve(
    rules: Rules, state: State, command: Command, roll: Roller, paused: Sequence[Step] = (), by_hand: ByHand = never
) -> Step:
    """`paused` are the steps from `state` up to a question, which the command then answers.

    A generator cannot be saved, so their command is run again, with the same dice and answers.
    """
    run = _Run(Scene(state, rules.spotted), [*(step.command for step in paused), command], paused, roll, by_hand)
    first = run.commands[0]
    steps = ruled(rules, run.scene, first) if is_ruling(first) else rules.carry_out(run.scene, first)
    with suppress(StopIteration):
        request = next(steps)
        while (reply := run.reply_to(request)) is not None:
            request = steps.send(reply)
    return Step(command, tuple(run.scene.events[sum(len(step.events) for step in paused) :]), tuple(run.dice))


class _Run:
    def __init__(self, scene: Scene, commands: list[Command], paused: Sequence[Step], roll: Roller, by_hand: ByHand):
        self.scene, self.commands, self.roll, self.by_hand = scene, commands, roll, by_hand
        self.known = [iter(step.dice) for step in paused]
        self.part = 0
        """Which of the commands is being run."""
        self.dice: list[Faces] = []

    def reply_to(self, request: DiceRequest | Question) -> Roll | str | None:
        """None ends the step."""
        if isinstance(request, Question):
            answer = self._ask(request)
            return choice_of(request, answer).name if answer else None
        if roll := self._seeded(request, asked_for=False):
            return roll
        answer = self._ask(asking_for(request, self.scene.state))
        if answer == ROLL_FOR_ME:
            return self._seeded(request, asked_for=True)
        return typed_roll(request, answer) if answer else None

    def _seeded(self, request: DiceRequest, asked_for: bool) -> Roll | None:
        if self.part < len(self.known):
            faces = next(self.known[self.part], None)
        elif asked_for or not self.by_hand(request):
            self.dice.append(faces := self.roll(request))
        else:
            return None
        return None if faces is None else Roll.of(request, faces)

    def _ask(self, question: Question) -> Command | None:
        turn = self.scene.state.turn
        self.scene.emit(Event("ask", question=question, turn=replace(turn, side=question.side)))
        if self.part == len(self.known):
            return None
        self.part += 1
        self.scene.emit(Event("answer", turn=turn))
        return self.commands[self.part]
