"""Heads for what the mission wants, and does whatever is worth most right now. It looks one activation ahead."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial, reduce
from random import Random

from engine.battle.commands import Command
from engine.battle.events import apply
from engine.battle.preview import Order
from engine.battle.resolve import resolve
from engine.battle.ruleset import Forecast, Ruleset, forecast, legal
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, heading
from engine.board.ground import ground_of
from engine.board.heights import building_round, roof_under
from engine.board.values import replace
from engine.bots.choices import deployment, open_orders
from engine.bots.heading import Heading, goal_of

# Everything is valued in points of damage.
WORTH_DOING = 0.1
BREACH = 3.0
# A flight that ends against a wall gains a few inches and loses its momentum, so its bruises count for more.
CAUTION = 4

Choice = tuple[float, Command | None]


def decide(rules: Ruleset, state: State, chance: Random) -> Command:
    orders: dict[str, list[Order]] = defaultdict(list)
    for order in open_orders(rules, state):
        orders[order.role].append(order)
    if state.question:
        return max(orders["answer"], key=lambda order: forecast(rules, state, order.command).promise()).command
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
    return min(map(unit.gap_to, state.enemies(unit.side)), default=0)


class _Activation:
    def __init__(self, rules: Ruleset, state: State, unit: Unit, orders: Mapping[str, list[Order]]) -> None:
        self.rules, self.state, self.unit, self.orders = rules, state, unit, orders
        self.enemies = sorted(state.enemies(unit.side), key=unit.gap_to)
        self.hostile = {enemy.id for enemy in self.enemies}
        self.ground = ground_of(state.table)
        self.heading = Heading(state, unit, goal_of(rules, state, unit))

    def decide(self) -> Command:
        value, attack = self._best_attack(self.state)
        guarded, brace = self._best(self.state, (order.command for order in self.orders["brace"]))
        if brace and guarded > value:
            return brace
        if walk := self._walk(value):
            return walk
        best, other = self._best(self.state, self._other_deeds())
        if other and best > max(value, WORTH_DOING):
            return other
        if attack:
            return self._prepare(attack, value) or attack
        return self._flight() or self._brake() or (self.orders["prepare"] or self.orders["proceed"])[0].command

    def _gain(self, plan: Forecast) -> float:
        """Damage to enemies, less damage to anyone else. Damage past a unit's last point is worth nothing."""
        units, harm = self.state.units, plan.harm().items()
        return sum(min(mean, max(0, units[name].life)) * (1 if name in self.hostile else -1) for name, mean in harm)

    def _best(self, state: State, commands: Iterable[Command]) -> Choice:
        best: Choice = (0.0, None)
        door = self.heading.door
        for command in commands:
            if plan := legal(self.rules, state, command):
                breach = door and door.locked and command.piece == door.id
                if (value := self._gain(plan) + plan.promise() + BREACH * bool(breach)) > best[0]:
                    best = value, command
        return best

    def _best_attack(self, state: State) -> Choice:
        plain = (order for order in self.orders["attack"] if order.aim == "unit")
        return self._best(
            state, (order.at(name).command for order in plain for name in order.targets if name in self.hostile)
        )

    def _other_deeds(self) -> Iterator[Command]:
        """What is too dear to try from every place that the unit might walk to."""
        aimed, unit, door = partial(self.rules.aimed, self.state), self.unit, self.heading.door
        shelters = (
            roof_under(self.ground, each.base) or building_round(self.ground, each.base) for each in self.enemies
        )
        pieces = [piece.id for piece in (*shelters, door if door and door.locked else None) if piece]
        for order in self.orders["attack"]:
            if order.demolishes:
                yield from (replace(order.command, piece=piece) for piece in pieces)
            elif order.aim == "unit, then point":
                for enemy in [each for each in self.enemies if each.id in order.targets][:2]:
                    yield from (aimed(order.at(enemy.id), pointer) for pointer in self._bearings())
        for order in self.orders["support"]:
            if order.aim == "point":
                yield from (aimed(order, pointer) for pointer in (self.heading.goal.at, unit.at))
            else:
                yield from (order.at(name).command for name in order.targets) if order.targets else [order.command]

    def _bearings(self) -> list[Point]:
        """A throw may go any way, but a flight of its own should keep to the unit's."""
        if self.heading.has_arrived(self.unit.at) or any(self.unit.gap_to(enemy) <= 1 for enemy in self.enemies):
            return [add(self.unit.at, heading(degrees, 20)) for degrees in range(0, 360, 60)]
        return [self.heading.ahead]

    def _destinations(self) -> Iterator[Point]:
        yield self.heading.ahead
        for enemy in self.enemies[:2]:
            yield enemy.at
        if self.orders["attack"]:
            for degrees in range(0, 360, 60):
                yield add(self.unit.at, heading(degrees + self.unit.facing, 4))

    def _walk(self, attack_here: float) -> Command | None:
        best, choice = attack_here + self.heading.worth(self.unit.at) + WORTH_DOING, None
        for order in self.orders["walk"]:
            for pointer in self._destinations():
                command = self.rules.aimed(self.state, order, pointer)
                if (plan := legal(self.rules, self.state, command)) and (there := plan.arrival()):
                    value = self._best_attack(self.state.supposing(there))[0] + self.heading.worth(there.at)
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
            second = self._best_attack(after)[0] if after.active and not after.question else 0.0
            if self._best_attack(self._after(order.command))[0] > value + second:
                return order.command
        return None

    def _worth(self, command: Command) -> float | None:
        plan = legal(self.rules, self.state, command)
        if plan is None:
            return None
        ends = [ghost.path[-1] for ghost in plan.preview().ghosts if ghost.unit == self.unit.id]
        return CAUTION * self._gain(plan) + self.heading.worth(ends[-1] if ends else self.unit.at)

    def _flight(self) -> Command | None:
        best, choice = (self._worth(self.orders["proceed"][0].command) or 0.0) + WORTH_DOING, None
        if not self.heading.has_arrived(self.unit.at):
            for order in (*self.orders["fly"], *self.orders["climb"]):
                command = self.rules.aimed(self.state, order, self.heading.ahead)
                if (value := self._worth(command)) is not None and value > best:
                    best, choice = value, command
        return choice

    def _brake(self) -> Command | None:
        for order in self.orders["brake"]:
            drifting = self._worth(self.orders["proceed"][0].command) or 0.0
            if drifting < self.heading.worth(self.unit.at) or self.heading.has_arrived(self.unit.at):
                return order.command
        return None
