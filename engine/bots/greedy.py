"""Closes, takes objectives, and makes the attack with the best expected damage. It looks one activation ahead."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial, reduce
from random import Random

from engine.battle.commands import Command
from engine.battle.events import apply
from engine.battle.preview import Order
from engine.battle.ruleset import Ruleset, legal, resolve
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, along, heading, path_length
from engine.board.ground import Ground, ground_of
from engine.board.paths import Walker
from engine.board.room import Room
from engine.board.table import Base
from engine.bots.choices import at_enemies, deployment

# Everything is valued in points of damage.
OBJECTIVE = 5.0
PER_INCH = 0.25
WORTH_MOVING = 0.1
# How far along the way to its goal it points.
STRIDE = 15
# A flight that ends against a wall gains a few inches and loses its momentum, so its bruises count for more.
CAUTION = 4


def decide(rules: Ruleset, state: State, chance: Random) -> Command:
    orders: dict[str, list[Order]] = defaultdict(list)
    for order in rules.orders(state):
        if not order.refusal:
            orders[order.role].append(order)
    if state.active:
        return _Activation(rules, state, state.active, orders).decide()
    if orders["deploy"]:
        order = chance.choice(orders["deploy"])
        x, y = chance.choice(_unclaimed(state) or [state.table.centre])
        return deployment(rules, state, order, (x + chance.uniform(-6, 6), y + chance.uniform(-6, 6)))
    if orders["activate"]:
        # Whoever is nearest the enemy is likeliest to have a shot, and to be shot.
        return min(orders["activate"], key=lambda o: _nearest_enemy(state, state.units[o.command.target or ""])).command
    return (orders["choose"] or orders["proceed"])[0].command


def _unclaimed(state: State) -> list[Point]:
    """The objectives that are not the nearest one to any friend."""
    places = [objective.at for objective in state.table.objectives]
    friends = [unit.at for unit in state.force(state.turn.side) if unit.standing and places]
    claimed = {min(places, key=partial(math.dist, at)) for at in friends}
    return [place for place in places if place not in claimed] or places


def _nearest_enemy(state: State, unit: Unit) -> float:
    return min(unit.gap_to(enemy) for enemy in state.enemies(unit.side))


def _goal(state: State, unit: Unit) -> Point:
    """The nearest objective that no friend is better placed for; failing that, the nearest enemy."""
    friends = [each for each in state.force(unit.side) if each.standing and each.id != unit.id]
    pairs = sorted(
        (math.dist(each.at, objective.at), each.id, objective.at)
        for each in (unit, *friends)
        for objective in state.table.objectives
    )
    taken: set[object] = set()
    for _, name, at in pairs:
        if taken.isdisjoint((name, at)):
            if name == unit.id:
                return at
            taken |= {name, at}
    enemies = state.enemies(unit.side)
    return min(enemies, key=unit.gap_to).at if enemies else state.table.centre


@lru_cache(maxsize=8)
def _way(ground: Ground, base: Base, goal: Point) -> tuple[Point, ...]:
    """Round the terrain, since other units will move; or straight, if there is no way."""
    return Walker(ground, base, ()).route_near(goal) or (base.at, goal)


class _Activation:
    def __init__(self, rules: Ruleset, state: State, unit: Unit, orders: Mapping[str, list[Order]]) -> None:
        self.rules, self.state, self.unit, self.orders = rules, state, unit, orders
        self.enemies = sorted(state.enemies(unit.side), key=unit.gap_to)
        self.hostile = {enemy.id for enemy in self.enemies}
        self.goal = _goal(state, unit)
        self.room = Room(ground_of(state.table), unit.radius, ())
        self.way = _way(self.room.ground, unit.base, self.goal)

    def decide(self) -> Command:
        value, attack = self._best_attack(self.state)
        if walk := self._walk(value):
            return walk
        if attack:
            return self._prepare(attack, value) or attack
        if flight := self._flight() or self._brake():
            return flight
        return (self.orders["repair"] or self.orders["prepare"] or self.orders["proceed"])[0].command

    def _gain(self, harm: Mapping[str, float]) -> float:
        """Damage to enemies, less damage to friends. Damage past a unit's last point is worth nothing."""
        units = self.state.units
        return sum(min(mean, units[name].life) * (1 if name in self.hostile else -1) for name, mean in harm.items())

    def _best_attack(self, state: State) -> tuple[float, Command | None]:
        best: tuple[float, Command | None] = (0.0, None)
        for order in self.orders["attack"]:
            for command in at_enemies(state, order):
                if (plan := legal(self.rules, state, command)) and (gain := self._gain(plan.harm())) > best[0]:
                    best = gain, command
        return best

    def _ground(self, at: Point) -> float:
        """What standing there is worth, attacks aside."""
        away = math.dist(at, self.goal)
        for objective in self.state.table.objectives:
            if objective.at == self.goal and away <= objective.radius + self.unit.radius:
                return OBJECTIVE
        # By the last bend of the way that is in plain view, so that a dead end does not look like progress.
        bends = range(len(self.way) - 1, 0, -1)
        seen = next((bend for bend in bends if self.room.slides(at, self.way[bend])), 0)
        return -PER_INCH * path_length((at, *self.way[seen:]))

    def _destinations(self) -> Iterator[Point]:
        yield along(self.way, STRIDE)
        for enemy in self.enemies[:2]:
            yield enemy.at
        if self.orders["attack"]:
            for degrees in range(0, 360, 60):
                yield add(self.unit.at, heading(degrees + self.unit.facing, 4))

    def _walk(self, attack_here: float) -> Command | None:
        best, choice = attack_here + self._ground(self.unit.at) + WORTH_MOVING, None
        for order in self.orders["walk"]:
            for pointer in self._destinations():
                command = self.rules.aimed(self.state, order, pointer)
                if command.point and legal(self.rules, self.state, command):
                    there = self.state.supposing(replace(self.unit, at=command.point, conditions=()))
                    value = self._best_attack(there)[0] + self._ground(command.point)
                    if value > best:
                        best, choice = value, command
        return choice

    def _after(self, command: Command) -> State:
        """The state after a command, with every die a five, which is usually a miss."""
        step = resolve(self.rules, self.state, command, lambda request: (5,) * request.count)
        return reduce(apply, step.events, self.state)

    def _prepare(self, attack: Command, value: float) -> Command | None:
        """Aims if one better attack beats two plain ones."""
        for order in self.orders["prepare"]:
            after = self._after(attack)
            second = self._best_attack(after)[0] if after.active else 0.0
            if self._best_attack(self._after(order.command))[0] > value + second:
                return order.command
        return None

    def _worth(self, command: Command) -> float | None:
        plan = legal(self.rules, self.state, command)
        if plan is None:
            return None
        ends = [ghost.path[-1] for ghost in plan.preview().ghosts if ghost.unit == self.unit.id]
        return CAUTION * self._gain(plan.harm()) + self._ground(ends[-1] if ends else self.unit.at)

    def _flight(self) -> Command | None:
        best, choice = (self._worth(self.orders["proceed"][0].command) or 0.0) + WORTH_MOVING, None
        if self._ground(self.unit.at) < OBJECTIVE:
            for order in self.orders["fly"]:
                command = self.rules.aimed(self.state, order, along(self.way, STRIDE))
                if (value := self._worth(command)) is not None and value > best:
                    best, choice = value, command
        return choice

    def _brake(self) -> Command | None:
        for order in self.orders["brake"]:
            if (self._worth(self.orders["proceed"][0].command) or 0.0) < self._ground(self.unit.at):
                return order.command
        return None
