"""Whether what a record says names only units and sides that are in the battle. Each raises ValueError."""

from collections.abc import Container, Iterable

from engine.battle.events import Event, apply
from engine.battle.state import State
from engine.board.values import replace


def check_state(state: State) -> None:
    units, question = state.units.values(), state.question
    named = {state.turn.unit, question.unit if question else None, *(unit.carrier or None for unit in units)}
    named |= {*state.story.named()} if state.story else set()
    sides = {state.turn.side, state.winner, *(side.team for side in state.sides), *(u.side or None for u in units)}
    sides |= {question.side if question else None, *(objective.owner for objective in state.table.objectives)}
    if named - {None, *state.units} or sides - {None, *(side.name for side in state.sides)}:
        raise ValueError("names a unit or a side that is not in the battle")
    if any(name != unit.id or unit.unseen for name, unit in state.units.items()):
        raise ValueError("a unit is filed under another's id")


def check_events(state: State, events: Iterable[Event], sides: Container[str | None]) -> None:
    """This runs for every event of a record, so it looks only at the parts that are there."""
    for event in events:
        if event.restores or event.arrivals or event.objectives or event.outcome or event.story:
            state = _check_rare(state, event)
        units, turn, question = state.units, event.turn, event.question
        sound = event.side in sides and (event.actor is None or event.actor in units)
        for name, change in event.units.items():
            sound = sound and name in units and change.side in sides and (not change.carrier or change.carrier in units)
        for motion in event.motions:
            sound = sound and motion.unit in units
        for roll in event.rolls:
            sound = sound and roll.side in sides
        for whose in (turn, question):
            if whose and not (whose.side and whose.side in sides and (whose.unit is None or whose.unit in units)):
                sound = False
        if not sound or (event.damage and event.damage.keys() - units.keys()):
            raise ValueError("names a unit or a side that is not in the battle")


def _check_rare(state: State, event: Event) -> State:
    after = apply(state, replace(event, units={}))
    check_state(after)
    if after.sides != state.sides or after.noun != state.noun:
        raise ValueError("the sides and the kind of game cannot change")
    return after
