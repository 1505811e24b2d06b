"""What a place is worth to one unit: the attacks from it, the mission, and what the enemy could do to it there."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property

from engine.battle.advice import Goal
from engine.battle.reckoning import Prospect
from engine.battle.ruleset import Ruleset
from engine.battle.state import State, Unit
from engine.board.geometry import STILL, Point, add, bearing, length, resized, sub
from engine.board.table import Objective
from engine.board.values import replace
from engine.bots.heading import Heading, beside
from engine.bots.prices import Prices
from engine.bots.volleys import Valued, Volley, best_first, volley
from engine.rules.skirmish.scoring import on_objective

# With the number of places that it tries, this bounds its work.
MOST_ENEMIES = 4
CLOSING = 0.8
"""The share of its stride that an enemy is likely to use."""
ERRAND = 2.5
"""The pull of a terminal, a Prize or a zone, whose points are not counted as an objective's are."""


class Appraisal(Prices):
    def __init__(self, rules: Ruleset, state: State, unit: Unit) -> None:
        super().__init__(rules, state, unit)
        self.near = self.enemies[:MOST_ENEMIES]
        self._options: dict[object, list[Valued]] = {}
        self._menaces: dict[object, float] = {}

    @cached_property
    def heading(self) -> Heading:
        if self.settled < 0 and self.fighters:
            return Heading(self.state, self.unit, Goal(beside(self.unit, self.fighters[0])))
        return super().heading

    @cached_property
    def targets(self) -> list[Unit]:
        """The nearest, and whichever other is most worth hurting."""
        return self.near + sorted(self.enemies[MOST_ENEMIES:], key=self.price)[-1:]

    def options(self, unit: Unit) -> list[Valued]:
        """Each of its attacks from there, at the target that suits it best."""
        if (key := (unit.at, unit.used, unit.conditions, unit.momentum)) not in self._options:
            best: dict[object, Valued] = {}
            for enemy in self.targets if self.reckoner.can_attack(unit) else ():
                for worth, shot in self.valued(self.reckoner.attacks(unit, enemy), unit, enemy):
                    total = worth + self._dislodging(enemy, shot.knocks, shot.ends) if shot.knocks else worth
                    if total > best.get(name := (shot.command.item, shot.command.option), (0.0,))[0]:
                        best[name] = total, shot
            self._options[key] = best_first(list(best.values()))
        return self._options[key]

    def fire(self, unit: Unit, meters: Mapping[str, float], flying: bool = False) -> Volley:
        barred = ("charge",) if flying else ("charge", "in flight")
        return volley([option for option in self.options(unit) if option[1].manner not in barred], meters)

    def stake(self, there: Unit) -> tuple[float, Objective | None]:
        """The points that would turn on its standing there."""
        for objective in self.held if self.reckoner.scores(there) else ():
            if on_objective(there, objective):
                return _gained(self.leads[objective]), objective
        return 0, None

    def _dislodging(self, enemy: Unit, to: Point, contact: Point | None) -> float:
        for objective in self.held:
            if on_objective(enemy, objective) and not on_objective(replace(enemy, at=to), objective):
                lead = self.leads[objective] + on_objective(replace(self.unit, at=contact or STILL), objective)
                return self.worths.dislodging * self.point * _gained(lead) * (1 if enemy.status == "done" else 0.2)
        return 0

    @cached_property
    def is_runner(self) -> bool:
        """It is after a terminal or an empty Jern, and the race for that comes before any attack."""
        state, unit = self.state, self.unit
        racing = state.table.objectives or any(each.status == "idle" for each in state.units.values())
        return bool(not self.held and racing and self.rules.goals(state, unit))

    @cached_property
    def _pull(self) -> float:
        """How much it heeds the way to its goal."""
        pull = self.worths.heading
        if not self.held:
            return pull * (ERRAND if self.rules.goals(self.state, self.unit) else 1) * (ERRAND if self.is_runner else 1)
        if self.settled:
            return 0 if self.settled > 0 else 2 * pull
        return pull * max(min(self.rounds_left, 2) / 2, 0.05) * math.sqrt(self.point / self.worths.point)

    def mission(self, there: Unit) -> float:
        return self.point * self.stake(there)[0] + self._pull * self.heading.worth(there.at)

    @cached_property
    def threats(self) -> list[tuple[Unit, float]]:
        """Each enemy as it will activate, and what it could do to a friend instead."""
        threats, friends = [], self.state.friends(self.unit)
        for enemy in self.near:
            if self.rounds_left or enemy.status == "ready":
                ready, others = self.reckoner.readied(enemy), sorted(friends, key=enemy.gap_to)[:2]
                threats.append((ready, max((self.menace(ready, each) for each in others), default=0)))
        return threats

    def menace(self, unit: Unit, target: Unit) -> float:
        """What a unit that is ready to activate could do to another, from where it is or after closing in."""
        best = 0.0
        for nearer, sure in ((0, 1.0), (self.reckoner.stride(unit) * CLOSING, self.worths.unsure)):
            shots = [each for each in self.reckoner.attacks(unit, target, nearer) if each.manner != "in flight"]
            meters = self.reckoner.after_closing(unit) if nearer else unit.meters
            # Most places leave an enemy the same attacks.
            if (key := (unit.id, target.id, *meters.values(), *[each.harm for each in shots])) not in self._menaces:
                self._menaces[key] = volley(best_first(self.valued(shots, unit, target)), meters).value
            best = max(best, sure * self._menaces[key])
        return best

    def danger(self, there: Unit, fired: Iterable[Prospect] = ()) -> float:
        """Before any reaction. An enemy with as good a shot at a friend gains little from this one."""
        there, worths = replace(there, facing=self.facing(there.at)), self.worths
        likely = {enemy.id: 1 + worths.sooner * (1 if enemy.status == "ready" else -1) for enemy in self.targets}
        for shot in fired:
            likely[shot.command.target or ""] *= 1 - shot.destroys
        return sum(
            likely[enemy.id] * (math.hypot(self.menace(enemy, there), other) - other) for enemy, other in self.threats
        )

    def opportunity(self, there: Unit) -> float:
        """Its best attack from there in its next activation, if nobody moved."""
        if not self.rounds_left:
            return 0
        ready = self.reckoner.readied(
            replace(self.unit, status="done", used=there.used, at=there.at, elevation=there.elevation)
        )
        ready = replace(ready, momentum=there.momentum)
        return max((self.menace(ready, enemy) for enemy in self.near[: 1 + self.worths.breadth]), default=0)

    def loneliness(self, there: Unit) -> float:
        return min((math.dist(there.at, each.at) for each in self._friends), default=0)

    @cached_property
    def _friends(self) -> list[Unit]:
        return [each for each in self.state.friends(self.unit) if self.reckoner.is_core(each)]

    def reserve(self, danger: float, left: Mapping[str, float]) -> float:
        """What the danger and the next activation make of so much left."""
        carried = self.worths.power * self.reckoner.carries(self.unit, left) * bool(self.rounds_left)
        return carried - self.caution * danger * (1 - self.reckoner.guard(self.unit, left)) if danger else carried

    def facing(self, at: Point) -> float:
        """Towards the enemies, and the near ones most."""
        pull = STILL
        for enemy in self.near:
            way = sub(enemy.at, at)
            pull = add(pull, resized(way, (1 if self.reckoner.is_core(enemy) else 0.2) / (6 + length(way))))
        return bearing(pull) if self.near else self.unit.facing


def _gained(lead: float) -> float:
    """By one more unit on an objective, counting a point denied as a point won."""
    return min(1.0, max(-1.0, lead + 1)) - min(1.0, max(-1.0, lead))
