"""A unit as it comes to a battle."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from engine.battle.complaint import Complaint
from engine.board.geometry import Point


class Built(Protocol):
    """Any game's sheet."""

    @property
    def name(self) -> str: ...

    @property
    def kind(self) -> str: ...

    @property
    def budget(self) -> int: ...

    @property
    def points_spent(self) -> int: ...


S = TypeVar("S", bound=Built, covariant=True)


@dataclass(frozen=True, slots=True)
class Entrant(Generic[S]):
    sheet: S
    damage: int = 0
    pilot_damage: int = 0
    at: Point | None = None
    """Where it starts, if it is not deployed."""
    facing: float | None = None


def numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} {copy}" for copy in range(2, 10_000))


def only_in_a_pack(unit: str, thing: str) -> Complaint:
    return Complaint(f"{unit} has {thing}, which is only in a pack. Take it out of its force first.")
