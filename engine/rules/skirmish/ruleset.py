"""A Ruleset made of a book and a list of orders."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from engine.battle.advice import Goal, Habit
from engine.battle.commands import Command, Refusal
from engine.battle.events import Event
from engine.battle.ordering import on_the_board
from engine.battle.preview import Order, Role
from engine.battle.ruleset import Ruleset, Steps
from engine.battle.scene import Scene
from engine.battle.state import Recruit, State, Unit
from engine.board.geometry import Point
from engine.board.table import Table, Terrain
from engine.rules.skirmish import scoring, spotting
from engine.rules.skirmish.book import B
from engine.rules.skirmish.goals import mission_goals
from engine.rules.skirmish.habits import habits
from engine.rules.skirmish.intent import Intent
from engine.rules.skirmish.turns import ACT, DEPLOY, INITIATIVE, after_deploying, waiting

Orders = tuple[type[Intent[Any]], ...]


class Skirmish(ABC, Generic[B]):
    REVISION: ClassVar[int]
    ORDERS: ClassVar[Orders]
    """In the order of their buttons."""
    PROMPTS: ClassVar[Mapping[str, str]] = {DEPLOY: "to deploy", INITIATIVE: "to roll initiative", ACT: "to act"}

    def __init__(self, book: B, start: State) -> None:
        """Raises ValueError unless the book is the one for that battle."""
        zones = {zone.name for zone in start.table.zones}
        if not all(side.zone in zones and start.force(side.name) for side in start.sides) or not book.matches(start):
            raise ValueError("the sides, the units and the sheets do not match")
        self.book, self.intents = book, {intent.name: intent for intent in self.ORDERS}
        self._recruits: tuple[Recruit, ...] = ()
        self._book = book
        self._timely: dict[object, list[type[Intent[Any]]]] = {}
        self._planned: Intent[B] | None = None

    def book_at(self, state: State) -> B:
        """With the sheets of any units that the referee has added."""
        if state.recruits is not self._recruits:
            book = self.book
            for recruit in state.recruits:
                book, _ = self.joined(book, state.table, recruit)
            self._recruits, self._book = state.recruits, book
        return self._book

    @abstractmethod
    def joined(self, book: B, table: Table, recruit: Recruit) -> tuple[B, Sequence[Unit]]:
        """Raises ValueError or Refusal."""

    def admit(self, state: State) -> None:
        if state.story or state.units.keys() != self.book_at(state).sheets.keys():
            raise ValueError("the units and the sheets do not match")

    def carry_out(self: Ruleset, scene: Scene, command: Command) -> Steps:
        return on_the_board(self, scene, command)

    def recruited(self, state: State, recruit: Recruit) -> Sequence[Unit]:
        try:
            return self.joined(self.book_at(state), state.table, recruit)[1]
        except ValueError as error:
            raise Refusal("no-sheet", "That is not a unit of this game") from error

    def built(self, piece: Terrain) -> Terrain:
        return piece

    def spotted(self, state: State) -> Iterable[tuple[Unit, str]]:
        return spotting.spotted(self.book_at(state), state)

    def settle(self, scene: Scene) -> Steps:
        state = scene.state
        if state.turn.round:
            yield from self.settle_fight(self.book_at(state), scene)
        elif not waiting(state, state.turn.side, "reserve"):
            scene.emit(Event("turn", turn=after_deploying(state, state.turn.side)))

    @abstractmethod
    def settle_fight(self, book: B, scene: Scene) -> Steps: ...

    def prompt(self, state: State) -> str:
        if question := state.question:
            return "to roll" if question.dice else "to hear a ruling" if question.ruling else "to react"
        return self.PROMPTS.get(state.turn.phase, "")

    def plan(self, state: State, command: Command) -> Intent[B]:
        # What is looked at last is usually what is then done.
        if self._planned and self._planned.state is state and self._planned.command == command:
            return self._planned
        intent = self._intent(state, command)
        intent.check_measured()
        intent.ready()
        intent.aim()
        self._planned = intent
        return intent

    def orders(self, state: State) -> Sequence[Order]:
        now = (intent for intent in self.ORDERS if _is_time_for(intent, state))
        book = self.book_at(state)
        return [intent(book, state, each).order() for intent in now for each in intent.offered(book, state)]

    def options(self, state: State, role: Role) -> Sequence[Order]:
        book, found = self.book_at(state), []
        if (key := (role, state.turn.phase, bool(state.turn.unit), bool(state.question))) not in self._timely:
            self._timely[key] = [each for each in self.ORDERS if each.role == role and _is_time_for(each, state)]
        for intent in self._timely[key]:
            for command in intent.offered(book, state) if intent.has_a_use(state) else ():
                if order := intent(book, state, command).option():
                    found.append(order)
        return found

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
        return scoring.holder(self.book_at(state), state, state.table.objectives[objective])

    def situation(self, state: State) -> Sequence[tuple[str, str]]:
        return [
            (f"{each.name} {'terminal' if each.terminal else 'objective'}", self.holder(state, number) or "nobody")
            for number, each in enumerate(state.table.objectives[:6] if state.turn.round else ())
        ]

    def goals(self, state: State, unit: Unit) -> Sequence[Goal]:
        return list(mission_goals(self.book_at(state), state, unit))

    def view(self, state: State, viewer: Unit, target: Unit) -> str:
        return self.book_at(state).view(state, viewer, target)

    def habits(self, state: State) -> Sequence[Habit]:
        return list(habits(self.book_at(state), state))

    def _intent(self, state: State, command: Command) -> Intent[B]:
        if state.outcome:
            raise Refusal("over", "The battle is over")
        if command.name not in self.intents:
            raise Refusal("unknown", f"There is no order called '{command.name}'")
        if not _is_time_for(self.intents[command.name], state):
            raise Refusal("not-now", f"Not now: {state.turn.side} has {self.prompt(state)}")
        return self.intents[command.name](self.book_at(state), state, command)


def _is_time_for(intent: type[Intent[Any]], state: State) -> bool:
    return (
        intent.phase in (None, state.turn.phase)
        and (state.turn.phase == ACT) == bool(state.turn.unit)
        and not state.question
    )
