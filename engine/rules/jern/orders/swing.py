"""The grapple swing: a flight that starts with an arc round a corner."""

import math
from functools import cached_property

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Preview
from engine.board.geometry import STILL, Point, add, capped, heading, inches, rounded, sub
from engine.board.heights import moved_to, walked_by
from engine.board.room import Room
from engine.board.swing import Arc, anchors, arcs
from engine.board.values import replace
from engine.rules.jern import effects
from engine.rules.jern.collisions import Crash, launch
from engine.rules.jern.orders.intent import Maneuver
from engine.rules.jern.orders.momentum import Rolled

# Each arc is checked leg by leg, so only the likeliest are tried.
MOST_TRIED = 8


class Swing(Rolled, Maneuver[effects.Swing]):
    name, role, use, aims = "swing", "fly", "swing", "point"
    verb, verdicts = "swings", ("the hook holds", "the hook slips")

    def prepare(self) -> None:
        super().prepare()
        self.line = self.effect.line * self.crewed.scale

    @cached_property
    def room(self) -> Room:
        return Room(walked_by(self.ground, self.unit.base), self.unit.radius, self.state.bases(but=self.unit))

    @cached_property
    def anchors(self) -> list[Point]:
        return anchors(self.room.ground, self.unit.at, self.line)

    def ready(self) -> None:
        super().ready()
        if not self.anchors:
            raise Refusal("no-anchor", f"No corner within {inches(self.line)}")

    def _arc(self, corners: list[Point], goal: Point) -> Arc | None:
        """Of the clear ones, the one that comes nearest to the goal without then flying into terrain, if any does."""
        top, terrain = self.crewed.top_speed, Room(self.room.ground, self.unit.radius, ())

        def end(arc: Arc) -> Point:
            return add(arc.release, heading(arc.course(1), min(arc.beyond, top - arc.length)))

        def miss(arc: Arc) -> tuple[bool, float, float]:
            return not terrain.slides(arc.release, end(arc)), round(math.dist(end(arc), goal)), arc.length + arc.beyond

        found = sorted((arc for corner in corners for arc in arcs(corner, self.unit.at, goal, top)), key=miss)
        return next((arc for arc in found[:MOST_TRIED] if arc.is_clear(self.room)), None)

    def pointed(self, pointer: Point) -> Command:
        vector = rounded(capped(sub(pointer, self.unit.at), 2 * self.crewed.top_speed))
        arc = self._arc(self.anchors, add(self.unit.at, vector))
        return replace(self.command, point=arc.anchor if arc else None, vector=vector)

    def aim(self) -> None:
        corners = [corner for corner in self.anchors if corner == self.command.point]
        arc = self._arc(corners, add(self.unit.at, self.command.vector or STILL))
        if arc is None:
            raise Refusal("no-swing", "No clear swing leads there")
        self.arc, self.speed = arc, min(self.crewed.top_speed, arc.length + arc.beyond)

    @cached_property
    def passed(self) -> Crash:
        unit, arc, spent = self.unit, self.arc, self.arc.length / self.speed
        *round_it, release = arc.points()
        state = self.state.supposing(unit.placed(moved_to(self.ground, unit.base, release)))
        flight = launch(self.book, state, {unit.id: heading(arc.course(1), self.speed)}, spent)
        lead = tuple(
            (round(min(spent, flight.tracks[unit.id][0][0]) * n / len(round_it), 3), at)
            for n, at in enumerate(round_it)
        )
        flight = replace(flight, tracks={**flight.tracks, unit.id: lead + flight.tracks[unit.id]})
        flyer = replace(unit, facing=round(arc.course(1), 2))
        return Crash(self.book, self.state, flight, flyer, anchor=(round(spent, 3), arc.anchor))

    @cached_property
    def failed(self) -> Crash:
        course = self.arc.course(0)
        return self.crash(heading(course, self.speed * self.house.momentum.failed_boost), round(course, 2))

    def preview(self) -> Preview:
        return replace(
            super().preview(),
            line=(self.unit.at, self.arc.anchor, ""),
            arrows=((self.arc.release, self.arc.anchor, "hook"),),
        )
