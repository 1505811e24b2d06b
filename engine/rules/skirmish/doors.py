"""Doors in reach."""

from collections.abc import Iterable

from engine.battle.commands import Command, Refusal
from engine.battle.events import Event
from engine.battle.preview import Preview
from engine.battle.state import State
from engine.board.ground import ground_of
from engine.board.room import TOUCH
from engine.board.table import Terrain
from engine.board.values import replace
from engine.rules.skirmish.book import B, Rulebook
from engine.rules.skirmish.intent import Deed


def doors_in_reach(book: Rulebook, state: State) -> list[Terrain]:
    unit, ground = state.acting, ground_of(state.table)
    near = ground.pieces_at(unit.at, unit.radius + book.reach(state)) if ground.has_doors else ()
    return [piece for piece in near if piece.kind == "door"]


class AtDoor(Deed[B]):
    role, topic = "support", "Doors"

    def prepare(self) -> None:
        super().prepare()
        doors = [door for door in doors_in_reach(self.book, self.state) if door.id == self.command.piece]
        if not doors:
            raise Refusal("no-door", "There is no such door in reach")
        self.door = doors[0]


class Door(AtDoor[B]):
    name, detail = "door", "Free"

    @classmethod
    def offered(cls, book: B, state: State) -> Iterable[Command]:
        return (Command(cls.name, piece=door.id) for door in doors_in_reach(book, state))

    def prepare(self) -> None:
        super().prepare()
        self.label = "Close door" if self.door.open else "Open door"

    def ready(self) -> None:
        super().ready()
        if self.door.locked:
            raise Refusal("locked", "Locked")
        for unit in self.state.present() if self.door.open else ():
            if self.door in self.ground.pieces_at(unit.at, unit.radius - TOUCH):
                raise Refusal("occupied", f"{unit.name} is in the doorway")

    def promise(self) -> float:
        return 0 if self.door.open else 1

    def preview(self) -> Preview:
        note = "A closed door stops movement and sight."
        return replace(self.described(self.label, note), outline=self.door.outline)

    def events(self) -> list[Event]:
        unit, door = self.unit, replace(self.door, open=not self.door.open)
        title = f"{unit.name} {'opens' if door.open else 'closes'} a door"
        return [Event("door", title, "", unit.side, unit.id, terrain=(door,))]
