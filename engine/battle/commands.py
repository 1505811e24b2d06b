"""What a player, or a bot, intends."""

from dataclasses import dataclass

from engine.battle.complaint import Complaint
from engine.board.geometry import Point


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    target: str | None = None
    """A unit's id, or a side's name."""
    item: str | None = None
    point: Point | None = None
    vector: Point | None = None
    piece: str | None = None
    """A piece of terrain's id."""
    option: str | None = None


class Refusal(Complaint):
    """A command that the rules do not allow: a name for programs, and a reason for players."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name = name
        self.reason = reason

    def __str__(self) -> str:
        return self.reason
