"""A battle at one moment. Immutable, so that a snapshot is a reference, and free of the dice to come."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from engine.battle.story import Story
from engine.battle.throws import DiceRequest, Modifier
from engine.board.geometry import STILL, Point
from engine.board.table import Base, Height, Size, Table
from engine.board.values import Value, replace

LONGEST_NOTE = 80

Amount = Annotated[float, Meta(ge=-100_000, le=100_000)]
Status = Literal["reserve", "ready", "done", "idle", "mounted", "out", "removed"]
"""An idle unit is on the table, but has nobody to work it. A removed one was taken off by a ruling."""
STANDING, PRESENT = {"ready", "done"}, {"ready", "done", "idle"}
Criticals = Literal["", "criticals", "hits"]
"""What the referee is asked to rule on."""
Tone = Literal["plain", "good", "power", "move", "action", "harm"]
"""What a number is about. The window chooses the colour."""


class Gauge(Value, frozen=True):
    meter: str
    label: str
    full: Amount
    tone: Tone
    kept: bool = False
    """It matters between activations too, as the first two always do."""
    least: Amount = 0.0


class Figure(Value, frozen=True):
    """How a unit is drawn. The three builds run from 0 to 1."""

    bulk: Annotated[float, Meta(ge=0, le=1)] = 0.5
    speed: Annotated[float, Meta(ge=0, le=1)] = 0.5
    sensors: Annotated[float, Meta(ge=0, le=1)] = 0.5
    parts: tuple[str, ...] = ()
    shape: Literal["jern", "pilot", "drone", "person", "persona"] = "jern"
    paint: str = ""
    """A scheme, in place of its side's colour."""
    photo: str = ""
    """The name of a picture, in place of the drawing."""

    @property
    def upright(self) -> bool:
        """It is seen from the front, and not from above."""
        return self.shape in ("person", "persona")


class Profile(Value, frozen=True):
    """A unit's card, kept in the state so that a replay shows it without any rules."""

    summary: str
    stats: tuple[tuple[str, int], ...]
    gauges: Annotated[tuple[Gauge, ...], Meta(min_length=1, max_length=8)]
    """The first is the unit's life."""
    gear: tuple[tuple[str, str], ...] = ()
    figure: Figure = Figure()


class Unit(Value, frozen=True):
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
    modifiers: tuple[Modifier, ...] = ()
    """The referee's, to its rolls."""
    hidden: bool = False
    """Other teams have yet to find it."""
    unseen: bool = False
    """Only in another team's view, where it stands for a hidden unit and says nothing of it."""

    @property
    def standing(self) -> bool:
        return self.status in STANDING and not self.unseen

    @property
    def present(self) -> bool:
        return self.status in PRESENT and not self.unseen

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
        gap = math.dist(self.at, other.at) - self.radius - other.radius
        return round(gap, 2) if gap > 0 else 0.0


class Side(Value, frozen=True):
    name: str
    team: str
    """The name of its team's first side."""
    zone: str = ""


class Turn(Value, frozen=True, omit_defaults=True):
    phase: str
    side: str
    """Who gives the next command."""
    round: int = 0
    unit: str | None = None


class Outcome(Value, frozen=True, omit_defaults=True):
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


class Choice(Value, frozen=True, omit_defaults=True):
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
    gain: Amount = 0.0
    """Its worth, before what it spends is counted."""


class Question(Value, frozen=True, omit_defaults=True):
    """What a rule must be told before it can go on, with all that the window needs to ask it."""

    side: str
    unit: str | None
    title: str
    choices: Annotated[tuple[Choice, ...], Meta(min_length=1)]
    line: tuple[Point, Point] | None = None
    standing: str = ""
    dice: DiceRequest | None = None
    """To be rolled on the real table."""
    ruling: bool = False

    @property
    def for_people(self) -> bool:
        """Even where a bot plays the side."""
        return self.ruling or self.dice is not None


class Marker(Value, frozen=True):
    at: Point
    words: Annotated[str, Meta(min_length=1, max_length=LONGEST_NOTE)]


class Recruit(Value, frozen=True):
    """A unit that the referee adds, with its sheet as the ruleset stores one."""

    side: str
    sheet: Mapping[str, Any]


class State(Value, frozen=True):
    title: str
    table: Table
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=4)]
    units: Mapping[str, Unit]
    turn: Turn
    last_round: int
    scores: Mapping[str, int] = field(default_factory=dict)
    """By team."""
    outcome: Outcome | None = None
    mission: str = ""
    briefing: str = ""
    question: Question | None = None
    markers: tuple[Marker, ...] = ()
    recruits: tuple[Recruit, ...] = ()
    criticals: Criticals = ""
    story: Story | None = None
    """For a game with no board, whose rounds are scenes."""

    @property
    def noun(self) -> str:
        return "story" if self.story else "battle"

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
        return self.units[self.question.unit] if self.question and self.question.unit else self.active

    @property
    def unit_to_play(self) -> Unit | None:
        """The one in question, unless another side is being asked something about it."""
        unit = self.in_question
        return unit if unit and unit.side == self.turn.side else None

    @property
    def team_to_play(self) -> str:
        return self.side(self.turn.side).team

    @property
    def winner(self) -> str | None:
        return self.outcome.winner if self.outcome else None

    @property
    def side_in_front(self) -> str | None:
        """The side to play or, once the battle is over, the winner."""
        return self.winner if self.outcome else self.turn.side

    @property
    def progress(self) -> str:
        if self.story:
            return "The end" if self.outcome else f"Scene {self.turn.round}" if self.turn.round else "Not begun"
        if self.outcome:
            return self.outcome.verdict
        return f"Round {self.turn.round} of {self.last_round}" if self.turn.round else "Deployment"

    def side(self, name: str) -> Side:
        for side in self.sides:
            if side.name == name:
                return side
        raise ValueError(f"no side is called {name}")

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

    def score_told(self) -> str:
        return " · ".join(f"{name} {points}" for name, points in self.standings().values())

    def has_acted(self, unit: Unit) -> bool:
        return unit.status == "done" and not (self.outcome or unit.unseen)

    def standing(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.status in STANDING and not unit.unseen]

    def present(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.status in PRESENT and not unit.unseen]

    def force(self, side: str) -> list[Unit]:
        """A side's units, less those who ride in another."""
        units = self.units.values()
        return [unit for unit in units if unit.side == side and not unit.carrier and unit.status != "removed"]

    def riders(self, unit: Unit) -> list[Unit]:
        """With those who ride in them."""
        aboard = {unit.id} | {each.id for each in self.units.values() if each.carrier == unit.id}
        return [each for each in self.units.values() if each.carrier in aboard]

    def enemies(self, side: str) -> list[Unit]:
        """A Prize that nobody has taken has no side, and so no enemies."""
        if not side:
            return []
        team = self.side(side).team
        hostile = [each.name for each in self.sides if each.team != team]
        return [unit for unit in self.standing() if unit.side in hostile]

    def friends(self, unit: Unit) -> list[Unit]:
        return [each for each in self.standing() if each.id != unit.id and self.team_of(each) == self.team_of(unit)]

    def bases(self, but: Unit | None = None) -> tuple[Base, ...]:
        return tuple([unit.base for unit in self.present() if but is None or unit.id != but.id])

    def supposing(self, unit: Unit) -> "State":
        """This state with one unit changed, to ask what if."""
        return replace(self, units={**self.units, unit.id: unit})
