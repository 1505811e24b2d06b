"""What the mission scores, and who has won."""

import math
from collections import Counter
from collections.abc import Iterator

import shapely

from engine.battle.events import Event
from engine.battle.scene import Scene
from engine.battle.state import Outcome, State, Unit
from engine.battle.wording import plural
from engine.board.ground import shape_of
from engine.board.table import Objective, Zone
from engine.board.values import replace
from engine.rules.skirmish.book import Rulebook
from engine.rules.skirmish.conditions import LEADER, PRIZE


def on_objective(unit: Unit, objective: Objective, reach: float = 0) -> bool:
    return math.dist(unit.at, objective.at) <= objective.radius + unit.radius + reach


def in_zone(unit: Unit, zone: Zone) -> bool:
    return bool(shapely.intersects_xy(shape_of(zone.outline), *unit.at))


def scorers(book: Rulebook, state: State) -> list[Unit]:
    return [unit for unit in state.standing() if book.scores(unit)]


def holder(book: Rulebook, state: State, objective: Objective) -> str | None:
    if objective.terminal:
        return objective.owner
    there = (state.team_of(unit) for unit in scorers(book, state) if on_objective(unit, objective))
    present = Counter(there).most_common(2)
    return present[0][0] if present and (len(present) == 1 or present[0][1] > present[1][1]) else None


def own_zone(state: State, side: str) -> Zone:
    return next(zone for zone in state.table.zones if zone.name == state.side(side).zone)


def zones_of(state: State, team: str, own: bool) -> list[Zone]:
    names = {side.zone for side in state.sides if (side.team == team) == own}
    return [zone for zone in state.table.zones if zone.name in names]


def felled(book: Rulebook, scene: Scene, unit: Unit, by: Unit | None) -> None:
    """A unit has been put out or taken. If no enemy did it, every enemy team scores."""
    state, scores = scene.state, book.mission.scores
    points = scores.kill + scores.leader * (LEADER in unit.conditions)
    if points and unit.side and book.scores(unit):
        rivals = [team for team in state.teams() if team != state.team_of(unit)]
        credited = [state.team_of(by)] if by and state.team_of(by) in rivals else rivals
        names = ", and to ".join(state.standings()[team][0] for team in credited)
        title = f"{plural(points, 'point')} to {names} for {unit.name}"
        scene.emit(Event("kill", title, side=credited[0], scores=_added(state, dict.fromkeys(credited, points))))


def _added(state: State, points: dict[str, int]) -> dict[str, int]:
    return {team: state.scores.get(team, 0) + points.get(team, 0) for team in state.teams()}


def _earned(book: Rulebook, state: State, team: str) -> Iterator[tuple[int, int, str]]:
    """At a round's end: how many of each thing the team has, and what one is worth."""
    scores, objectives = book.mission.scores, state.table.objectives
    units = [unit for unit in scorers(book, state) if state.team_of(unit) == team]
    prizes = [unit for unit in units if PRIZE in unit.conditions]
    if objectives:
        held = sum(holder(book, state, objective) == team for objective in objectives)
        yield held, scores.hack or scores.hold, f"holds {held}"
    through = sum(any(in_zone(unit, zone) for zone in zones_of(state, team, own=False)) for unit in units)
    yield through, scores.advance, f"{plural(through, 'unit')} through"
    yield len(prizes), scores.crew, "has the Prize"
    home = sum(any(in_zone(unit, zone) for zone in zones_of(state, team, own=True)) for unit in prizes)
    yield home, scores.recover, "has it home"


def end_round(book: Rulebook, scene: Scene) -> None:
    state = scene.state
    earned = {team: [each for each in _earned(book, state, team) if each[0] and each[1]] for team in state.teams()}
    scores = _added(state, {team: sum(count * worth for count, worth, _ in parts) for team, parts in earned.items()})
    told = (
        f"{name} {scores[team]}" + f" ({', '.join(words for *_, words in earned[team])})" * bool(earned[team])
        for team, (name, _) in state.standings().items()
    )
    scene.emit(Event("score", f"Round {state.turn.round} ends", " · ".join(told), scores=scores))
    end_if_won(book, scene)
    if state.turn.round >= state.last_round and not scene.state.outcome:
        _finish(scene, *_on_points(book, scene.state))


def in_the_fight(book: Rulebook, state: State) -> list[str]:
    return list(dict.fromkeys(state.team_of(unit) for unit in scorers(book, state) if book.fights_on(state, unit)))


def end_if_won(book: Rulebook, scene: Scene) -> None:
    state, target = scene.state, book.mission.wins_at
    left = in_the_fight(book, state)
    if len(left) <= 1:
        _finish(scene, next(iter(left), None), f"Every {'enemy ' * len(left)}{book.beaten}")
    elif target:
        (best, team), (second, _), *_ = sorted(((state.scores.get(team, 0), team) for team in left), reverse=True)
        if best >= target and best > second:
            leader = book.mission.scores.leader >= target
            _finish(scene, team, "An enemy Leader has fallen" if leader else f"First to {plural(target, 'point')}")


def _on_points(book: Rulebook, state: State) -> tuple[str | None, str]:
    def health(team: str) -> float:
        own = (unit for unit in state.units.values() if state.team_of(unit) == team and unit.status != "removed")
        force = list(filter(book.is_core, own))
        left = sum(max(0, unit.life) for unit in force if unit.status != "out")
        return left / max(1, sum(unit.full_life for unit in force))

    life = next(iter(state.units.values())).profile.gauges[0].label
    standings = ((state.scores.get(team, 0), health(team), team) for team in in_the_fight(book, state))
    first, second, *_ = sorted(standings, reverse=True)
    if first[0] > second[0]:
        return first[2], f"{plural(first[0], 'point')} to {second[0]} after the last round"
    if first[1] > second[1]:
        return first[2], f"Level on points, with more {life} left: {first[1]:.0%} to {second[1]:.0%}"
    return None, f"Level on points and on {life}"


def _finish(scene: Scene, team: str | None, reason: str) -> None:
    state = scene.state
    outcome = Outcome(team, reason, tuple(state.teams()[team][1:]) if team else ())
    turn = replace(state.turn, phase="over", unit=None)
    scene.emit(Event("victory", outcome.verdict, reason, team, turn=turn, outcome=outcome))
