"""Walking and turning."""

from dataclasses import replace
from functools import lru_cache

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event, Motion
from engine.battle.preview import Ghost, Headline, Preview
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, bearing, capped, inches, path_length, rounded, sub
from engine.board.ground import ground_of
from engine.board.paths import Walker, walker
from engine.rules.jern.cover import cover_of, sight_of
from engine.rules.jern.intent import Act, aim_note, unaimed
from engine.rules.jern.rounds import check_free, on_objective

SHORTEST = 0.05
# A path cut to length and then rounded may come out this much longer.
SLACK = 0.01
# A pointer further off than this gives only a direction, which keeps the search small on a crowded table.
HORIZON = 18


def walker_for(state: State, unit: Unit) -> Walker:
    return walker(ground_of(state.table), unit.base, state.bases(but=unit))


@lru_cache(maxsize=4)
def towards(way: Walker, pointer: Point, move: float) -> tuple[Point, ...]:
    """The way to the free spot nearest the pointer, if there is one."""
    horizon = max(HORIZON, 2 * move)
    return way.route_near(add(way.start, capped(sub(pointer, way.start), horizon)), 2 * horizon) or ()


class Walk(Act):
    def ready(self) -> None:
        if self.unit.meters["move"] < SHORTEST:
            raise Refusal("no-move", "No move left")

    def aim(self) -> None:
        way, left, point = walker_for(self.state, self.unit), self.unit.meters["move"], self.point()
        check_free(way.room, point)
        path = way.route(point, left + SLACK)
        if path is None:
            raise Refusal("too-far", f"No way there within {inches(left)}")
        self.path, self.length = tuple(map(rounded, path)), path_length(path)
        if self.length < SHORTEST:
            raise Refusal("no-distance", f"{self.unit.name} is already there")
        self.facing = bearing(sub(path[-1], path[-2]))

    def spends(self) -> dict[str, float]:
        return {"move": self.length}

    def preview(self) -> Preview:
        there = replace(self.unit, at=self.point())
        state = self.state.supposing(there)
        rows = []
        for enemy in sorted(state.enemies(there.side), key=there.gap_to)[:5]:
            seen = sight_of(state, there, enemy)
            cover = cover_of(seen, self.house)[0]
            view = "out of sight" if seen.blocked else f"in {cover} cover" if cover else "in the open"
            rows.append((f"{enemy.name}, {view}", inches(there.gap_to(enemy))))
        held = (f"On the {each.name} objective." for each in state.table.objectives if on_objective(there, each))
        return Preview(
            f"{there.name} walks",
            (Headline(inches(self.length), "to walk", "move"), Headline(inches(self.paid()["move"]), "left after")),
            tuple(rows),
            notes=(*held, *aim_note(there)),
            spends=self.spends(),
            ghosts=(Ghost(there.id, self.path, self.facing, inches(self.length)),),
            standing="Move Distance is published. Sight and cover are house rules.",
        )

    def events(self) -> list[Event]:
        unit, path = self.unit, self.path
        change = Change(self.paid(), at=path[-1], facing=self.facing, conditions=unaimed(unit))
        track = tuple((round(path_length(path[: n + 1]) / self.length, 3), at) for n, at in enumerate(path))
        event = self.event("walk", f"{unit.name} walks {inches(self.length)}", "", change)
        return [replace(event, motions=(Motion(unit.id, track, "walk"),))]


class Face(Act):
    def aim(self) -> None:
        self.facing = bearing(sub(self.point(), self.unit.at))

    def preview(self) -> Preview:
        rear = self.house.attacks.from_rear
        return Preview(
            f"{self.unit.name} turns",
            notes=(f"Turning is free. Attacks from the rear half get {rear:+}.",),
            line=(self.unit.at, self.point(), ""),
            ghosts=(Ghost(self.unit.id, (self.unit.at,), self.facing),),
            standing="Facing is a house rule.",
        )

    def events(self) -> list[Event]:
        return [self.event("face", f"{self.unit.name} turns", "", Change(facing=self.facing))]
