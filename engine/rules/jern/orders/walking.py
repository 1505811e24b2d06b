"""Walking, climbing and turning."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event, Motion
from engine.battle.preview import Ghost, Headline, Preview
from engine.battle.ruleset import Scene, Steps
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, along, bearing, capped, inches, path_length, rounded, sub
from engine.board.ground import ground_of
from engine.board.heights import above, building_round, moved_to, roof_under, walked_by
from engine.board.landing import land_at, land_near
from engine.board.paths import Walker, walker
from engine.board.reach import reachable
from engine.board.room import clear_line
from engine.rules.jern import overwatch
from engine.rules.jern.book import Book
from engine.rules.jern.collisions import unaimed
from engine.rules.jern.cover import check_free, view_of
from engine.rules.jern.orders.intent import Act
from engine.rules.jern.scoring import on_objective
from engine.rules.jern.shot import MOVED

SHORTEST = 0.05
# A path cut to length and then rounded may come out this much longer.
SLACK = 0.01
# A pointer further off than this gives only a direction, which keeps the search small on a crowded table.
HORIZON = 18


@lru_cache(maxsize=4)
def _towards(way: Walker, pointer: Point, move: float) -> tuple[Point, ...]:
    """The way to the free spot nearest the pointer, if there is one."""
    horizon = max(HORIZON, 2 * move)
    return way.route_near(add(way.start, capped(sub(pointer, way.start), horizon)), 2 * horizon) or ()


class OnFoot(Act):
    """A move along a path that ends with the unit `there`."""

    aims = "point"
    there: Unit
    path: tuple[Point, ...]

    def views(self) -> tuple[tuple[str, str], ...]:
        there, state = self.there, self.state.supposing(self.there)
        nearest = sorted(state.enemies(there.side), key=there.gap_to)[:5]
        return tuple(
            (f"{each.name}, {view_of(state, there, each, self.house)}", inches(there.gap_to(each))) for each in nearest
        )

    def notes(self) -> Iterator[str]:
        there = self.there
        yield from (
            f"On the {each.name} objective." for each in self.state.table.objectives if on_objective(there, each)
        )
        if not there.elevation and any(
            each.roofed for each in self.ground.pieces_at(there.at, there.radius + self.reach)
        ):
            yield "From there it can Climb, if the roof is low enough."
        if there.elevation:
            yield f"It stands {inches(there.elevation)} up."
        if building_round(self.ground, there.base):
            yield "Inside a building: heavy cover, while it stands."
        yield from overwatch.warnings(self.book, self.state, there)
        yield from filter(None, [self.aim_note()])

    def go(self, scene: Scene, title: str) -> Steps:
        unit, there, path = self.unit, self.there, self.path
        whole = path_length(path) or 1
        track = tuple((round(path_length(path[: n + 1]) / whole, 3), at) for n, at in enumerate(path))
        used = tuple(dict.fromkeys((*unit.used, MOVED)))
        change = Change(self.paid(), None, there.at, there.facing, there.elevation, None, unaimed(unit), used)
        scene.emit(replace(self.event("walk", title, "", change), motions=(Motion(unit.id, track, "walk"),)))
        yield from overwatch.after_moving(self.book, scene, unit.id)


class Walk(OnFoot):
    name, role, label, key = "walk", "walk", "Walk", "w"
    help = "Walk in any number of legs."

    def prepare(self) -> None:
        self.left = self.unit.meters["move"]
        self.detail = f"{inches(self.left)} left"

    @cached_property
    def way(self) -> Walker:
        return walker(walked_by(self.ground, self.unit.base), self.unit.base, self.state.bases(but=self.unit))

    def ready(self) -> None:
        if self.left < SHORTEST:
            raise Refusal("no-move", "No move left")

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
            raise Refusal("too-far", f"No way there within {inches(self.left)}")
        self.path, self.length = tuple(map(rounded, path)), path_length(path)
        if self.length < SHORTEST:
            raise Refusal("no-distance", f"{self.unit.name} is already there")
        there = self.unit.placed(moved_to(self.ground, self.unit.base, self.path[-1]))
        self.there = replace(there, facing=bearing(sub(path[-1], path[-2])))

    def spends(self) -> dict[str, float]:
        return {"move": self.length}

    def preview(self) -> Preview:
        return Preview(
            f"{self.unit.name} walks",
            (Headline(inches(self.length), "to walk", "move"), Headline(inches(self.paid()["move"]), "left after")),
            self.views(),
            notes=tuple(self.notes()),
            spends=self.spends(),
            ghosts=(Ghost(self.unit.id, self.path, self.there.facing, inches(self.length)),),
            standing="Move Distance is published. Sight and cover are house rules.",
        )

    def resolve(self, scene: Scene) -> Steps:
        yield from self.go(scene, f"{self.unit.name} walks {inches(self.length)}")


class Climb(OnFoot):
    name, role, label, key = "climb", "climb", "Climb", "c"
    takes_action, detail = True, "1 action"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        unit = state.units[state.turn.unit or ""]
        near = ground_of(state.table).pieces_at(unit.at, unit.radius + book.house.attacks.melee_reach)
        return [Command(cls.name)] if any(piece.roofed for piece in near) else []

    def prepare(self) -> None:
        self.span = 2 * (self.unit.radius + self.reach)
        self.most = self.unit.height + self.house.terrain.climb
        self.help = f"Climb onto a roof beside it, or down from one: {inches(self.most)} at most. Takes an action."

    def pointed(self, pointer: Point) -> Command:
        unit, others = self.unit, self.state.bases(but=self.unit)
        near = add(unit.at, capped(sub(pointer, unit.at), self.span - self.reach / 2))
        spot = land_near(self.ground, unit.base, near, others, math.inf)
        return super().pointed(spot.at if spot else near)

    def aim(self) -> None:
        unit, point, ground = self.unit, self.point(), self.ground
        spot = land_at(ground, unit.base, point, self.state.bases(but=unit), math.inf)
        roofs = (roof_under(ground, unit.base), spot and roof_under(ground, spot))
        if spot is None or roofs[0] == roofs[1] or math.dist(unit.at, spot.at) > self.span:
            where = "the ground just below its roof's edge" if roofs[0] else "a roof right beside it"
            raise Refusal("no-climb", f"Point at {where}")
        self.rise = spot.elevation - unit.elevation
        stairs = unit.small and all(roof is None or roof.kind == "building" for roof in roofs)
        if abs(self.rise) > self.most and not stairs:
            raise Refusal("too-high", f"That is {inches(abs(self.rise))}; {unit.name} climbs {inches(self.most)}")
        if not clear_line(above(ground, max(spot.elevation, unit.elevation)), unit.at, spot.at):
            raise Refusal("blocked", "Something taller is in the way")
        self.path = (unit.at, spot.at)
        self.there = replace(unit.placed(spot), facing=bearing(sub(spot.at, unit.at)))

    @property
    def deed(self) -> str:
        return f"{self.unit.name} climbs {inches(abs(self.rise))} {'down' if self.rise < 0 else 'up'}"

    def preview(self) -> Preview:
        ghost = Ghost(self.unit.id, self.path, self.there.facing, f"{inches(self.there.elevation)} up")
        return replace(self.rolled_for(self.deed, *self.notes()), rows=self.views(), ghosts=(ghost,))

    def resolve(self, scene: Scene) -> Steps:
        yield from self.go(scene, self.deed)


class Face(Act):
    name, role, label, key = "face", "face", "Turn", "t"
    aims, detail, help = "point", "Free", "Face any way, to guard the rear."

    def aim(self) -> None:
        self.facing = bearing(sub(self.point(), self.unit.at))

    def preview(self) -> Preview:
        note = f"Turning is free. Attacks from the rear half get {self.house.attacks.from_rear:+}."
        return replace(
            self.rolled_for(f"{self.unit.name} turns", note),
            line=(self.unit.at, self.point(), ""),
            ghosts=(Ghost(self.unit.id, (self.unit.at,), self.facing),),
        )

    def events(self) -> list[Event]:
        return [self.event("face", f"{self.unit.name} turns", "", Change(facing=self.facing))]
