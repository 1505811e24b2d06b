"""Where the tactician sets a unit down."""

import math
from functools import partial
from random import Random

from engine.battle.preview import Order
from engine.battle.ruleset import Ruleset
from engine.battle.state import State, Unit
from engine.board.geometry import Point, bearing, between, sub
from engine.board.ground import ground_of
from engine.board.heights import hill_at
from engine.board.room import Room, holds
from engine.board.values import replace
from engine.bots import reasons
from engine.bots.appraisal import Appraisal
from engine.bots.choices import Advice, Thinking, deployment, unclaimed
from engine.bots.cover import nooks
from engine.rules.skirmish.scoring import own_zone

MOST_NOOKS = 10


def deploy(rules: Ruleset, state: State, order: Order, chance: Random) -> Thinking:
    """Near an objective that no friend has, and with the better of the enemy, both now and when it has advanced."""
    goal, unit = chance.choice(unclaimed(state)), state.units[order.command.target or ""]
    ground, zone = ground_of(state.table), tuple(rules.area(state, order)[0])
    first = deployment(rules, state, order, goal)
    places, room = [first.point or goal], Room(ground, unit.radius, state.bases())
    start, (east, south) = replace(unit, at=places[0], status="ready"), sub(goal, places[0])
    size = max(math.hypot(east, south), 0.1)
    tried = [[(start.at[0] + south * step / size, start.at[1] - east * step / size)] for step in (-8, -4, 4, 8)]
    tried += ([between(start.at, corner, chance.uniform(0.2, 0.8))] for corner in zone[:4])
    advanced = _advanced(state, unit)
    for enemy in sorted(advanced.enemies(unit.side), key=start.gap_to)[:3]:
        tried += nooks(
            ground, start.base, size, enemy.at, [unit.radius * step for step in (1, 2, 3.5, 5, 7, 9, 12, 15)]
        )
    free = (next((at for at in each if holds(zone, at, unit.radius) and room.fits(at)), None) for each in tried)
    places += [at for at in free if at][: 8 + MOST_NOOKS]
    now, later, found = Appraisal(rules, state, start), Appraisal(rules, advanced, start), []
    for at in places:
        yield
        there, worths = replace(start, at=at, elevation=hill_at(ground, at)), now.worths
        edge = sum(
            weight * (view.opportunity(there) - worths.exposure * view.danger(there))
            for view, weight in ((now, worths.deploying), (later, worths.ambush))
        )
        found.append((edge - math.dist(at, goal) - worths.massing * now.loneliness(there), at))
    best = max(found, key=lambda each: each[0])[1]
    return Advice(deployment(rules, state, order, best), partial(reasons.deployment, state, goal))


def _advanced(state: State, unit: Unit) -> State:
    """With an enemy on each objective, or in the middle."""
    hostile = [side.name for side in state.sides if side.team != state.team_of(unit)]
    enemies = [each for side in hostile for each in state.force(side)]
    places: list[Point] = sorted(
        (each.at for each in state.table.objectives), key=partial(math.dist, state.table.centre)
    )
    units = dict(state.units) | {each.id: replace(each, status="reserve") for each in enemies}
    for enemy, at in zip(enemies, places[:4] or [state.table.centre], strict=False):
        # All that it knows of a hidden enemy is its card.
        units[enemy.id] = replace(enemy, at=at, status="ready", facing=_facing(state, unit, at), unseen=False)
    return replace(state, units=units)


def _facing(state: State, unit: Unit, at: Point) -> float:
    zone = own_zone(state, unit.side)
    return bearing(sub(between(zone.outline[0], zone.outline[len(zone.outline) // 2], 0.5), at))
