"""Putting units on the table."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.preview import Ghost, Preview
from engine.battle.state import State, Status
from engine.battle.wording import listed
from engine.board.geometry import Point, bearing, rounded, sub
from engine.board.ground import Ground
from engine.board.heights import hill_at, walked_by
from engine.board.regions import is_walled_in
from engine.board.room import Room, centres_in, closest_in, holds, widened
from engine.board.table import Base
from engine.board.values import replace
from engine.rules.skirmish.bearings import check_free
from engine.rules.skirmish.book import B, Rulebook
from engine.rules.skirmish.intent import Intent
from engine.rules.skirmish.scoring import own_zone
from engine.rules.skirmish.turns import DEPLOY, after_deploying, waiting


@lru_cache(maxsize=8)
def _with_room(ground: Ground, zone: tuple[Point, ...], radius: float, bases: tuple[Base, ...]) -> tuple[Point, ...]:
    """A zone that is full grows a base at a time, so that deployment can always be finished."""
    room, outline, table = Room(ground, radius, bases), zone, ground.table
    for steps in range(1, int(max(table.width, table.depth) / radius)):
        if next(room.spots_in(outline), None):
            break
        outline = widened(zone, 2 * radius * steps)
    return outline


class Chosen(Intent[B]):
    """A command about one of the side's own units."""

    status: Status

    @classmethod
    def offered(cls, book: B, state: State) -> Iterable[Command]:
        return (Command(cls.name, unit.id) for unit in waiting(state, state.turn.side, cls.status))

    def prepare(self) -> None:
        side = self.state.turn.side
        units = {unit.id: unit for unit in waiting(self.state, side, self.status)}
        if self.command.target not in units:
            raise Refusal("not-yours", f"Choose one of {side}'s units that has yet to {self.name}")
        self.unit = units[self.command.target]
        self.label = self.unit.name
        self.detail = listed(name for name, _ in self.unit.profile.gear) or "Bare fists"

    def gear(self) -> Iterator[str]:
        return (f"{name}: {text}" for name, text in self.unit.profile.gear)


class Deploy(Chosen[Rulebook]):
    name, phase, role, status = "deploy", DEPLOY, "deploy", "reserve"
    aims, topic = "point", "Deployment"

    def zone(self) -> tuple[Point, ...]:
        outline = own_zone(self.state, self.unit.side).outline
        return _with_room(self.ground, outline, self.unit.radius, self.state.bases())

    def area(self) -> Sequence[Sequence[Point]]:
        return [self.zone()]

    def pointed(self, pointer: Point) -> Command:
        pointer = closest_in(centres_in(self.zone(), self.unit.radius), pointer)
        pointer = Room(self.ground, self.unit.radius, self.state.bases()).nearest(pointer) or pointer
        return replace(self.command, point=rounded(pointer))

    def aim(self) -> None:
        state, unit, point = self.state, self.unit, self.point()
        if not holds(self.zone(), point, unit.radius):
            raise Refusal("outside-zone", f"The whole base must be inside {unit.side}'s zone")
        check_free(Room(self.ground, unit.radius, state.bases()), point)
        self.facing = round(bearing(sub(state.table.centre, point)), 1)

    def preview(self) -> Preview:
        unit, point = self.unit, self.point()
        shut = is_walled_in(walked_by(self.ground, replace(unit.base, at=point)), self.zone(), point, unit.radius)
        how = "It would be walled in there, with no way to walk out." if shut else "Click to place it."
        return Preview(
            f"Deploy {unit.name}",
            notes=(f"{how} Sides take turns, a unit at a time.", *self.gear()),
            ghosts=(Ghost(unit.id, (point,), self.facing, "Walled in!" if shut else unit.name),),
            standing="Deployment is a house rule.",
        )

    def events(self) -> list[Event]:
        unit, point = self.unit, self.point()
        turn = after_deploying(self.state.supposing(replace(unit, status="ready")), unit.side)
        change = Change(status="ready", at=point, facing=self.facing, elevation=hill_at(self.ground, point))
        return [Event("deploy", f"{unit.name} deploys", "", unit.side, unit.id, units={unit.id: change}, turn=turn)]
