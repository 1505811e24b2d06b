"""One unit's activation as any bot finds it: its open orders, its enemies, and what a plan gains."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from engine.battle.commands import Command
from engine.battle.preview import Order, Role
from engine.battle.reckoning import less
from engine.battle.ruleset import Forecast, Ruleset, legal
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, capped, heading, rounded, sub
from engine.board.ground import ground_of
from engine.board.heights import building_round, met_by, moved_to, roof_under, walked_by
from engine.board.room import Room
from engine.board.values import replace
from engine.bots.heading import Heading, goal_of

# Everything is valued in points of damage.
WORTH_DOING = 0.1
BREACH = 3.0


class Move(NamedTuple):
    command: Command
    there: Unit


class Activation:
    def __init__(self, rules: Ruleset, state: State, unit: Unit) -> None:
        self.rules, self.state, self.unit = rules, state, unit
        self.enemies = sorted(state.enemies(unit.side), key=unit.gap_to)
        self.hostile = {enemy.id for enemy in self.enemies}
        self.ground, self.reckoner = ground_of(state.table), rules.reckoner(state)
        self._orders: dict[Role, Sequence[Order]] = {}

    def orders(self, role: Role) -> Sequence[Order]:
        if role not in self._orders:
            self._orders[role] = self.rules.options(self.state, role)
        return self._orders[role]

    @cached_property
    def heading(self) -> Heading:
        return Heading(self.state, self.unit, goal_of(self.rules, self.state, self.unit))

    @cached_property
    def air(self) -> Room:
        """What a flight might run into."""
        return Room(met_by(self.ground, self.unit.base), self.unit.radius, self.state.bases(but=self.unit))

    @cached_property
    def floor(self) -> Room:
        return Room(walked_by(self.ground, self.unit.base), self.unit.radius, self.air.others)

    def towards(self, order: Order, pointer: Point) -> Point:
        return rounded(add(self.unit.at, capped(sub(pointer, self.unit.at), order.reach)))

    def straight(self, order: Order, pointer: Point) -> Move | None:
        """A walk towards the pointer, if nothing is in the way."""
        unit, end = self.unit, self.towards(order, pointer)
        return self.walked(order, end) if math.dist(unit.at, end) >= 0.1 and self.floor.slides(unit.at, end) else None

    def walked(self, order: Order, end: Point) -> Move:
        unit = self.unit
        there = self.reckoner.walked(unit, moved_to(self.ground, unit.base, end))
        return Move(replace(order.command, point=end), replace(there, meters=less(unit.meters, order.spends)))

    def routed(self, order: Order, pointer: Point) -> Move | None:
        there = self.after(command := self.rules.aimed(self.state, order, pointer))
        return Move(command, there) if there else None

    def plan(self, command: Command) -> Forecast | None:
        return legal(self.rules, self.state, command)

    def after(self, command: Command) -> Unit | None:
        plan = self.plan(command)
        return plan.arrival() if plan else None

    def gain(self, plan: Forecast) -> float:
        """Damage to enemies, less damage to anyone else."""
        return sum(harm for _, harm in self.harms(plan))

    def harms(self, plan: Forecast) -> Iterator[tuple[Unit, float]]:
        """Below 0 for anyone but an enemy. Damage past a unit's last point is worth nothing."""
        for name, mean in plan.harm().items():
            unit = self.state.units[name]
            yield unit, min(mean, max(0, unit.life)) * (1 if name in self.hostile else -1)

    def breach(self, command: Command) -> float:
        """For getting through a locked door that is in its way."""
        door = command.piece and self.heading.door
        return BREACH if door and door.locked and command.piece == door.id else 0

    def demolitions(self) -> Iterator[tuple[Order, Command]]:
        """Attacks on what the nearest enemies stand on or in, and on a locked door."""
        ground, bases = self.ground, [each.base for each in self.enemies[:4] if each.elevation or each.small]
        pieces = [roof_under(ground, base) or building_round(ground, base) for base in bases]
        if ground.has_doors and (door := self.heading.door) and door.locked:
            pieces.append(door)
        for name in dict.fromkeys(piece.id for piece in pieces if piece and piece.life):
            yield from ((each, replace(each.command, piece=name)) for each in self.orders("attack") if each.demolishes)

    def pushes(self) -> Iterator[tuple[Order, Command]]:
        """Shoves and throws."""
        unit = self.unit
        for order in self.orders("attack") if self.reckoner.can_push(unit) else ():
            for enemy in [each for each in self.enemies if each.id in order.targets][:2]:
                if order.aim == "unit" and not order.demolishes:
                    yield order, order.at(enemy.id).command
                elif order.aim == "unit, then point" and not order.reach:
                    for degrees in range(0, 360, 60):
                        yield (
                            order,
                            self.rules.aimed(self.state, order.at(enemy.id), add(unit.at, heading(degrees, 20))),
                        )

    def supports(self) -> Iterator[tuple[Order, Command]]:
        aimed, units = partial(self.rules.aimed, self.state), self.state.units
        for order in self.orders("support"):
            if order.aim == "point":
                yield from ((order, aimed(order, pointer)) for pointer in (self.heading.goal.at, self.unit.at))
            elif order.targets:
                nearest = sorted(order.targets, key=lambda name: self.unit.gap_to(units[name]))[:6]
                yield from ((order, order.at(name).command) for name in nearest)
            elif order.aim == "none":
                yield order, order.command
