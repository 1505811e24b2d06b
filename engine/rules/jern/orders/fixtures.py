"""Locks and terminals."""

from collections.abc import Iterable

from engine.battle.commands import Command, Refusal
from engine.battle.events import Call, Event
from engine.battle.preview import Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State
from engine.battle.throws import Modifier
from engine.board.geometry import inches
from engine.board.ground import middle_of
from engine.board.values import replace
from engine.rules.jern import effects, rolls
from engine.rules.jern.book import Book
from engine.rules.jern.orders.intent import Act, Maneuver
from engine.rules.skirmish.doors import AtDoor, Door, doors_in_reach
from engine.rules.skirmish.goals import wanted_terminals
from engine.rules.skirmish.scoring import on_objective


class UseDoor(Door[Book], Act):
    """As an Act, so that a unit that is held cannot."""


class PickLock(AtDoor[Book], Maneuver[effects.Switch]):
    name, use = "pick lock", "lockpick"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        commands = list(super().offered(book, state))
        doors = [door for door in doors_in_reach(book, state) if door.locked] if commands else []
        return [replace(command, piece=door.id) for command in commands for door in doors]

    def ready(self) -> None:
        if not self.door.locked:
            raise Refusal("not-locked", "It is not locked")
        super().ready()

    def promise(self) -> float:
        return 4 * self.chance

    def preview(self) -> Preview:
        return replace(
            self.described(f"{self.unit.name} picks the lock", "The door opens, and stays unlocked."),
            headlines=(self.headline("to open it"),),
            outline=self.door.outline,
        )

    def resolve(self, scene: Scene) -> Steps:
        if (yield from self.attempt(scene, f"{self.unit.name} picks a lock", ("the door opens", "it holds"))):
            door = replace(self.door, open=True, locked=False)
            scene.emit(Event("door", terrain=(door,), calls=(Call(middle_of(door), "Open", "good"),)))


class Hack(Act):
    name, role, label, key, topic = "hack", "support", "Hack", "h", "Hacking"
    takes_action, range = True, 0.0
    help = "A Pilot on foot, touching a terminal's ring, makes it the team's until an enemy hacks it back."

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        unit = state.acting
        if not book.mission.scores.hack or book.kind(unit) == "drone":
            return []
        return [] if cls is Hack and book.crewed(state, unit).with_use("hack") else super().offered(book, state)

    def prepare(self) -> None:
        super().prepare()
        self.modifiers = self._test()
        self.detail = rolls.in_brief(self.modifiers)

    def _test(self) -> tuple[Modifier, ...]:
        return self.crewed.hack_test

    def check_able(self) -> None:
        if self.book.kind(self.unit) != "pilot":
            raise Refusal("not-on-foot", "Dismount first")

    def ready(self) -> None:
        self.check_able()
        near = [each for each in wanted_terminals(self.state, self.unit) if on_objective(self.unit, each, self.range)]
        if not near and any(on_objective(self.unit, each, self.range) for each in self.state.table.objectives):
            raise Refusal("no-terminal", "Already ours")
        if not near:
            raise Refusal("no-terminal", f"None within {inches(self.range)}" if self.range else "Not in a ring")
        self.terminal = near[0]
        super().ready()

    def promise(self) -> float:
        return 15 * self.chance

    def preview(self) -> Preview:
        note = f"It scores for {self.unit.side} each round, until an enemy hacks it back."
        return replace(
            self.described(f"Hack {self.terminal.name}", note),
            headlines=(self.headline("to hack it"),),
            line=(self.unit.at, self.terminal.at, ""),
        )

    def resolve(self, scene: Scene) -> Steps:
        unit, terminal = self.unit, self.terminal
        title = f"{unit.name} tries to hack {terminal.name}"
        if (yield from self.attempt(scene, title, (f"it is {unit.side}'s", "locked out"))):
            owned = replace(terminal, owner=self.state.team_of(unit))
            objectives = tuple(owned if each is terminal else each for each in self.state.table.objectives)
            scene.emit(Event("hack", objectives=objectives, calls=(Call(terminal.at, "Hacked", "good"),)))


class RemoteHack(Hack, Maneuver[effects.Hack]):
    name, use, key = "remote hack", "hack", ""

    def _test(self) -> tuple[Modifier, ...]:
        return self.crewed.activation(self.item, "hack") or super()._test()

    def check_able(self) -> None:
        self.range = self.effect.range * self.crewed.scale
