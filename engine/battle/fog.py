"""Hidden units: what a team may know, and what gives a unit away."""

from operator import attrgetter

from engine.battle.events import REVEAL, RULING, Call, Change, Event
from engine.battle.state import State, Unit
from engine.board.values import replace

NOBODY = ""
"""The viewer who is on no team."""
_is_hidden = attrgetter("hidden")


def is_fogged(state: State) -> bool:
    return not state.outcome and any(map(_is_hidden, state.units.values()))


def hiding(state: State) -> set[str]:
    """The teams that have a secret to keep."""
    units = () if state.outcome else state.units.values()
    return {state.team_of(unit) for unit in units if unit.hidden and unit.status != "removed"}


def onlooker(latest: State) -> str | None:
    """Who watches a saved battle: nobody's secrets are told until it is over."""
    return NOBODY if is_fogged(latest) else None


def view_of(state: State, team: str | None) -> State:
    """The state as a team knows it. None is the referee, who knows all."""
    if team is None or not is_fogged(state):
        return state
    blanks = {unit.id: _blank(unit) for unit in state.units.values() if unit.hidden and state.team_of(unit) != team}
    turn = replace(state.turn, unit=None) if state.turn.unit in blanks else state.turn
    return replace(state, units={**state.units, **blanks}, turn=turn) if blanks else state


def _blank(unit: Unit) -> Unit:
    """Forces are chosen in the open, and all can count whose turn it is, so its card and its status stay."""
    meters = dict.fromkeys(unit.meters, 0.0) | {gauge.meter: gauge.full for gauge in unit.profile.gauges}
    blank = Unit(unit.id, unit.name, unit.side, unit.profile, unit.radius, unit.height, meters, unit.status)
    return replace(blank, carrier=unit.carrier, small=unit.small, hidden=True, unseen=True)


def as_seen(event: Event, team: str | None) -> Event:
    if team is None or event.secret in ("", team):
        return event
    told = {"activate": "A hidden unit acts", "deploy": "A hidden unit deploys", RULING: "About a hidden unit"}
    return Event(event.kind, told.get(event.kind, "") * bool(event.title), side=event.side)


def _named(state: State, event: Event) -> list[Unit]:
    names = (event.actor, *event.units, *event.damage, *(motion.unit for motion in event.motions))
    return [state.units[name] for name in dict.fromkeys(names) if name in state.units and name]


def given_away(state: State, event: Event) -> list[Unit]:
    """The hidden units that an event would show to all, by touching anything but themselves."""
    named = _named(state, event)
    in_company = bool(event.motions) and not all(unit.hidden for unit in named)
    if not (event.strike or event.damage or event.impacts or event.terrain or event.objectives or in_company):
        return []
    unnamed = [state.active] if state.active and not event.actor and event.kind != RULING else []
    return list({unit.id: unit for unit in (*named, *unnamed) if unit.hidden}.values())


def keeper(state: State, event: Event) -> str:
    """The team whose hidden units alone an event is about, if it is."""
    if event.kind in ("round", REVEAL):
        return ""
    teams = {state.team_of(unit) if unit.hidden else "" for unit in _named(state, event)}
    return teams.pop() if len(teams) == 1 else ""


def revealing(state: State, unit: Unit, why: str) -> Event:
    changes = {each.id: Change(hidden=False) for each in (unit, *state.riders(unit))}
    calls = (Call(unit.at, "Revealed", "action"),) * unit.present
    return Event(REVEAL, f"{unit.name} is revealed", why, unit.side or None, unit.id, calls=calls, units=changes)
