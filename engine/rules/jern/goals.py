"""Where the mission wants a unit to go, and how far it threatens."""

import math
from collections.abc import Iterator

from engine.battle.advice import Goal, Threat
from engine.battle.state import State, Unit
from engine.board.geometry import length
from engine.rules.jern.book import Book, jammed, uses_left
from engine.rules.skirmish.conditions import PRIZE
from engine.rules.skirmish.goals import is_hunted, mission_goals, wanted_terminals


def errands(book: Book, state: State, pilot: Unit) -> list[Goal]:
    """What only a Pilot on foot can do, within one walk of where this one is."""
    prizes = (each for each in state.present() if each.status == "idle" and PRIZE in each.conditions)
    places = [Goal(each.at, each.radius + pilot.radius) for each in wanted_terminals(state, pilot)]
    places += [Goal(each.at, each.radius + pilot.radius + book.house.attacks.melee_reach) for each in prizes]
    return [goal for goal in places if math.dist(pilot.at, goal.at) <= goal.radius + book.crewed(state, pilot).move]


def goals(book: Book, state: State, unit: Unit) -> Iterator[Goal]:
    kind, reach = book.kind(unit), book.reach(state)
    if kind == "drone":
        return
    if kind == "pilot" and not is_hunted(unit) and (near := errands(book, state, unit)):
        yield from near
        return
    yield from mission_goals(book, state, unit)
    for jern in () if is_hunted(unit) else state.present():
        if jern.status == "idle" and (PRIZE in jern.conditions or kind == "pilot"):
            yield Goal(jern.at, jern.radius + unit.radius + reach * (1 if kind == "pilot" else 2))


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
    return Threat(crewed.move, max(reaches, default=0))
