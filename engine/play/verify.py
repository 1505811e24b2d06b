"""Checks a record against the rules, by resolving each command again with its recorded dice."""

from collections.abc import Mapping
from operator import length_hint
from typing import Any, NamedTuple

from engine.battle.commands import Refusal
from engine.battle.events import Event
from engine.battle.history import History, dice_used
from engine.battle.record import Record
from engine.battle.ruleset import Rules
from engine.battle.throws import DiceRequest, Faces
from engine.board.values import Value, replace
from engine.play.driver import SeededDice
from engine.rules.registry import open_rules

# Physics may differ this much between machines.
ALLOWANCE = 0.01


class Difference(NamedTuple):
    number: int
    command: str
    cause: str


def first_difference(record: Record) -> Difference | None:
    rules = open_rules(record.header.rules, record.setup, record.history)
    dice = SeededDice(record.setup.seed, 0)
    for before, step in enumerate(record.history.steps):
        if cause := _check(rules, record.history, before, dice):
            return Difference(before + 1, step.command.name, cause)
    return None


def _check(rules: Rules, history: History, before: int, seeded: SeededDice) -> str | None:
    step = history.steps[before]
    recorded = iter(step.dice)

    def answer(request: DiceRequest) -> Faces:
        faces = next(recorded, ())
        if faces != seeded(request):
            raise Refusal("dice", f"its {request.label} dice, {list(faces)}, are not the ones that the seed gives")
        return faces

    def by_hand(_request: DiceRequest) -> bool:
        asked = history.states[before + 1].question
        return asked is not None and asked.dice is not None and not length_hint(recorded)

    seeded.rolled += 0 if step.dice else dice_used(step)
    try:
        again = history.resolve(rules, step.command, answer, before, by_hand)
    except Refusal as refusal:
        return refusal.reason
    return _differs("", *(replace(each, events=tuple(map(_facts, each.events))) for each in (step, again)))


def _facts(event: Event) -> Event:
    """A flight's words round its distances, so they may differ within the allowance."""
    return replace(event, title="", detail="") if event.kind == "flight" else event


def _differs(place: str, recorded: Any, resolved: Any) -> str | None:
    parts = None
    if recorded == resolved:
        return None
    if isinstance(recorded, float) and isinstance(resolved, float | int):
        if abs(recorded - resolved) <= ALLOWANCE + 1e-9:
            return None
    elif isinstance(recorded, Value) and isinstance(resolved, Value):
        parts = [(f".{name}", getattr(recorded, name), getattr(resolved, name)) for name in recorded.__struct_fields__]
    elif isinstance(recorded, tuple) and isinstance(resolved, tuple):
        if len(recorded) != len(resolved):
            return f"{place} has {len(recorded)} entries in the record, and {len(resolved)} by the rules"
        parts = [(f"[{n}]", a, b) for n, (a, b) in enumerate(zip(recorded, resolved, strict=True))]
    elif isinstance(recorded, Mapping) and isinstance(resolved, Mapping):
        parts = [(f".{key}", recorded.get(key), resolved.get(key)) for key in {**recorded, **resolved}]
    if parts is None:
        return f"{place} is {recorded} in the record, and {resolved} by the rules"
    return next(filter(None, (_differs((place + step).lstrip("."), a, b) for step, a, b in parts)), None)
