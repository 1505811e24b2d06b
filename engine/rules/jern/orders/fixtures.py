"""Doors and terminals."""

from collections.abc import Iterable
from dataclasses import replace

from engine.battle.commands import Command, Refusal
from engine.battle.events import Call, Event, Modifier
from engine.battle.odds import percent
from engine.battle.preview import Headline, Preview
from engine.battle.ruleset import Scene, Steps
from engine.battle.state import State
from engine.board.geometry import inches
from engine.board.ground import ground_of, middle_of
from engine.board.room import TOUCH
from engine.board.table import Terrain
from engine.rules.jern import effects, rolls
from engine.rules.jern.book import Book
from engine.rules.jern.goals import wanted_terminals
from engine.rules.jern.orders.intent import Act, Maneuver
from engine.rules.jern.scoring import on_objective


def _doors_in_reach(book: Book, state: State) -> list[Terrain]:
    unit = state.units[state.turn.unit or ""]
    near = ground_of(state.table).pieces_at(unit.at, unit.radius + book.house.attacks.melee_reach)
    return [piece for piece in near if piece.kind == "door"]


class AtDoor(Act):
    role, topic = "support", "Doors"

    def prepare(self) -> None:
        super().prepare()
        doors = [door for door in _doors_in_reach(self.book, self.state) if door.id == self.command.piece]
        if not doors:
            raise Refusal("no-door", "There is no such door in reach")
        self.door = doors[0]


class Door(AtDoor):
    name, detail = "door", "Free"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        return (Command(cls.name, piece=door.id) for door in _doors_in_reach(book, state))

    def prepare(self) -> None:
        super().prepare()
        self.label = "Close door" if self.door.open else "Open door"
        self.help = "A locked door must be picked or broken down." * self.door.locked

    def ready(self) -> None:
        if self.door.locked:
            raise Refusal("locked", "Locked")
        for unit in self.state.present() if self.door.open else ():
            if self.door in self.ground.pieces_at(unit.at, unit.radius - TOUCH):
                raise Refusal("occupied", f"{unit.name} is in the doorway")

    def promise(self) -> float:
        return 0 if self.door.open else 1

    def preview(self) -> Preview:
        note = "It takes no action. A closed door stops walks, flights and sight."
        return replace(self.rolled_for(self.label, note), outline=self.door.outline)

    def events(self) -> list[Event]:
        unit, door = self.unit, replace(self.door, open=not self.door.open)
        return [
            Event(
                "door",
                f"{unit.name} {'opens' if door.open else 'closes'} a door",
                "",
                unit.side,
                unit.id,
                terrain=(door,),
            )
        ]


class PickLock(AtDoor, Maneuver[effects.Switch]):
    name, use = "pick lock", "lockpick"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        commands = list(super().offered(book, state))
        doors = [door for door in _doors_in_reach(book, state) if door.locked] if commands else []
        return [replace(command, piece=door.id) for command in commands for door in doors]

    def ready(self) -> None:
        if not self.door.locked:
            raise Refusal("not-locked", "It is not locked")
        super().ready()

    def promise(self) -> float:
        return 4 * self.chance

    def preview(self) -> Preview:
        return replace(
            self.rolled_for(f"{self.unit.name} picks the lock", "The door opens, and stays unlocked."),
            headlines=(Headline(percent(self.chance), "to open it", "good"),),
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
        unit = state.units[state.turn.unit or ""]
        if not book.mission.scores.hack or book.kind(unit) == "drone":
            return []
        return [] if cls is Hack and book.crewed(state, unit).with_use("hack") else super().offered(book, state)

    def prepare(self) -> None:
        super().prepare()
        self.modifiers = self._test()
        self.detail = rolls.in_brief(self.modifiers)

    def _test(self) -> tuple[Modifier, ...]:
        return self.crewed.test("systems", ("Hack", self.house.pilots.hack_bonus), roll="hack")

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
            self.rolled_for(f"Hack {self.terminal.name}", note),
            headlines=(Headline(percent(self.chance), "to hack it", "good"),),
            line=(self.unit.at, self.terminal.at, ""),
        )

    def resolve(self, scene: Scene) -> Steps:
        unit, terminal = self.unit, self.terminal
        if (
            yield from self.attempt(
                scene, f"{unit.name} tries to hack {terminal.name}", (f"it is {unit.side}'s", "locked out")
            )
        ):
            owned = replace(terminal, owner=self.state.team_of(unit))
            objectives = tuple(owned if each is terminal else each for each in self.state.table.objectives)
            scene.emit(Event("hack", objectives=objectives, calls=(Call(terminal.at, "Hacked", "good"),)))


class RemoteHack(Hack, Maneuver[effects.Hack]):
    name, use, key = "remote hack", "hack", ""

    def _test(self) -> tuple[Modifier, ...]:
        return self.crewed.activation(self.item, "hack") or super()._test()

    def check_able(self) -> None:
        self.range = self.effect.range * self.crewed.scale
