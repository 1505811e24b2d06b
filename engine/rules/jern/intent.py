"""What the plans for all of Jern's commands share."""

from collections.abc import Mapping
from typing import ClassVar

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.preview import Preview
from engine.battle.ruleset import Scene, Steps
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.board.ground import ground_of
from engine.rules.jern.book import AIMED, Book

DEPLOY, INITIATIVE, CHOOSE, PICK, ACT = "deploy", "initiative", "choose", "pick", "act"


class Intent:
    """A command being worked out. `ready` checks what the button can know; `aim` checks the rest."""

    phase: ClassVar[str]

    def __init__(self, book: Book, state: State, command: Command) -> None:
        self.book, self.state, self.command = book, state, command
        self.house = book.house
        self.ground = ground_of(state.table)

    def ready(self) -> None:
        """Raises Refusal."""

    def aim(self) -> None:
        """Raises Refusal."""

    def preview(self) -> Preview:
        raise NotImplementedError

    def harm(self) -> Mapping[str, float]:
        return {}

    def events(self) -> list[Event]:
        """All that comes of a command that rolls no dice."""
        raise NotImplementedError

    def resolve(self, scene: Scene) -> Steps:
        for event in self.events():
            scene.emit(event)
        yield from ()

    def point(self) -> Point:
        if self.command.point is None:
            raise Refusal("no-place", "Choose a place on the table")
        return self.command.point


class Act(Intent):
    """Something that the active unit does."""

    phase = ACT
    draw = 0
    takes_action = False

    def __init__(self, book: Book, state: State, command: Command) -> None:
        super().__init__(book, state, command)
        self.unit: Unit = state.units[state.turn.unit or ""]
        self.crewed = book.crewed(state, self.unit)
        self.sheet = self.crewed.sheet

    def ready(self) -> None:
        meters = self.unit.meters
        if self.takes_action and meters["actions"] < 1:
            raise Refusal("no-actions", "No actions left")
        if meters["pool"] < self.draw:
            raise Refusal("no-power", f"Needs {self.draw} Power; {meters['pool']:g} left")

    def spends(self) -> dict[str, float]:
        return {"pool": self.draw, "actions": int(self.takes_action)}

    def paid(self) -> dict[str, float]:
        meters = self.unit.meters
        return {name: max(0.0, round(meters[name] - cost, 2)) for name, cost in self.spends().items() if cost}

    def enemy(self) -> Unit:
        for enemy in self.state.enemies(self.unit.side):
            if enemy.id == self.command.target:
                return enemy
        raise Refusal("no-target", "Choose an enemy that is still standing")

    def event(self, kind: str, title: str, detail: str, change: Change) -> Event:
        unit = self.unit
        return Event(kind, title, detail, unit.side, unit.id, units={unit.id: change})


def unaimed(unit: Unit) -> tuple[str, ...]:
    return tuple(condition for condition in unit.conditions if condition != AIMED)


def aim_note(unit: Unit) -> tuple[str, ...]:
    return ("Moving loses the Aim.",) if AIMED in unit.conditions else ()
