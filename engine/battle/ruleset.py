"""What a game must provide to be played on this table."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.battle.commands import Command, Refusal
from engine.battle.dice import DiceRequest
from engine.battle.events import Event, Faces, apply
from engine.battle.preview import Order, Preview
from engine.battle.state import State
from engine.board.geometry import Point

Steps = Generator[DiceRequest, Faces, None]
"""A rule at work. It yields a request whenever it needs an answer."""


class Scene:
    """The state as one command changes it, and the events that did so."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)


class Plan(Protocol):
    """A legal command, worked out as far as the dice. Preview, bots and resolution all read the same plan."""

    def preview(self) -> Preview: ...

    def harm(self) -> Mapping[str, float]:
        """The mean damage to each unit."""

    def resolve(self, scene: Scene) -> Steps: ...


@dataclass(frozen=True, slots=True)
class Rule:
    topic: str
    text: str
    standing: str


class Ruleset(Protocol):
    def prompt(self, state: State) -> str:
        """What the side to play is asked to do, to follow its name: 'to deploy'."""

    def orders(self, state: State) -> Sequence[Order]: ...

    def aimed(self, state: State, order: Order, pointer: Point) -> Command:
        """The order's command, for the legal place nearest to the pointer."""

    def route(self, state: State, order: Order, pointer: Point) -> Sequence[Point]:
        """The whole way towards the pointer, of which the order may go only a part."""

    def area(self, state: State, order: Order) -> Sequence[Sequence[Point]]:
        """Where the order can take a unit: an outline, then its holes."""

    def plan(self, state: State, command: Command) -> Plan:
        """Raises Refusal."""

    def holder(self, state: State, objective: int) -> str | None:
        """The side that would score the objective now."""

    def summary(self) -> Sequence[Rule]: ...


@dataclass(frozen=True, slots=True)
class Step:
    """A command with all that came of it: one line of a record."""

    command: Command
    events: tuple[Event, ...]
    dice: tuple[Faces, ...] = ()


def resolve(rules: Ruleset, state: State, command: Command, answer: Callable[[DiceRequest], Faces]) -> Step:
    scene, dice = Scene(state), []
    steps = rules.plan(state, command).resolve(scene)
    try:
        request = next(steps)
        while True:
            dice.append(answer(request))
            request = steps.send(dice[-1])
    except StopIteration:
        return Step(command, tuple(scene.events), tuple(dice))


def legal(rules: Ruleset, state: State, command: Command) -> Plan | None:
    try:
        return rules.plan(state, command)
    except Refusal:
        return None
