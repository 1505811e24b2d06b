"""What a game must provide to be played on this table."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from engine.battle.advice import Goal, Habit, Rule, Threat
from engine.battle.commands import Command, Refusal
from engine.battle.dice import DiceRequest
from engine.battle.events import Event, Faces, apply
from engine.battle.preview import Order, Preview
from engine.battle.questions import Answer, answers, choice_of
from engine.battle.state import Question, State, Unit
from engine.board.geometry import Point

T = TypeVar("T")
Asking = Generator[DiceRequest | Question, Any, T]
"""A rule at work. It yields a DiceRequest and is sent faces, or a Question and is sent the name of a choice."""
Steps = Asking[None]
Roller = Callable[[DiceRequest], Faces]


class Scene:
    """The state as one command changes it, and the events that did so."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)


class Forecast(Protocol):
    def preview(self) -> Preview: ...

    def harm(self) -> Mapping[str, float]:
        """The mean damage to each unit."""

    def promise(self) -> float:
        """What it is worth to its side apart from damage, roughly, in points of damage."""

    def arrival(self) -> Unit | None:
        """The unit as a move on foot would leave it."""


class Plan(Forecast, Protocol):
    """A legal command, worked out as far as the dice. Preview, bots and resolution all read the same plan."""

    def resolve(self, scene: Scene) -> Steps: ...


class Ruleset(Protocol):
    def prompt(self, state: State) -> str:
        """What the side to play is asked to do, to follow its name: 'to deploy'."""

    def orders(self, state: State) -> Sequence[Order]: ...

    def aimed(self, state: State, order: Order, pointer: Point) -> Command:
        """The order's command, for the legal place nearest to the pointer, or the terrain under it."""

    def route(self, state: State, order: Order, pointer: Point) -> Sequence[Point]:
        """The whole way towards the pointer, of which the order may go only a part."""

    def area(self, state: State, order: Order) -> Sequence[Sequence[Point]]:
        """Where the order can take a unit: an outline, then its holes."""

    def plan(self, state: State, command: Command) -> Plan:
        """Raises Refusal."""

    def holder(self, state: State, objective: int) -> str | None:
        """The team that would score the objective now."""

    def situation(self, state: State) -> Sequence[tuple[str, str]]:
        """How things stand, for when the pointer is on nothing."""

    def controls(self) -> Sequence[tuple[str, str]]:
        """What is done with the pointer in this game, and how."""

    def goals(self, state: State, unit: Unit) -> Sequence[Goal]: ...

    def threat(self, state: State, unit: Unit) -> Threat: ...

    def view(self, state: State, viewer: Unit, target: Unit) -> str:
        """How well one unit sees another: 'in light cover'."""

    def habits(self, state: State) -> Sequence[Habit]: ...

    def summary(self) -> Sequence[Rule]: ...


@dataclass(frozen=True, slots=True)
class Step:
    """A command with all that came of it, up to its end or its next question: one line of a record."""

    command: Command
    events: tuple[Event, ...]
    dice: tuple[Faces, ...] = ()


def resolve(rules: Ruleset, state: State, command: Command, roll: Roller, paused: Sequence[Step] = ()) -> Step:
    """`paused` are the steps from `state` up to a question, which the command then answers.

    A generator cannot be saved, so their command is run again, with the same dice and answers.
    """
    first, *replies = (*(step.command for step in paused), command)
    known = (faces for step in paused for faces in step.dice)
    scene, dice = Scene(state), []
    steps = rules.plan(state, first).resolve(scene)
    with suppress(StopIteration):
        request = next(steps)
        while True:
            if isinstance(request, DiceRequest):
                if (faces := next(known, None)) is None:
                    dice.append(faces := roll(request))
                request = steps.send(faces)
                continue
            turn = scene.state.turn
            scene.emit(Event("ask", question=request, turn=replace(turn, side=request.side)))
            if not replies:
                break
            scene.emit(Event("answer", turn=turn))
            request = steps.send(choice_of(request, replies.pop(0)).name)
    return Step(command, tuple(scene.events[sum(len(step.events) for step in paused) :]), tuple(dice))


def orders_in(rules: Ruleset, state: State) -> Sequence[Order]:
    return answers(state.question) if state.question else rules.orders(state)


def forecast(rules: Ruleset, state: State, command: Command) -> Forecast:
    """Raises Refusal."""
    return Answer(state.question, choice_of(state.question, command)) if state.question else rules.plan(state, command)


def legal(rules: Ruleset, state: State, command: Command) -> Forecast | None:
    try:
        return forecast(rules, state, command)
    except Refusal:
        return None
