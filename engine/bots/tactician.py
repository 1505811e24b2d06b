"""Plans a whole activation, gives its first command, and plans again when it has seen the dice.

It tries a fixed number of places against a fixed number of enemies, so its work is bounded and a seed repeats.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import partial
from random import Random

from engine.battle.commands import Command
from engine.battle.preview import Order, Role
from engine.battle.questions import answers
from engine.battle.reckoning import affords, less
from engine.battle.ruleset import Ruleset
from engine.battle.state import Question, State
from engine.board.geometry import add, heading, rounded
from engine.board.values import replace
from engine.bots import reasons
from engine.bots.activation import WORTH_DOING, Move
from engine.bots.appraisal import ERRAND, Appraisal
from engine.bots.choices import Advice, Thinking, best_answer, settled
from engine.bots.deploying import deploy
from engine.bots.schemes import Scheme, Schemer
from engine.bots.trips import Trip
from engine.bots.volleys import Volley, volley

TRIFLE = 7
"""A promise that is less than any of a hack's, a mount's or a timely dismount's."""
MOST_COMPARED = 6
"""The units nearest the enemy, from which it picks the next to activate."""


def decide(rules: Ruleset, state: State, chance: Random) -> Command:
    return settled(think(rules, state, chance)).command


def earthbound(rules: Ruleset, state: State, chance: Random) -> Command:
    """The same, but it never boosts, rams, shoves or throws. It shows what momentum is worth."""
    return settled(think(rules, state, chance, flies=False)).command


def think(rules: Ruleset, state: State, chance: Random, flies: bool = True) -> Thinking:
    if state.question:
        order = _reaction(rules, state, state.question)
        return Advice(order.command, partial(reasons.answer, state.question, order))
    if state.active:
        return (yield from (_Tactician if flies else _Earthbound)(rules, state, state.active).think())
    if orders := rules.options(state, "activate"):
        names = [order.command.target or "" for order in orders]
        urgency, name = (yield from _most_urgent(rules, state, names)) if orders[1:] else (None, names[0])
        why = partial(reasons.activation, state.units[name], urgency, rules.reckoner(state).is_core(state.units[name]))
        return Advice(orders[names.index(name)].command, why)
    if orders := rules.options(state, "deploy"):
        return (yield from deploy(rules, state, chance.choice(orders), chance))
    if orders := rules.options(state, "choose"):
        names = [each.id for each in state.force(state.turn.side) if each.standing]
        urgency, _ = yield from _most_urgent(rules, state, names)
        first = urgency > rules.reckoner(state).worths.first
        return Advice(orders[0 if first else -1].command, partial(reasons.start, first))
    return Advice(rules.options(state, "proceed")[0].command, reasons.no_choice)


def _reaction(rules: Ruleset, state: State, question: Question) -> Order:
    """What a reaction saves, against what its price would take from the unit's next attacks."""
    if not question.unit or not any(choice.spends for choice in question.choices):
        return best_answer(rules, state)
    unit = state.units[question.unit]
    view = Appraisal(rules, state, unit)

    def attacks(spends: Mapping[str, float]) -> float:
        ready = view.reckoner.readied(replace(unit, meters=less(unit.meters, spends)))
        return max((view.menace(ready, enemy) for enemy in view.near[:2]), default=0)

    whole = attacks({}) if view.rounds_left or unit.status == "ready" else 0
    values = [
        choice.gain - view.worths.thrift * max(0, whole - attacks(choice.spends)) if choice.spends else choice.worth
        for choice in question.choices
    ]
    return answers(question)[values.index(max(values))]


def _most_urgent(rules: Ruleset, state: State, names: list[str]) -> Generator[None, None, tuple[float, str]]:
    """Whose attack is worth most now, and likeliest to be lost by waiting."""
    enemies, found = state.enemies(state.turn.side), []
    units = sorted((state.units[name] for name in names), key=lambda unit: min(map(unit.gap_to, enemies), default=0))
    for unit in units[:MOST_COMPARED]:
        yield
        view = Appraisal(rules, state, unit)
        ready = view.reckoner.readied(unit)
        attack = max((view.menace(ready, enemy) for enemy in view.near[:3]), default=0)
        if view.is_runner:
            # On foot it will not last long.
            attack += view.worths.usual * (1 if view.reckoner.is_core(unit) else 10)
        stalling = 0 if view.reckoner.is_core(unit) else view.worths.stalling
        found.append((attack * (1 + view.worths.waiting * (1 - unit.life_share)) + stalling, unit.id))
    return max(found, key=lambda each: each[0], default=(0, ""))


