"""Moves on foot: along the ground, and up or down a roof."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import ClassVar

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event, Motion
from engine.battle.preview import Ghost, Preview
from engine.battle.state import State, Unit
from engine.battle.wording import listed
from engine.board.geometry import Point, add, along, bearing, capped, path_length, rounded, sub
from engine.board.ground import ground_of
from engine.board.heights import above, building_round, moved_to, roof_under, walked_by
from engine.board.landing import land_at, land_near
from engine.board.paths import Walker, walker
from engine.board.reach import reachable
from engine.board.room import clear_line
from engine.board.values import replace
from engine.rules.skirmish.bearings import check_free, within
from engine.rules.skirmish.book import B, Rulebook
from engine.rules.skirmish.conditions import unaimed
from engine.rules.skirmish.intent import Deed
from engine.rules.skirmish.scoring import on_objective

SHORTEST = 0.05
# A path cut to length and then rounded may come out this much longer.
SLACK = 0.01
# A pointer further off than this gives only a direction, which keeps the search small on a crowded table.
HORIZON = 18


@lru_cache(maxsize=4)
def _towards(way: Walker, pointer: Point, move: float) -> tuple[Point, ...]:
    """The way to the free spot nearest the pointer, if there is one."""
    horizon = max(HORIZON, 2 * move)
    return way.route_towards(add(way.start, capped(sub(pointer, way.start), horizon)), move, 2 * horizon) or ()


class Afoot(Deed[B]):
    """A move along a path that ends with the unit `there`."""

    aims = "point"
    there: Unit
    path: tuple[Point, ...]
    mark: ClassVar[str]
    """For the list of what the unit has used."""

    def arrival(self) -> Unit:
        return replace(self.having_paid(self.there), conditions=unaimed(self.there), used=self._used())

    def _used(self) -> tuple[str, ...]:
        used = self.unit.used
        return used if self.mark in used else (*used, self.mark)

    def views(self) -> tuple[tuple[str, str], ...]:
        there, state = self.there, self.state.supposing(self.there)
        nearest = sorted(state.enemies(there.side), key=there.gap_to)[:5]
        return tuple(
            (f"{each.name}, {self.book.view(state, there, each)}", state.table.told(there.gap_to(each)))
            for each in nearest
        )

    def notes(self) -> Iterator[str]:
        there, table = self.there, self.state.table
        yield from (f"On the {each.name} objective." for each in table.objectives if on_objective(there, each))
        if near := [each.name for each in self.state.enemies(there.side) if within(there, each, self.reach)]:
            yield f"In reach of {listed(near)}."
        if not there.elevation and roof_in_reach(self.book, self.state, there):
            yield "From there it can Climb, if the roof is low enough."
        if there.elevation:
            yield f"It stands {table.told(there.elevation)} up."
        if building_round(self.ground, there.base):
            yield "Inside a building, which hides half of it."
        yield from filter(None, [self.aim_note()])

    def moved(self, title: str) -> Event:
        unit, there, path = self.unit, self.there, self.path
        whole = path_length(path) or 1
        track = tuple((round(path_length(path[: n + 1]) / whole, 3), at) for n, at in enumerate(path))
        change = Change(self.paid(), None, there.at, there.facing, there.elevation, None, unaimed(unit), self._used())
        return replace(self.event("walk", title, "", change), motions=(Motion(unit.id, track, "walk"),))


def roof_in_reach(book: Rulebook, state: State, unit: Unit) -> bool:
    return any(piece.roofed for piece in ground_of(state.table).pieces_at(unit.at, unit.radius + book.reach(state)))


class Walking(Afoot[B]):
    role = "walk"
    length = 0.0

    @cached_property
    def way(self) -> Walker:
        return walker(walked_by(self.ground, self.unit.base), self.unit.base, self.state.bases(but=self.unit))

    def area(self) -> Sequence[Sequence[Point]]:
        return reachable(self.way, self.left)

    def route(self, pointer: Point) -> Sequence[Point]:
        return _towards(self.way, pointer, self.left)

    def pointed(self, pointer: Point) -> Command:
        return super().pointed(along(self.route(pointer) or (pointer,), self.left))

    def aim(self) -> None:
        point = self.point()
        check_free(self.way.room, point)
        path = self.way.route(point, self.left + SLACK)
        if path is None:
            raise Refusal("too-far", f"No way there within {self.state.table.told(self.left)}")
        self.path, self.length = tuple(map(rounded, path)), path_length(path)
        if self.length < SHORTEST:
            raise Refusal("no-distance", f"{self.unit.name} is already there")
        there = self.unit.placed(moved_to(self.ground, self.unit.base, self.path[-1]))
        self.there = replace(there, facing=bearing(sub(path[-1], path[-2])))

    def ghost(self) -> Ghost:
        return Ghost(self.unit.id, self.path, self.there.facing, self.state.table.told(self.length))


class Climbing(Afoot[B]):
    name, role, label, key = "climb", "climb", "Climb", "c"
    most: float
    """The highest that it may climb, in inches."""

    @classmethod
    def offered(cls, book: B, state: State) -> Iterable[Command]:
        return [Command(cls.name)] if roof_in_reach(book, state, state.acting) else []

    @property
    def span(self) -> float:
        return 2 * (self.unit.radius + self.reach)

    def pointed(self, pointer: Point) -> Command:
        unit, others = self.unit, self.state.bases(but=self.unit)
        near = add(unit.at, capped(sub(pointer, unit.at), self.span - self.reach / 2))
        spot = land_near(self.ground, unit.base, near, others, math.inf)
        return super().pointed(spot.at if spot else near)

    def aim(self) -> None:
        unit, point, ground = self.unit, self.point(), self.ground
        spot = land_at(ground, unit.base, point, self.state.bases(but=unit), math.inf)
        roofs = (roof_under(ground, unit.base), roof_under(ground, spot) if spot else None)
        if spot is None or roofs[0] == roofs[1] or math.dist(unit.at, spot.at) > self.span:
            where = "the ground just below its roof's edge" if roofs[0] else "a roof right beside it"
            raise Refusal("no-climb", f"Point at {where}")
        self.rise = spot.elevation - unit.elevation
        stairs = unit.small and all(roof is None or roof.kind == "building" for roof in roofs)
        if abs(self.rise) > self.most and not stairs:
            told = self.state.table.told
            raise Refusal("too-high", f"That is {told(abs(self.rise))}; {unit.name} climbs {told(self.most)}")
        if not clear_line(above(ground, max(spot.elevation, unit.elevation)), unit.at, spot.at):
            raise Refusal("blocked", "Something taller is in the way")
        self.path = (unit.at, spot.at)
        self.there = replace(unit.placed(spot), facing=bearing(sub(spot.at, unit.at)))

    @property
    def deed(self) -> str:
        way = "down" if self.rise < 0 else "up"
        return f"{self.unit.name} climbs {self.state.table.told(abs(self.rise))} {way}"

    def preview(self) -> Preview:
        ghost = Ghost(self.unit.id, self.path, self.there.facing, f"{self.state.table.told(self.there.elevation)} up")
        return replace(self.described(self.deed, *self.notes()), rows=self.views(), ghosts=(ghost,))
