"""Shove and Throw: flights for somebody else."""

import math
from collections.abc import Mapping

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.odds import percent
from engine.battle.preview import Case, Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import Unit
from engine.board.geometry import STILL, Point, add, bearing, inches, length, resized, rounded, sub
from engine.board.heights import moved_to, walked_by
from engine.board.room import Room, clear_line
from engine.board.values import replace
from engine.rules.jern import effects, rolls
from engine.rules.jern.aftermath import clear_up
from engine.rules.jern.blows import Blow, harm_of, knock, total
from engine.rules.jern.collisions import Crash, launch
from engine.rules.jern.orders.intent import Maneuver
from engine.rules.jern.strike import Odds, check_range
from engine.rules.skirmish.bearings import check_level, check_sight, within

# How long swinging someone round takes, as a share of a flight.
LIFT = 0.5


class Push(Maneuver[effects.Launch]):
    role = "attack"
    verb: str
    crash: Crash

    def targets(self) -> list[Unit]:
        return [foe for foe in self.foes() if within(self.unit, foe, self.reach)]

    def ready(self) -> None:
        super().ready()
        if not self.targets():
            raise Refusal("out-of-range", "No enemy in reach")

    def grab(self) -> None:
        target = self.target = self.foe()
        check_range(self.label, self.reach, self.unit.gap_to(target), target.name)
        check_level(self.state, self.unit, target.base, self.reach)
        check_sight(self.state, self.unit, target)
        self.go_for(target)
        self.leverage = self.crewed.mass / self.book.crewed(self.state, target).mass
        self.furthest = self.effect.distance * self.crewed.scale * min(self.leverage, self.house.momentum.most_leverage)

    def landing(self) -> tuple[Blow, ...]:
        target, dice = self.target, self.effect.damage
        if dice is None:
            return ()
        damage = replace(knock(self.book, self.state, target, 0, self.crewed.dealt_to(target.small)), dice=dice)
        return (Blow(target, damage, f"is {self.verb} by {self.unit.name}", self.name),)

    def harm(self) -> Mapping[str, float]:
        return harm_of(self.crash.blows, self.chance)

    def preview(self) -> Preview:
        target, crash, chance = self.target, self.crash, rolls.chance_of(self.modifiers)
        odds = Odds(self.modifiers, total(crash.blows, target), target.life)
        masses = f"Mass {self.crewed.mass:g} against {self.book.crewed(self.state, target).mass:g}"
        failed = (Case(f"Failed · {percent(1 - chance)}", "nothing moves", "harm"),) if self.modifiers else ()
        return replace(
            self.described(f"{self.label} → {target.name}", f"{masses}: it goes up to {inches(self.furthest)}."),
            headlines=odds.headlines("to pass"),
            cases=(crash.case(f"Passed · {percent(chance)}", "good"), *failed),
            ghosts=crash.ghosts(),
            impacts=crash.impacts(),
        )

    def resolve(self, scene: Scene) -> Steps:
        unit, target = self.unit, self.target
        scene.emit(Event("face", units={unit.id: Change(facing=bearing(sub(target.at, unit.at)))}))
        title = f"{unit.name} tries to {self.name} {target.name}"
        if (yield from self.attempt(scene, title, ("it connects", f"{target.name} stands firm"))):
            yield from self.crash.resolve(scene, f"{target.name} is {self.verb}")
            yield from clear_up(self.book, scene)


class Shove(Push):
    name, use, aims, verb = "shove", "shove", "unit", "shoved"

    def aim(self) -> None:
        self.grab()
        target = self.target
        push = add(target.momentum, resized(sub(target.at, self.unit.at), self.furthest))
        self.crash = Crash(
            self.book, self.state, launch(self.book, self.state, {target.id: push}), extra=self.landing()
        )


class Throw(Push):
    name, use, aims, verb = "throw", "throw", "unit, then point", "thrown"

    def pointed(self, pointer: Point) -> Command:
        self.grab()
        way = sub(pointer, self.unit.at)
        beyond = length(way) - self.unit.radius - self.target.radius
        return replace(self.command, vector=rounded(resized(way, min(self.furthest, max(1, beyond)))))

    def aim(self) -> None:
        self.grab()
        unit, target, vector = self.unit, self.target, self.command.vector or STILL
        if self.leverage * self.house.momentum.heaviest_throw < 1:
            raise Refusal("too-heavy", f"{target.name} is too heavy to lift")
        if not 0.1 <= length(vector) <= self.furthest + 0.01:
            raise Refusal("too-far", f"Point to where it should go, within {inches(self.furthest)}")
        held = replace(target.base, at=unit.at, elevation=unit.elevation)
        floor, beside = walked_by(self.ground, held), add(unit.at, resized(vector, unit.radius + target.radius + 0.02))
        start = Room(floor, target.radius, self.state.bases(but=target)).nearest(beside)
        if not start or math.dist(start, beside) > target.radius or not clear_line(floor, unit.at, start):
            raise Refusal("no-room", f"No room to swing {target.name} round that way")
        state = self.state.supposing(target.placed(moved_to(self.ground, held, start)))
        flight = launch(self.book, state, {target.id: vector})
        tracks = {
            name: tuple((round(time + LIFT, 3), at) for time, at in track) for name, track in flight.tracks.items()
        }
        tracks[target.id] = ((0.0, target.at), *tracks[target.id])
        collisions = tuple(replace(each, time=round(each.time + LIFT, 3)) for each in flight.collisions)
        flight = replace(flight, tracks=tracks, collisions=collisions)
        self.crash = Crash(self.book, self.state, flight, leaper=target.id, extra=self.landing())
