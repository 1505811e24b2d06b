"""Conditions that gear puts on a unit, and their passing."""

from engine.battle.events import Call, Change, Event
from engine.battle.state import State, Unit
from engine.rules.jern.book import Book
from engine.rules.jern.describe import condition_told, lasting
from engine.rules.jern.effects import Condition


def afflicted(book: Book, state: State, unit: Unit, condition: Condition) -> Event:
    """A unit that is acting gains or loses its Move and actions at once."""
    acting, meters = unit.id == state.turn.unit, None
    if acting and condition.name not in unit.conditions:
        move = unit.meters["move"] + condition.move * book.crewed(state, unit).scale
        meters = {"move": max(0.0, move), "actions": max(0.0, unit.meters["actions"] + condition.actions)}
    change = Change(meters, conditions=tuple(dict.fromkeys((*unit.conditions, condition.name))))
    return Event(
        "condition",
        f"{unit.name} is {condition.name}",
        f"{lasting(condition, acting)}: {condition_told(condition)}",
        unit.side or None,
        units={unit.id: change},
        calls=(Call(unit.at, condition.name, "action"),),
    )


def outlasting(book: Book, unit: Unit, moment: str) -> tuple[str, ...]:
    """The conditions that it still has after the start or the end of its activation."""
    return tuple(
        name for name in unit.conditions if name not in book.conditions or book.conditions[name].until != moment
    )


def worth(condition: Condition) -> float:
    """To its bearer, roughly, in points of damage."""
    attacks = condition.attacks - condition.attacked
    return (
        1.2 * (attacks + condition.soak)
        + 4 * condition.actions
        + 0.3 * (condition.move + condition.recharge)
        - 8 * (not condition.acts)
        - (not condition.reacts)
    )