class _Tactician(Schemer):
    def think(self) -> Thinking:
        here = self.fire(self.unit, self.unit.meters)
        if (
            self.reckoner.has_opened_fire(self.unit)
            and not (self.is_runner or self._starves_a_charge(here))
            and (shot := self._attack(here))
        ):
            return Advice(shot, partial(reasons.volley, self, shot, here.shots))
        schemes = yield from self.schemes()
        if deed := (yield from self._deed(schemes[0])):
            return Advice(deed[1], partial(reasons.deed, self, *deed))
        for scheme in schemes[:6]:
            if command := self._first(scheme):
                return Advice(command, partial(reasons.scheme, self, command, scheme))
        return Advice(command := self._finish(), partial(reasons.finish, self, command))

    def _starves_a_charge(self, fired: Volley) -> bool:
        unit, reckoner = self.unit, self.reckoner
        shots = (each for enemy in self.near[:2] for each in reckoner.at_best(unit, enemy, reckoner.stride(unit)))
        return any(each.ends and affords(unit.meters, each.spends) > affords(fired.left, each.spends) for each in shots)

    def _first(self, scheme: Scheme) -> Command | None:
        """None if the rules, worked out in full, do not bear the scheme out."""
        trip = scheme.trip
        if (
            scheme.firing is self.unit
            and not (self.is_runner and trip.commands)
            and (shot := self._attack(scheme.volley))
        ):
            return shot
        if not trip.commands:
            return self._finish()
        command = trip.commands[0]
        for each in scheme.volley.shots if command.vector else ():
            if each.manner == "in flight" and self.plan(fired := replace(each.command, vector=command.vector)):
                return fired
        plan = self.plan(command)
        return command if plan and (not command.target or self.outcome(plan) > 0) else None

    def _attack(self, fired: Volley) -> Command | None:
        # What may push its target out of the way goes last.
        for shot in sorted(fired.shots, key=lambda shot: shot.manner != "plain"):
            if shot.manner == "plain" or (
                shot.manner == "rough" and (plan := self.plan(shot.command)) and self.outcome(plan) > WORTH_DOING
            ):
                command = self._aim(fired) or shot.command
                return command if self.plan(command) else None
        return None

    def _aim(self, fired: Volley) -> Command | None:
        """If that makes more of what the volley would spend."""
        for order in self.orders("prepare"):
            if affords(fired.budget, order.spends) and (aiming := self.after(order.command)):
                meters = less(fired.budget, order.spends)
                plain = [each for each in self.options(self.unit) if each[1].manner in ("plain", "rough")]
                for worth, shot in self.options(aiming):
                    if shot.manner in ("plain", "rough") and affords(meters, shot.spends):
                        rest = [each for each in plain if shot.repeats or each[1].command.item != shot.command.item]
                        if worth + volley(rest, less(meters, shot.spends)).value > fired.value + WORTH_DOING:
                            return order.command
        return None

    def _deed(self, scheme: Scheme) -> Generator[None, None, tuple[Order, Command] | None]:
        """Anything else that gains more than it takes from the scheme."""
        best, choice, deed = WORTH_DOING, None, self.worths.deed * (ERRAND if self.is_runner else 1)
        braces = ((order, order.command) for order in self.orders("brace"))
        for order, command in (*braces, *self.supports(), *self.demolitions(), *self.pushes()):
            yield
            # A runner keeps its actions for the errand.
            if (plan := self.plan(command)) and not (
                self.is_runner and scheme.trip.commands and plan.promise() < TRIFLE and not self.breach(command)
            ):
                gain = self.outcome(plan) * (1 if order.role == "attack" else deed) + self.breach(command)
                if gain > best and (value := gain - self._cost(order, scheme)) > best:
                    best, choice = value, (order, command)
        return choice

    def _cost(self, order: Order, scheme: Scheme) -> float:
        trip, fired = scheme.trip, scheme.volley
        if not affords(trip.end.meters, order.spends):
            return fired.value + max(0, trip.gain) + max(0, self.mission(trip.end) - self.mission(self.unit))
        poorer = self.fire(scheme.firing, less(trip.end.meters, order.spends), trip.flies)
        reserve = partial(self.reserve, scheme.danger)
        return fired.value - poorer.value + reserve(fired.left) - reserve(poorer.left)

    def _finish(self) -> Command:
        unit = self.unit
        facing = self.facing(add(unit.at, unit.momentum) if self.drifts else unit.at)
        for order in self.orders("face"):
            if abs((facing - unit.facing + 180) % 360 - 180) > 15:
                return replace(order.command, point=rounded(add(unit.at, heading(facing, 5))))
        guard = partial(self.reckoner.guard, unit)
        # A drift would lose the Aim, and it must not cost a reaction.
        for order in () if self.drifts else self.orders("prepare"):
            if guard(less(unit.meters, order.spends)) >= guard(unit.meters):
                return order.command
        return self.orders("proceed")[0].command


class _Earthbound(_Tactician):
    def orders(self, role: Role) -> Sequence[Order]:
        """A ram is the attack that names no item."""
        if role == "fly":
            return ()
        return [order for order in super().orders(role) if role != "attack" or order.command.item]

    def charges(self, move: Move | None) -> Iterator[Trip]:
        return iter(())

    def pushes(self) -> Iterator[tuple[Order, Command]]:
        return iter(())
