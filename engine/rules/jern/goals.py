"""Where the mission wants a unit to go, and how far it threatens."""

import math
from collections.abc import Iterator

from engine.battle.advice import Goal, Threat
from engine.battle.state import State, Unit
from engine.board.geometry import length
from engine.board.room import centres_in, closest_in
from engine.board.table import Objective, Zone
from engine.rules.jern.book import Book, jammed, uses_left
from engine.rules.jern.catalogue import LEADER, PRIZE
from engine.rules.jern.scoring import in_zone, zones_of


def wanted_terminals(state: State, unit: Unit) -> list[Objective]:
    return [each for each in state.table.objectives if each.terminal and each.owner != state.team_of(unit)]


def errands(book: Book, state: State, pilot: Unit) -> list[Goal]:
    """What only a Pilot on foot can do, within one walk of where this one is."""
    prizes = (each for each in state.present() if each.status == "idle" and PRIZE in each.conditions)
    places = [Goal(each.at, each.radius + pilot.radius) for each in wanted_terminals(state, pilot)]
    places += [Goal(each.at, each.radius + pilot.radius + book.house.attacks.melee_reach) for each in prizes]
    return [goal for goal in places if math.dist(pilot.at, goal.at) <= goal.radius + book.crewed(state, pilot).move]


def goals(book: Book, state: State, unit: Unit) -> Iterator[Goal]:
    kind, team, reach = book.kind(unit), state.team_of(unit), book.house.attacks.melee_reach
    if kind == "drone":
        return
    if PRIZE in unit.conditions or LEADER in unit.conditions:
        yield from (_into(zone, unit) for zone in zones_of(state, team, own=True))
        return
    if kind == "pilot" and (near := errands(book, state, unit)):
        yield from near
        return
    terminals, empty = wanted_terminals(state, unit), [each for each in state.present() if each.status == "idle"]
    for objective in state.table.objectives:
        if not objective.terminal or objective in terminals:
            yield Goal(objective.at, objective.radius + unit.radius)
    for jern in empty:
        if PRIZE in jern.conditions or kind == "pilot":
            yield Goal(jern.at, jern.radius + unit.radius + reach * (1 if kind == "pilot" else 2))
    if book.mission.scores.advance:
        yield from (_into(zone, unit) for zone in zones_of(state, team, own=False))
    for enemy in state.enemies(unit.side):
        if LEADER in enemy.conditions or PRIZE in enemy.conditions:
            yield Goal(enemy.at, shared=True)


def _into(zone: Zone, unit: Unit) -> Goal:
    inner = centres_in(zone.outline, unit.radius)
    at = unit.at if in_zone(unit, zone) else zone.outline[0] if inner.is_empty else closest_in(inner, unit.at)
    return Goal(at, unit.radius * 0.9, shared=True)


def threat(book: Book, state: State, unit: Unit) -> Threat:
    crewed = book.crewed(state, unit)
    pool = crewed.recharged(unit.meters["pool"])
    reaches = [
        weapon.long
        for weapon in crewed.weapons
        if weapon.draw <= pool
        and uses_left(unit, weapon.name, weapon.effect.shots) != 0
        and (jammed(weapon.name) not in unit.conditions or crewed.actions > 1)
    ]
    if pool >= book.house.momentum.ram_draw:
        reaches.append(min(crewed.top_speed, crewed.move + length(unit.momentum)))
    return Threat(crewed.move, max(reaches))
