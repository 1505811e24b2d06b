"""What a point, a point of damage and a kill are each worth, as the battle now stands."""

import math
from collections.abc import Iterable
from functools import cached_property

from engine.battle.reckoning import Prospect
from engine.battle.ruleset import Forecast, Ruleset
from engine.battle.state import State, Unit
from engine.board.geometry import add, heading
from engine.board.table import Objective
from engine.board.values import replace
from engine.bots.activation import Activation
from engine.bots.stakes import Stakes, stakes
from engine.bots.volleys import Valued, best_first, volley
from engine.rules.skirmish.goals import is_hunted
from engine.rules.skirmish.scoring import on_objective

HUNTED = 2.5
"""A Leader or a Prize, beside another unit."""
ARRIVING = 0.4
"""The chance that a unit which could get onto an objective does."""
USUAL_STAKE = 0.4
"""A point, beside a kill, in the middle of an even battle."""
USUAL_RANGE = 12


class Prices(Activation):
    def __init__(self, rules: Ruleset, state: State, unit: Unit) -> None:
        super().__init__(rules, state, unit)
        self.rounds_left = state.last_round - state.turn.round
        self.held = [each for each in state.table.objectives if not each.terminal]
        self.fighters = [each for each in self.enemies if self.reckoner.is_core(each)]
        self.worths = self.reckoner.worths
        self._prices: dict[str, tuple[float, float]] = {}

    @cached_property
    def leads(self) -> dict[Objective, float]:
        """On each objective, without this unit. One that has yet to activate, and could get there, counts in part."""
        reckoner, leads = self.reckoner, dict.fromkeys(self.held, 0.0)
        for each in self.state.standing():
            if each.id != self.unit.id and reckoner.scores(each):
                sign, stride = -1 if each.id in self.hostile else 1, reckoner.stride(each) * (each.status == "ready")
                for objective in self.held:
                    gap = math.dist(each.at, objective.at) - objective.radius - each.radius
                    leads[objective] += sign * (1 if gap <= 0 else ARRIVING * (gap < stride))
        return leads

    @cached_property
    def lead(self) -> int:
        """In points, over the best of the other teams."""
        scores, own = self.state.scores, self.state.team_of(self.unit)
        return scores.get(own, 0) - max((points for team, points in scores.items() if team != own), default=0)

    @cached_property
    def settled(self) -> int:
        """1 if it cannot now be caught on objectives, and -1 if it cannot catch up, and must wipe the enemy out."""
        chasers = self.enemies if self.lead > 0 else [self.unit, *self.state.friends(self.unit)]
        hidden = any(each.unseen for each in self.state.units.values())
        each_round = self.reckoner.for_holding * min(len(self.held), len(chasers))
        if not each_round or hidden or abs(self.lead) <= each_round * (self.rounds_left + 1):
            return 0
        return 1 if self.lead > 0 else -1

    @cached_property
    def stakes(self) -> Stakes:
        """Beside the usual ones."""
        state, team = self.state, self.state.team_of(self.unit)
        if not self.held:
            return Stakes(1, 1)
        ours = sum(map(self.reckoner.is_core, (self.unit, *state.friends(self.unit))))
        theirs = len(self.fighters) + sum(each.unseen and state.team_of(each) != team for each in state.units.values())
        held = sum(min(1, max(-1, lead)) for lead in self.leads.values())
        lead = self.lead / max(1, self.reckoner.for_holding)
        point, loss = stakes(max(1, ours), max(1, theirs), lead, held, self.rounds_left)
        point, loss = min(4, max(0.08, point / USUAL_STAKE)), min(4, max(0.25, loss))
        return Stakes(math.pow(point, self.worths.foresight), math.pow(loss, self.worths.foresight))

    @cached_property
    def point(self) -> float:
        """Points count for more when it is behind, and once the fighting is going its way."""
        worths, core = self.worths, self.reckoner.is_core
        ours, theirs = (
            sum(1 + each.life_share for each in units if core(each)) + 1
            for units in ([self.unit, *self.state.friends(self.unit)], self.enemies)
        )
        worth = worths.point * self.stakes.point * math.pow(max(1, ours / theirs), worths.pressing)
        return 0 if self.settled else worth * (1 + worths.behind * min(5, max(0, -self.lead)))

    @property
    def caution(self) -> float:
        return self.worths.danger * {1: 4, 0: self.stakes.loss, -1: 0.3}[self.settled]

    def price(self, unit: Unit) -> tuple[float, float]:
        """Of a point of damage to it, and of its end. The nearer that is the more each counts, which focuses fire."""
        if unit.id not in self._prices:
            self._prices[unit.id] = self._priced(unit)
        return self._prices[unit.id]

    def _priced(self, unit: Unit) -> tuple[float, float]:
        worths, hostile = self.worths, unit.id in self.hostile
        holding = self.point * (self.reckoner.scores(unit) and any(on_objective(unit, each) for each in self.held))
        if self.reckoner.is_core(unit):
            might = self.might(unit)
            weight = math.pow(0.25 + might / worths.usual, worths.strongest)
            weight *= worths.last if hostile and len(self.fighters) == 1 else 1
            # An enemy also loses its turn, if that is yet to come, and its objective.
            besides = worths.denied * might * (unit.status == "ready") + 0.6 * holding if hostile else 0
        else:
            weight, besides = worths.minor, 0.7 * holding
        weight *= HUNTED if is_hunted(unit) else 1
        kill = worths.kill * weight + besides
        return weight + (kill / worths.kill) * worths.finishing / max(unit.life, 4), kill

    def might(self, unit: Unit) -> float:
        """What its attacks are worth in an activation, close to and from afar, wherever it now is."""
        reckoner, worths, found = self.reckoner, self.worths, list[float]()
        for foe in [each for each in self.state.enemies(unit.side) if reckoner.is_core(each)][:2]:
            facing = add(foe.at, heading(foe.facing, USUAL_RANGE))
            ready = reckoner.readied(replace(unit, status="done", at=facing, elevation=foe.elevation))
            for nearer in (0, USUAL_RANGE):
                shots = [
                    (each.harm + each.destroys * worths.kill + each.promise * worths.promise, each)
                    for each in reckoner.at_best(ready, foe, nearer)
                    if each.manner != "in flight"
                ]
                found.append(volley(best_first(shots), ready.meters).value)
        return sum(found) / len(found) if found else worths.usual

    def valued(self, prospects: Iterable[Prospect], unit: Unit, target: Unit) -> list[Valued]:
        (each, kill), (own, loss), promise = self.price(target), self.price(unit), self.worths.promise
        return [
            (
                (shot.harm * each + shot.destroys * kill + shot.promise * promise)
                - (shot.recoil * own + shot.fatal * loss),
                shot,
            )
            for shot in prospects
        ]

    def outcome(self, plan: Forecast) -> float:
        """Of an order that is worked out in full, with all whom it hurts."""
        return plan.promise() + sum(harm * self.price(unit)[0] for unit, harm in self.harms(plan))
