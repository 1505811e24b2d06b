"""Heads for what the mission wants, and does whatever is worth most right now. It looks one activation ahead."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, starmap
from random import Random

from engine.battle.commands import Command
from engine.battle.preview import Order
from engine.battle.reckoning import Prospect, affords, less
from engine.battle.ruleset import Ruleset
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, along, capped, heading, path_length, rounded, sub
from engine.board.values import replace
from engine.bots.activation import WORTH_DOING, Activation, Move
from engine.bots.choices import best_answer, deployment, unclaimed
from engine.bots.heading import ARRIVED, STRIDE, beside

# A flight that ends against a wall gains a few inches and loses its momentum, so its bruises count for more.
CAUTION = 4
# Knock-back and a blast seldom make an attack worth more than this many times its own damage.
WINDFALL = 1.5
# On the level, a shove or a throw is seldom worth more than this.
BEST_PUSH = 10

Choice = tuple[float, Command | None]


def decide(rules: Ruleset, state: State, chance: Random) -> Command:
    if state.question:
        return best_answer(rules, state).command
    if state.active:
        return _Greedy(rules, state, state.active).decide()
    if orders := rules.options(state, "activate"):
        # Whoever is nearest the enemy is likeliest to have a shot, and to be shot.
        enemies = state.enemies(state.turn.side)
        gaps = [min(map(state.units[order.command.target or ""].gap_to, enemies), default=0) for order in orders]
        return orders[gaps.index(min(gaps))].command
    if orders := rules.options(state, "deploy"):
        order, (x, y) = chance.choice(orders), chance.choice(unclaimed(state))
        return deployment(rules, state, order, (x + chance.uniform(-6, 6), y + chance.uniform(-6, 6)))
    return (rules.options(state, "choose") or rules.options(state, "proceed"))[0].command


def _worth(prospect: Prospect) -> float:
    return prospect.harm + prospect.promise - prospect.recoil


class _Greedy(Activation):
    def decide(self) -> Command:
        prospects = sorted(self._prospects(self.unit, self.enemies), key=_worth, reverse=True)
        guarded, brace = self._best(order.command for order in self.orders("brace"))
        if brace and guarded > self._attack(prospects)[0]:
            return brace
        if walk := self._walk(max(map(_worth, prospects), default=0)):
            return walk
        value, attack = self._attack(prospects)
        best, other = self._best(self._other_deeds(value))
        if other and best > max(value, WORTH_DOING):
            return other
        if attack and self.plan(attack):
            return self._prepare(attack, prospects) or attack
        return self._flight() or self._brake() or (self.orders("prepare") or self.orders("proceed"))[0].command

    def _prospects(self, unit: Unit, enemies: list[Unit]) -> Iterator[Prospect]:
        for enemy in enemies if self.reckoner.can_attack(unit) else ():
            for each in self.reckoner.attacks(unit, enemy):
                if each.manner != "in flight" and affords(unit.meters, each.spends):
                    yield each

    def _best(self, commands: Iterable[Command]) -> Choice:
        best: Choice = (0.0, None)
        for command in commands:
            plan = self.plan(command)
            if plan and (value := self.gain(plan) + plan.promise() + self.breach(command)) > best[0]:
                best = value, command
        return best

    def _attack(self, prospects: list[Prospect]) -> Choice:
        """Of those that are sorted best first."""
        best: Choice = (0.0, None)
        for each in prospects:
            if each.manner == "plain":
                found: Choice = _worth(each), each.command
            elif _worth(each) * (WINDFALL if each.manner == "rough" else 1) > best[0]:
                found = self._best([each.command])
            else:
                continue
            if found[0] > best[0]:
                best = found
        return best

    def _other_deeds(self, to_beat: float) -> Iterator[Command]:
        """What is too dear to try from every place that the unit might walk to."""
        pushes = self.pushes() if to_beat < BEST_PUSH or any(each.elevation for each in self.enemies[:2]) else ()
        yield from (command for _, command in (*self.demolitions(), *pushes, *self.supports()))
        for order in self.orders("fly")[:1] if self.reckoner.fires_in_flight(self.unit) else ():
            shots = (
                each for enemy in self.enemies[:2] for each in self.reckoner.attacks(self.unit, enemy, order.reach)
            )
            shot = max((each for each in shots if each.manner == "in flight"), key=_worth, default=None)
            if shot and _worth(shot) > to_beat / 2 and (pointer := self._clear_way(order.reach)):
                yield replace(shot.command, vector=self.rules.aimed(self.state, order, pointer).vector)

    def _ring(self, radius: float) -> list[Point]:
        return [add(self.unit.at, heading(degrees + self.unit.facing, radius)) for degrees in range(0, 360, 60)]

    def _clear_way(self, reach: float) -> Point | None:
        """A flight should keep to the unit's way, if it has one."""
        unit = self.unit
        if not self.heading.has_arrived(unit.at) and all(unit.gap_to(enemy) > 1 for enemy in self.enemies):
            return self.heading.ahead
        ends = (add(point, unit.momentum) for point in self._ring(reach))
        return max((end for end in ends if self.air.slides(unit.at, end)), key=self.heading.worth, default=None)

    def _walk(self, attack_here: float) -> Command | None:
        unit, best, choice = self.unit, -math.inf, None
        for order in self.orders("walk"):
            way = self.heading
            best = max(best, attack_here + way.worth(unit.at) + WORTH_DOING)
            spent = replace(unit, meters=less(unit.meters, order.spends))
            armed = self.reckoner.can_attack(spent)
            marks = self._marks(spent, order.reach) if armed else []
            ceiling = marks[0][0] if marks else 0
            places = [way.ahead, *(beside(unit, enemy) for enemy in self.enemies[:2] if armed)]
            for number, pointer in enumerate(places + self._ring(4) * armed):
                if (way.at_most(self.towards(order, pointer)) if number else ARRIVED) + ceiling <= best:
                    continue
                # A step aside, or towards an enemy that is still far off, is taken only where the way is clear.
                near = number < len(places) and (not number or math.dist(unit.at, pointer) <= 2 * order.reach)
                walk = self.straight(order, pointer) or (self._along_its_way(order) if not number else None)
                walk = walk or (self.routed(order, pointer) if near else None)
                if walk:
                    value = place = way.worth(walk.there.at)
                    for most, enemy in marks:
                        if place + most > max(best, value):
                            value = max(
                                value, place + max(map(_worth, self._prospects(walk.there, [enemy])), default=0)
                            )
                    if value > best:
                        best, choice = value, walk.command
        return choice if choice and self.plan(choice) else None

    def _along_its_way(self, order: Order) -> Move | None:
        """That needs no second search, unless a base or a door is on it."""
        way, far = self.heading.way, min(order.reach, STRIDE) - 0.02
        bends = [bend for number, bend in enumerate(way) if path_length(way[: number + 1]) < far]
        path = (*bends, end := rounded(along(way, far)))
        return self.walked(order, end) if bends[1:] and all(starmap(self.floor.slides, pairwise(path))) else None

    def _marks(self, unit: Unit, nearer: float) -> list[tuple[float, Unit]]:
        """Each enemy, with the most that an attack on it could be worth after a walk, best first."""
        marks = []
        for enemy in self.enemies:
            attacks = self.reckoner.at_best(unit, enemy, nearer)
            marks.append((max([0, *(_worth(each) for each in attacks if affords(unit.meters, each.spends))]), enemy))
        return sorted(marks, key=lambda mark: -mark[0])

    def _prepare(self, attack: Command, prospects: list[Prospect]) -> Command | None:
        """Aims if one better attack beats two plain ones."""
        for order in self.orders("prepare"):
            first = next(each for each in prospects if each.command == attack)
            left = less(self.unit.meters, first.spends)
            again = (each for each in prospects if each.repeats or each.command.item != attack.item)
            second = next((_worth(each) for each in again if affords(left, each.spends)), 0)
            aiming = self.after(order.command)
            if aiming and max(map(_worth, self._prospects(aiming, self.enemies)), default=0) > _worth(first) + second:
                return order.command
        return None

    def _landing(self, command: Command) -> float | None:
        plan = self.plan(command)
        there = plan and plan.arrival()
        return CAUTION * self.gain(plan) + self.heading.worth(there.at) if plan and there else None

    def _ending(self) -> float:
        """What it comes to if the unit ends its activation now, with any drift."""
        return self._landing(self.orders("proceed")[0].command) or 0.0

    def _flight(self) -> Command | None:
        orders = (*self.orders("fly"), *self.orders("climb"))
        if not orders or self.heading.has_arrived(self.unit.at):
            return None
        best, choice = self._ending() + WORTH_DOING, None
        for order in orders:
            # Gear may go over or round what is in the way, but a plain boost keeps to where the way is clear.
            plain = order.role == "fly" and not order.command.item
            if pointer := self._in_the_clear(order.reach) if plain else self.heading.ahead:
                command = self.rules.aimed(self.state, order, pointer)
                if (value := self._landing(command)) is not None and value > best:
                    best, choice = value, command
        return choice

    def _in_the_clear(self, reach: float) -> Point | None:
        """The furthest place along its way that it can boost towards and touch nothing."""
        at, drifted = self.unit.at, add(self.unit.at, self.unit.momentum)
        for pointer in (self.heading.ahead, *(along(self.heading.way, reach * share) for share in (1.2, 0.8, 0.4))):
            if self.air.slides(at, add(drifted, capped(sub(pointer, drifted), reach))):
                return pointer
        return None

    def _brake(self) -> Command | None:
        at = self.unit.at
        for order in self.orders("brake"):
            if self.heading.has_arrived(at) or self._ending() < self.heading.worth(at):
                return order.command
        return None
