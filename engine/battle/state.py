"""A battle at one moment. Immutable, so that a snapshot is a reference, and free of the dice to come."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from annotated_types import Interval, Len

from engine.board.geometry import STILL, Point
from engine.board.table import Base, Height, Size, Table

Amount = Annotated[float, Interval(ge=-100_000, le=100_000)]
Status = Literal["reserve", "ready", "done", "idle", "mounted", "out"]
"""An idle unit is on the table, but has nobody to work it."""
Tone = Literal["plain", "good", "power", "move", "action", "harm"]
"""What a number is about. The window chooses the colour."""


@dataclass(frozen=True, slots=True)
class Gauge:
    meter: str
    label: str
    full: Amount
    tone: Tone
    kept: bool = False
    """It matters between activations too, as the first two always do."""


@dataclass(frozen=True, slots=True)
class Figure:
    """How a unit is drawn. The three builds run from 0 to 1."""

    bulk: Annotated[float, Interval(ge=0, le=1)] = 0.5
    speed: Annotated[float, Interval(ge=0, le=1)] = 0.5
    sensors: Annotated[float, Interval(ge=0, le=1)] = 0.5
    parts: tuple[str, ...] = ()
    shape: Literal["jern", "pilot", "drone", "person"] = "jern"

    @property
    def upright(self) -> bool:
        """It is seen from the front, and not from above."""
        return self.shape == "person"


@dataclass(frozen=True, slots=True)
class Profile:
    """A unit's card, kept in the state so that a replay shows it without any rules."""

    summary: str
    stats: tuple[tuple[str, int], ...]
    gauges: Annotated[tuple[Gauge, ...], Len(1, 8)]
    """The first is the unit's life."""
    gear: tuple[tuple[str, str], ...] = ()
    figure: Figure = Figure()


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    name: str
    side: str
    """Empty for a unit that is nobody's."""
    profile: Profile
    radius: Size
    height: Height
    meters: Mapping[str, Amount]
    status: Status = "reserve"
    carrier: str = ""
    at: Point = STILL
    facing: Amount = 0.0
    elevation: Height = 0.0
    momentum: Point = STILL
    conditions: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    """What it has done that it may do only once in an activation."""
    habits: Mapping[str, str] = field(default_factory=dict)
    """Its standing order for each reaction."""
    small: bool = False

    @property
    def standing(self) -> bool:
        return self.status in ("ready", "done")

    @property
    def present(self) -> bool:
        return self.status in ("ready", "done", "idle")

    @property
    def base(self) -> Base:
        return Base(self.id, self.at, self.radius, self.height, self.elevation, self.small)

    def placed(self, base: Base) -> "Unit":
        return replace(self, at=base.at, elevation=base.elevation)

    @property
    def life(self) -> float:
        return self.meters.get(self.profile.gauges[0].meter, 0)

    @property
    def full_life(self) -> float:
        return self.profile.gauges[0].full

    @property
    def life_share(self) -> float:
        return min(1.0, max(0.0, self.life / max(self.full_life, 1)))

    def gap_to(self, other: "Unit") -> float:
        """Base edge to base edge, to a hundredth of an inch."""
        return max(0.0, round(math.dist(self.at, other.at) - self.radius - other.radius, 2))


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    team: str
    """The name of its team's first side."""
    zone: str = ""


@dataclass(frozen=True, slots=True)
class Turn:
    phase: str
    side: str
    """Who gives the next command."""
    round: int = 0
    unit: str | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str | None
    """A team."""
    reason: str
    allies: tuple[str, ...] = ()

    @property
    def winners(self) -> tuple[str, ...]:
        return (self.winner, *self.allies) if self.winner else ()

    @property
    def verdict(self) -> str:
        return f"{' and '.join(self.winners)} {'win' if self.allies else 'wins'}" if self.winner else "A draw"


@dataclass(frozen=True, slots=True)
class Choice:
    name: str
    detail: str
    topic: str = ""
    cost: str = ""
    spends: Mapping[str, Amount] = field(default_factory=dict)
    figures: tuple[tuple[str, str, Tone], ...] = ()
    rows: tuple[tuple[str, str], ...] = ()
    total: tuple[str, str] | None = None
    notes: tuple[str, ...] = ()
    worth: Amount = 0.0


@dataclass(frozen=True, slots=True)
class Question:
    """What a rule must be told before it can go on, with all that the window needs to ask it."""

    side: str
    unit: str
    title: str
    choices: Annotated[tuple[Choice, ...], Len(1)]
    line: tuple[Point, Point] | None = None
    standing: str = ""


@dataclass(frozen=True, slots=True)
class State:
    title: str
    table: Table
    sides: Annotated[tuple[Side, ...], Len(2, 4)]
    units: Mapping[str, Unit]
    turn: Turn
    last_round: int
    scores: Mapping[str, int] = field(default_factory=dict)
    """By team."""
    outcome: Outcome | None = None
    mission: str = ""
    briefing: str = ""
    question: Question | None = None

    @property
    def active(self) -> Unit | None:
        return self.units[self.turn.unit] if self.turn.unit else None

    @property
    def acting(self) -> Unit:
        """For a rule that is only ever used in an activation."""
        return self.units[self.turn.unit or ""]

    @property
    def in_question(self) -> Unit | None:
        """The unit that is asked to react, or else the active one."""
        return self.units[self.question.unit] if self.question else self.active

    @property
    def winner(self) -> str | None:
        return self.outcome.winner if self.outcome else None

    @property
    def side_in_front(self) -> str | None:
        """The side to play or, once the battle is over, the winner."""
        return self.winner if self.outcome else self.turn.side

    @property
    def progress(self) -> str:
        if self.outcome:
            return self.outcome.verdict
        return f"Round {self.turn.round} of {self.last_round}" if self.turn.round else "Deployment"

    def side(self, name: str) -> Side:
        return self.sides[self.seat(name)]

    def seat(self, side: str) -> int:
        return [each.name for each in self.sides].index(side)

    def team_of(self, unit: Unit) -> str:
        return self.side(unit.side).team if unit.side else ""

    def teams(self) -> dict[str, list[str]]:
        """Each with its sides."""
        return {side.team: [each.name for each in self.sides if each.team == side.team] for side in self.sides}

    def standings(self) -> dict[str, tuple[str, int]]:
        """Each team's name in full, and its points."""
        return {team: (" + ".join(sides), self.scores.get(team, 0)) for team, sides in self.teams().items()}

    def has_acted(self, unit: Unit) -> bool:
        return unit.status == "done" and not self.outcome

    def standing(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.standing]

    def present(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.present]

    def force(self, side: str) -> list[Unit]:
        """A side's units, less those who ride in another."""
        return [unit for unit in self.units.values() if unit.side == side and not unit.carrier]

    def enemies(self, side: str) -> list[Unit]:
        team = self.side(side).team
        hostile = [each.name for each in self.sides if each.team != team]
        return [unit for unit in self.standing() if unit.side in hostile]

    def friends(self, unit: Unit) -> list[Unit]:
        return [each for each in self.standing() if each.id != unit.id and self.team_of(each) == self.team_of(unit)]

    def bases(self, but: Unit | None = None) -> tuple[Base, ...]:
        return tuple(unit.base for unit in self.present() if but is None or unit.id != but.id)

    def supposing(self, unit: Unit) -> "State":
        """This state with one unit changed, to ask what if."""
        return replace(self, units={**self.units, unit.id: unit})
