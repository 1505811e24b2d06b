"""How a ruleset describes what can be done, and what it would do. The window draws these and nothing else."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from engine.battle.commands import Command
from engine.battle.odds import Spread
from engine.battle.state import Tone
from engine.board.geometry import Point
from engine.board.values import Value, replace

Role = Literal[
    "deploy", "activate", "attack", "prepare", "brace", "support", "walk", "fly", "climb", "brake", "face", "choose",
    "answer", "proceed",
]  # fmt: skip
Aim = Literal["none", "point", "unit", "unit, then point"]


class Band(Value, frozen=True):
    """A ring on the table, and what holds just outside it or, in a template, just inside."""

    at: Point
    radius: float
    label: str


class Tape(Value, frozen=True):
    """What the real table may rule about an order."""

    measures: Literal["distance", "closing"]
    covers: tuple[str, ...] = ()
    """The first is none."""
    facts: tuple[str, ...] = ()
    """What the map would have known, and is asked along with a distance."""


class Order(Value, frozen=True):
    """A button. `role` tells a bot what it is for, and `aim` what its command still lacks."""

    command: Command
    role: Role
    label: str
    detail: str
    aim: Aim = "none"
    cost: str = ""
    refusal: str | None = None
    help: str = ""
    key: str = ""
    """A letter for an order that every unit has. The others are numbered."""
    targets: tuple[str, ...] = ()
    """The units that it might be aimed at."""
    demolishes: bool = False
    """It can be aimed at terrain too."""
    topic: str = ""
    """The rule that explains it."""
    bands: tuple[Band, ...] = ()
    tape: Tape | None = None
    spends: Mapping[str, float] = {}
    """Given to bots alone, as is the next."""
    reach: float = 0
    """The inches that a walk or a boost may add."""

    def at(self, target: str) -> "Order":
        aim: Aim = "point" if self.aim == "unit, then point" else "none"
        return replace(self, command=replace(self.command, target=target), aim=aim)


class Headline(Value, frozen=True):
    value: str
    label: str
    tone: Tone = "plain"

    @property
    def figure(self) -> tuple[str, str, Tone]:
        """As a question's Choice keeps it."""
        return self.value, self.label, self.tone


class Ghost(Value, frozen=True):
    """Where a unit would end up, and its way there."""

    unit: str
    path: tuple[Point, ...]
    facing: float
    caption: str = ""
    unlucky: bool = False
    """Only after a failed roll."""
    flies: bool = False


class Impact(Value, frozen=True):
    at: Point
    label: str
    unlucky: bool = False


class Case(Value, frozen=True):
    """All that follows from one result of a roll."""

    title: str
    summary: str
    tone: Tone
    lines: tuple[tuple[str, str], ...] = ()


class Preview(Value, frozen=True):
    title: str
    headlines: tuple[Headline, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()
    total: tuple[str, str] | None = None
    notes: tuple[str, ...] = ()
    cases: tuple[Case, ...] = ()
    damage: Spread | None = None
    """What the target takes, if the roll succeeds."""
    lethal: float = 0
    fate: str = "destroys"
    """What the lethal damage does."""
    spends: Mapping[str, float] = field(default_factory=dict)
    line: tuple[Point, Point, str] | None = None
    ghosts: tuple[Ghost, ...] = ()
    impacts: tuple[Impact, ...] = ()
    template: tuple[Band, ...] = ()
    """Of a blast, from the inside out."""
    arrows: tuple[tuple[Point, Point, str], ...] = ()
    """The vectors that a flight is the sum of, or the line that it swings on."""
    outline: tuple[Point, ...] = ()
    """The terrain that it is about."""
    standing: str = ""
    """Which of the rules at work are published, and which are house rules."""
