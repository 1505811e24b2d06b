"""What a player, a bot or the referee intends."""

from typing import Annotated

from msgspec import Meta

from engine.battle.complaint import Complaint
from engine.battle.state import Recruit
from engine.battle.story import Contest, Fight
from engine.battle.throws import Faces
from engine.board.geometry import Point
from engine.board.table import Terrain
from engine.board.values import Value

Reading = Annotated[float, Meta(ge=0, le=1000)]


class Measured(Value, frozen=True, omit_defaults=True):
    """What the real table showed, in place of what the map does."""

    distance: Reading | None = None
    closing: Reading | None = None
    cover: str | None = None
    facts: tuple[str, ...] = ()


UNMEASURED = Measured()
BLAST = "Blast as on the map"
"""A fact. Without it, a blast at a typed distance hits its target alone."""


class Command(Value, frozen=True, omit_defaults=True):
    name: str
    target: str | None = None
    """A unit's id, or a side's name."""
    item: str | None = None
    point: Point | None = None
    vector: Point | None = None
    piece: str | None = None
    """A piece of terrain's id."""
    option: str | None = None
    number: int | None = None
    faces: Faces = ()
    measured: Measured | None = None
    terrain: Terrain | None = None
    recruit: Recruit | None = None
    words: str | None = None
    """What a player tells."""
    contest: Contest | None = None
    fight: Fight | None = None


class Refusal(Complaint):
    """A command that the rules do not allow: a name for programs, and a reason for players."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name = name
        self.reason = reason

    def __str__(self) -> str:
        return self.reason
