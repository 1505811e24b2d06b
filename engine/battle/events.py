"""Facts with their outcomes inside, and the one reducer that applies them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Literal

from annotated_types import Interval, Len

from engine.battle.state import Amount, Outcome, Profile, Question, State, Status, Tone, Turn, Unit
from engine.board.geometry import Point
from engine.board.table import Height, Objective, Terrain

Seconds = Annotated[float, Interval(ge=0, le=100)]
Faces = Annotated[tuple[Annotated[int, Interval(ge=0, le=100)], ...], Len(0, 200)]
MotionStyle = Literal["walk", "fly", "leap", "slide"]
StrikeStyle = Literal["beam", "bullets", "missile", "blade", "fist", "flame", "line", "signal"]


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
    blank: int = 0
    """A face that counts as nothing."""
    verdict: str = ""
    """For a roll that is read by its margin, and not as passed or failed."""

    @property
    def total(self) -> int:
        return sum(face for face in self.faces if face != self.blank)


@dataclass(frozen=True, slots=True)
class Motion:
    unit: str
    track: Annotated[tuple[tuple[Seconds, Point], ...], Len(1)]
    style: MotionStyle
    anchor: tuple[Seconds, Point] | None = None
    """Until when it hangs on a line, and from where."""


@dataclass(frozen=True, slots=True)
class Strike:
    style: StrikeStyle
    start: Point
    end: Point
    hit: bool
    blast: Height = 0.0
    size: Height = 1.0
    """Beside a Jern's."""


@dataclass(frozen=True, slots=True)
class Call:
    """Words that float up from the table."""

    at: Point
    words: str
    tone: Tone = "plain"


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
    habits: Mapping[str, str] | None = None
    side: str | None = None
    carrier: str | None = None
    profile: Profile | None = None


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


_REPLACED = [each.name for each in fields(Change) if each.name != "meters"]


def apply(state: State, event: Event) -> State:
    units, table = state.units, state.table
    if event.units:
        units = {**units, **{name: _changed(units[name], change) for name, change in event.units.items()}}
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
    )


def _changed(unit: Unit, change: Change) -> Unit:
    values = {name: value for name in _REPLACED if (value := getattr(change, name)) is not None}
    if change.meters:
        values["meters"] = {**unit.meters, **change.meters}
    return replace(unit, **values)
