"""Facts with their outcomes inside, and the one reducer that applies them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Literal

from annotated_types import Interval, Len

from engine.battle.state import Amount, Outcome, State, Status, Turn, Unit
from engine.board.geometry import Point
from engine.board.table import Height, Terrain

Seconds = Annotated[float, Interval(ge=0, le=100)]
Faces = Annotated[tuple[Annotated[int, Interval(ge=0, le=100)], ...], Len(0, 200)]
StrikeStyle = Literal["beam", "bullets", "missile", "blade", "fist"]


@dataclass(frozen=True, slots=True)
class Modifier:
    label: str
    value: int


@dataclass(frozen=True, slots=True)
class Roll:
    label: str
    faces: Faces
    score: int | None = None
    """What a test had to roll; None for damage."""
    passed: bool | None = None
    modifiers: tuple[Modifier, ...] = ()


@dataclass(frozen=True, slots=True)
class Motion:
    unit: str
    track: Annotated[tuple[tuple[Seconds, Point], ...], Len(1)]
    style: Literal["walk", "fly", "leap", "slide"]


@dataclass(frozen=True, slots=True)
class Strike:
    style: StrikeStyle
    start: Point
    end: Point
    hit: bool
    blast: Height = 0.0


@dataclass(frozen=True, slots=True)
class Change:
    """A unit's resulting values. What is left out stays as it was."""

    meters: Mapping[str, Amount] | None = None
    status: Status | None = None
    at: Point | None = None
    facing: Amount | None = None
    elevation: Height | None = None
    momentum: Point | None = None
    conditions: tuple[str, ...] | None = None
    used: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    title: str = ""
    """The log's line; an event without one is bookkeeping."""
    detail: str = ""
    side: str | None = None
    actor: str | None = None
    rolls: tuple[Roll, ...] = ()
    strike: Strike | None = None
    motions: tuple[Motion, ...] = ()
    impacts: tuple[tuple[Seconds, Point], ...] = ()
    damage: Mapping[str, int] = field(default_factory=dict)
    units: Mapping[str, Change] = field(default_factory=dict)
    terrain: tuple[Terrain, ...] = ()
    """New pieces."""
    scores: Mapping[str, int] | None = None
    turn: Turn | None = None
    outcome: Outcome | None = None


_REPLACED = [each.name for each in fields(Change) if each.name != "meters"]


def apply(state: State, event: Event) -> State:
    units, table = state.units, state.table
    if event.units:
        units = {**units, **{name: _changed(units[name], change) for name, change in event.units.items()}}
    if event.terrain:
        table = replace(table, terrain=table.terrain + event.terrain)
    return State(
        state.title,
        table,
        state.sides,
        units,
        event.turn or state.turn,
        state.last_round,
        state.scores if event.scores is None else event.scores,
        event.outcome or state.outcome,
    )


def _changed(unit: Unit, change: Change) -> Unit:
    values = {name: value for name in _REPLACED if (value := getattr(change, name)) is not None}
    if change.meters:
        values["meters"] = {**unit.meters, **change.meters}
    return replace(unit, **values)
