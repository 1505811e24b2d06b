"""Facts with their outcomes inside, and the one reducer that applies them."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from engine.battle.state import (
    Amount,
    Criticals,
    Marker,
    Outcome,
    Profile,
    Question,
    Recruit,
    State,
    Status,
    Tone,
    Turn,
    Unit,
)
from engine.battle.story import Story
from engine.battle.throws import Modifier, Roll
from engine.board.geometry import Point
from engine.board.table import Height, Objective, Terrain
from engine.board.values import Value, replace

Seconds = Annotated[float, Meta(ge=0, le=100)]
MotionStyle = Literal["walk", "fly", "leap", "slide"]
StrikeStyle = Literal["beam", "bullets", "missile", "blade", "fist", "flame", "line", "signal"]


class Motion(Value, frozen=True, omit_defaults=True):
    unit: str
    track: Annotated[tuple[tuple[Seconds, Point], ...], Meta(min_length=1)]
    style: MotionStyle
    anchor: tuple[Seconds, Point] | None = None
    """Until when it hangs on a line, and from where."""


class Strike(Value, frozen=True, omit_defaults=True):
    style: StrikeStyle
    start: Point
    end: Point
    hit: bool
    blast: Height = 0.0
    size: Height = 1.0
    """Beside a Jern's."""


class Call(Value, frozen=True, omit_defaults=True):
    """Words that float up from the table."""

    at: Point
    words: str
    tone: Tone = "plain"


class Change(Value, frozen=True, omit_defaults=True):
    """A unit's resulting values. What is left out stays as it was."""

    meters: Mapping[str, Amount] | None = None
    status: Status | None = None
    at: Point | None = None
    facing: Amount | None = None
    elevation: Height | None = None
    momentum: Point | None = None
    conditions: tuple[str, ...] | None = None
    used: tuple[str, ...] | None = None
    habits: Mapping[str, str] | None = None
    side: str | None = None
    carrier: str | None = None
    profile: Profile | None = None
    modifiers: tuple[Modifier, ...] | None = None
    hidden: bool | None = None


RULING, REVEAL = "ruling", "reveal"
"""Kinds of event that mean the same in every game."""


class Event(Value, frozen=True, omit_defaults=True):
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
    calls: tuple[Call, ...] = ()
    units: Mapping[str, Change] = field(default_factory=dict)
    terrain: tuple[Terrain, ...] = ()
    """New pieces, and changed ones."""
    cleared: tuple[str, ...] = ()
    objectives: tuple[Objective, ...] | None = None
    scores: Mapping[str, int] | None = None
    turn: Turn | None = None
    outcome: Outcome | None = None
    question: Question | None = None
    """It is open until the next event."""
    cause: str = ""
    """Of its damage: a weapon, or a fall."""
    secret: str = ""
    """The one team that may know of it while units are hidden."""
    arrivals: tuple[Unit, ...] = ()
    recruit: Recruit | None = None
    markers: tuple[Marker, ...] | None = None
    criticals: Criticals | None = None
    restores: State | None = None
    story: Story | None = None


def apply(state: State, event: Event) -> State:
    if event.restores:
        return event.restores
    units, table = state.units, state.table
    if event.arrivals:
        units = {**units, **{unit.id: unit for unit in event.arrivals}}
    if event.units:
        units = {**units}
        for name, change in event.units.items():
            units[name] = _changed(units[name], change)
    if event.terrain or event.cleared:
        pieces = {piece.id: piece for piece in table.terrain + event.terrain if piece.id not in event.cleared}
        table = replace(table, terrain=tuple(pieces.values()))
    if event.objectives is not None:
        table = replace(table, objectives=event.objectives)
    return State(
        state.title,
        table,
        state.sides,
        units,
        event.turn or state.turn,
        state.last_round,
        state.scores if event.scores is None else event.scores,
        event.outcome or state.outcome,
        state.mission,
        state.briefing,
        event.question,
        state.markers if event.markers is None else event.markers,
        (*state.recruits, event.recruit) if event.recruit else state.recruits,
        state.criticals if event.criticals is None else event.criticals,
        event.story or state.story,
    )


def _changed(unit: Unit, change: Change) -> Unit:
    """Spelt out, since a loop over the fields is a fifth of the time that a record takes to load."""
    return Unit(
        unit.id,
        unit.name,
        unit.side if change.side is None else change.side,
        change.profile or unit.profile,
        unit.radius,
        unit.height,
        {**unit.meters, **change.meters} if change.meters else unit.meters,
        change.status or unit.status,
        unit.carrier if change.carrier is None else change.carrier,
        change.at or unit.at,
        unit.facing if change.facing is None else change.facing,
        unit.elevation if change.elevation is None else change.elevation,
        change.momentum or unit.momentum,
        unit.conditions if change.conditions is None else change.conditions,
        unit.used if change.used is None else change.used,
        unit.habits if change.habits is None else change.habits,
        unit.small,
        unit.modifiers if change.modifiers is None else change.modifiers,
        unit.hidden if change.hidden is None else change.hidden,
        unit.unseen,
    )
