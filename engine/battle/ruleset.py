"""What a game must provide to be played on this table."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from engine.battle.advice import Goal, Habit, Rule, Threat
from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order, Preview, Role
from engine.battle.questions import Answer, answers, choice_of
from engine.battle.reckoning import Reckoner
from engine.battle.scene import Scene
from engine.battle.state import Question, Recruit, State, Unit
from engine.battle.throws import DiceRequest, Modifier, Roll
from engine.board.geometry import Point
from engine.board.table import Terrain

T = TypeVar("T")
Asking = Generator[DiceRequest | Question, Any, T]
"""A rule at work. It yields a DiceRequest and is sent a Roll, or a Question and is sent the name of a choice."""
Steps = Asking[None]


class Forecast(Protocol):
    def preview(self) -> Preview: ...

    def harm(self) -> Mapping[str, float]:
        """The mean damage to each unit."""

    def promise(self) -> float:
        """What it is worth to its side apart from damage, roughly, in points of damage."""

    def arrival(self) -> Unit | None:
        """The unit as a move, a passed flight, a Brake or an Aim would leave it."""


class Plan(Forecast, Protocol):
    """A legal command, worked out as far as the dice. Preview, bots and resolution all read the same plan."""

    def resolve(self, scene: Scene) -> Steps: ...


class Rules(Protocol):
    """Any game: all that the history, the record and `verify` need."""

    def admit(self, state: State) -> None:
        """Raises ValueError unless it has a sheet for every unit in a state that was read from a file."""

    def carry_out(self, scene: Scene, command: Command) -> Steps:
        """An order, or a ruling that not every game has. Raises Refusal."""

    def settle(self, scene: Scene) -> Steps:
        """All that follows from a ruling: wrecks, a victory, or the turn passing on."""

    def spotted(self, state: State) -> Iterable[tuple[Unit, str]]:
        """The hidden units that can stay so no longer, and why."""

    def summary(self) -> Sequence[Rule]: ...


class Ruleset(Rules, Protocol):
    """A game that has a board."""

    def prompt(self, state: State) -> str:
        """What the side to play is asked to do, to follow its name: 'to deploy'."""

    def orders(self, state: State) -> Sequence[Order]: ...

    def options(self, state: State, role: Role) -> Sequence[Order]:
        """The orders of one role that are open, without their words."""

    def reckoner(self, state: State) -> Reckoner: ...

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

    def conditions(self, state: State, unit: Unit) -> Sequence[str]:
        """Those that a referee might give it."""

    def checks(self, state: State, unit: Unit) -> Mapping[str, tuple[Modifier, ...]]:
        """What it can be called on to roll against."""

    def check(self, label: str, side: str, modifiers: tuple[Modifier, ...], unit: str | None) -> Asking[Roll]: ...

    def put_out(self, scene: Scene, unit: Unit) -> Steps: ...

    def recruited(self, state: State, recruit: Recruit) -> Sequence[Unit]:
        """The one that goes on the table, then its riders. Raises Refusal."""

    def built(self, piece: Terrain) -> Terrain:
        """New terrain, as tough as this game makes its kind."""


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
