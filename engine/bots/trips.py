"""The ways that a unit might spend its movement: a walk, a flight, both, or neither."""

import math
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from engine.battle.commands import Command
from engine.battle.reckoning import Prospect, affords, less
from engine.battle.ruleset import legal
from engine.battle.state import Unit
from engine.board.geometry import STILL, Point, add, between, capped, heading, resized, sub
from engine.board.values import replace
from engine.bots.activation import Move
from engine.bots.appraisal import Appraisal
from engine.bots.cover import nooks
from engine.bots.heading import beside

BEARINGS, NOOKS = 8, 4
SHORTEST = 0.3
"""Of a walk, in inches. It plans again after each."""


class Trip(NamedTuple):
    commands: tuple[Command, ...]
    """Those that move it. Without any, it ends its activation where it is."""
    stops: tuple[Unit, ...]
    """Where it could attack from, starting with where it is."""
    end: Unit
    flies: bool = False
    gain: float = 0
    """From what it runs into."""
    charge: Prospect | None = None


class Trips(Appraisal):
    def ring(self, at: Point, radius: float, count: int, turned: float = 0) -> Iterator[Point]:
        first = self.facing(at) + turned
        return (add(at, heading(first + 360 * step / count, radius)) for step in range(count))

    def _wanted(self, at: Point, reach: float) -> Iterator[Point]:
        """Along its way, onto the nearest objectives, and against the nearest enemies' fronts and backs."""
        yield self.heading.ahead
        for objective in sorted(self.held, key=lambda each: math.dist(each.at, at))[:2]:
            away = math.dist(at, objective.at)
            if 0 < away - objective.radius - self.unit.radius + 0.1 <= reach:
                yield add(at, resized(sub(objective.at, at), min(reach, away)))
        for enemy in self.near[:2] if self.reckoner.can_attack(self.unit) else ():
            touching = self.unit.radius + enemy.radius + 0.3
            if math.dist(at, enemy.at) < reach + touching + 1:
                yield beside(replace(self.unit, at=at), enemy)
                rear = (add(enemy.at, heading(enemy.facing + turn, touching)) for turn in (100, -100))
                yield min(rear, key=lambda point: math.dist(point, at))

    def _nooks(self, reach: float) -> list[Point]:
        """In cover from the nearest enemies, and round the rims of objectives, where there may be some."""
        at, found, breadth = self.unit.at, list[Point](), self.worths.breadth

        def free(to: Point) -> bool:
            return math.dist(at, to) <= reach and self.floor.fits(to)

        for enemy in self.near[: 1 + breadth]:
            for places in nooks(self.ground, self.unit.base, reach + self.unit.radius, enemy.at):
                found += islice(filter(free, places), 1)
        found = sorted(found, key=partial(math.dist, at))[: NOOKS * breadth]
        for each in sorted(self.held, key=lambda each: math.dist(each.at, at))[:3]:
            found += filter(free, self.ring(each.at, each.radius + self.unit.radius - 0.05, NOOKS * (breadth - 1)))
        return found

    @cached_property
    def walks(self) -> list[Move]:
        at, moves = self.unit.at, list[Move | None]()
        for order in self.orders("walk"):
            moves += (self.straight(order, to) or self.routed(order, to) for to in self._wanted(at, order.reach))
            moves += (self.straight(order, to) or self.routed(order, to) for to in self._nooks(order.reach))
            ring = self.ring(at, order.reach, BEARINGS if order.reach > 2 else BEARINGS // 2)
            moves += (self.straight(order, to) or self.straight(order, between(at, to, 0.5)) for to in ring)
            moves += (self.straight(order, to) for to in self.ring(at, 2.5, 4 * (order.reach > 4), 45))
        for order in self.orders("climb"):
            moves += (self.routed(order, to) for to in (self.heading.ahead, *self.ring(at, 3, 4)))
        return list(
            {move.there.at: move for move in moves if move and math.dist(at, move.there.at) > SHORTEST}.values()
        )

    def _supposed(self, unit: Unit, command: Command, clear: bool = False) -> tuple[Unit, float] | None:
        plan = legal(self.rules, self.state if unit is self.unit else self.state.supposing(unit), command)
        return (there, 0 if clear else self.outcome(plan)) if plan and (there := plan.arrival()) else None

    @cached_property
    def drifts(self) -> bool:
        return self.unit.momentum != STILL and self.after(self.orders("proceed")[0].command) is not self.unit

    @cached_property
    def _brakes(self) -> list[Command]:
        """Those that would stop it."""
        unit, commands = self.unit, list[Command]()
        for order in self.orders("brake"):
            while unit.momentum != STILL:
                if not (slowed := self._supposed(unit, order.command)):
                    return []
                unit = slowed[0]
                commands.append(order.command)
        return commands

    def _from(self, move: Move | None) -> tuple[tuple[Command, ...], tuple[Unit, ...]]:
        return ((move.command,), (self.unit, move.there)) if move else ((), (self.unit,))

    def on_foot(self, move: Move | None) -> Iterator[Trip]:
        """With no flight but its drift."""
        commands, stops = self._from(move)
        there = stops[-1]
        if not self.drifts:
            yield Trip(commands, stops, there)
            return
        if self._brakes:
            spends = {meter: cost * len(self._brakes) for meter, cost in self.orders("brake")[0].spends.items()}
            yield Trip(
                (*commands, *self._brakes), stops, replace(there, momentum=STILL, meters=less(there.meters, spends))
            )
        clear = not move or self.air.slides(there.at, add(there.at, there.momentum))
        if clear and (drifted := self._supposed(there, self.orders("proceed")[0].command)):
            yield Trip(commands, stops, drifted[0], gain=drifted[1])

    def charges(self, move: Move | None) -> Iterator[Trip]:
        commands, stops = self._from(move)
        start = stops[-1]
        for worth, ram in self.options(start):
            if ram.ends and affords(start.meters, ram.spends):
                meters = less(start.meters, ram.spends) | {"flew": math.dist(start.at, ram.ends)}
                end = replace(start, at=ram.ends, momentum=STILL, meters=meters)
                yield Trip((*commands, ram.command), stops, end, gain=worth, charge=ram)

    def flights(self, move: Move | None, bearings: int) -> Iterator[Trip]:
        commands, stops = self._from(move)
        start = stops[-1]
        state, drifted = self.state.supposing(start), add(start.at, start.momentum)
        for number, order in enumerate(self.orders("fly")[:3]):
            far = order.reach or self.reckoner.stride(start)
            for pointer in (*self._wanted(drifted, far), *self.ring(drifted, far, 0 if number else bearings, 20)):
                # The first kind is the plain one. The others cost more, and are for where it cannot go.
                if self.air.slides(start.at, add(drifted, capped(sub(pointer, drifted), far))) != bool(number):
                    command = self.rules.aimed(state, order, pointer)
                    if flown := self._supposed(start, command, clear=not number):
                        yield Trip((*commands, command), (*stops, flown[0]), flown[0], True, flown[1])
