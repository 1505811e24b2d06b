"""What a ruleset tells players and bots besides its orders."""

from engine.battle.commands import Command
from engine.board.geometry import Point
from engine.board.values import Value


class Rule(Value, frozen=True):
    topic: str
    text: str
    standing: str
    """'published', 'attested' or 'house'."""
    about: tuple[str, ...] = ()
    """The labels, kinds of terrain and kinds of event that it explains, besides its topic."""


class Goal(Value, frozen=True):
    """A place that the mission wants a unit to be."""

    at: Point
    radius: float = 0
    """How near the unit's centre must come for it to count; 0 for a place only to head towards."""
    shared: bool = False
    """Several friends should go."""


class Threat(Value, frozen=True):
    """What a unit could attack in its next activation."""

    move: float
    reach: float
    """From its base's edge."""


class Habit(Value, frozen=True):
    """A standing order: how a unit answers one kind of question."""

    unit: str
    reaction: str
    detail: str
    now: str
    options: tuple[tuple[str, Command], ...]


class Lesson(Value, frozen=True):
    """One step of a guided battle, which is learnt once the first side has given its order enough times."""

    title: str
    text: str
    order: str = ""
    times: int = 1
    at: Point | None = None
    target: str | None = None
