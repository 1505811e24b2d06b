"""Where the mission wants a unit to go."""

from collections.abc import Iterator

from engine.battle.advice import Goal
from engine.battle.state import State, Unit
from engine.board.room import centres_in, closest_in
from engine.board.table import Objective, Zone
from engine.rules.skirmish.book import Rulebook
from engine.rules.skirmish.conditions import LEADER, PRIZE
from engine.rules.skirmish.scoring import in_zone, zones_of


def wanted_terminals(state: State, unit: Unit) -> list[Objective]:
    return [each for each in state.table.objectives if each.terminal and each.owner != state.team_of(unit)]


def is_hunted(unit: Unit) -> bool:
    return PRIZE in unit.conditions or LEADER in unit.conditions


def mission_goals(book: Rulebook, state: State, unit: Unit) -> Iterator[Goal]:
    team, terminals = state.team_of(unit), wanted_terminals(state, unit)
    if is_hunted(unit):
        yield from (_into(zone, unit) for zone in zones_of(state, team, own=True))
        return
    for objective in state.table.objectives:
        if not objective.terminal or objective in terminals:
            yield Goal(objective.at, objective.radius + unit.radius)
    if book.mission.scores.advance:
        yield from (_into(zone, unit) for zone in zones_of(state, team, own=False))
    yield from (Goal(enemy.at, shared=True) for enemy in state.enemies(unit.side) if is_hunted(enemy))


def _into(zone: Zone, unit: Unit) -> Goal:
    inner = centres_in(zone.outline, unit.radius)
    at = unit.at if in_zone(unit, zone) else zone.outline[0] if inner.is_empty else closest_in(inner, unit.at)
    return Goal(at, unit.radius * 0.9, shared=True)
