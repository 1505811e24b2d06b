"""A built Jern, Pilot or drone: everything that play needs, with nothing left to look up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from engine.board.table import Size
from engine.rules.jern.catalogue import Item
from engine.rules.skirmish.entrant import Entrant

Kind = Literal["jern", "pilot", "drone"]


@dataclass(frozen=True, slots=True)
class Purchase:
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    kind: Kind
    production: str
    budget: int
    bought: Mapping[str, int]
    ranks: tuple[Purchase, ...]
    gear: tuple[Item, ...]
    stats: Mapping[str, Annotated[int, Interval(ge=1, le=200)]]
    """After gear, as are the next three."""
    health: Annotated[int, Interval(ge=1)]
    move: Annotated[float, Interval(ge=0, le=200)]
    melee_dice: Annotated[int, Interval(ge=0, le=50)]
    shared: tuple[Item, ...] = ()
    """What the other half of its pair bought once for both."""
    role: str = ""
    about: str = ""
    base: Size | None = None
    height: Size | None = None
    pilot: "Sheet | None" = None
    drones: "tuple[Sheet, ...]" = ()
    """Each is named for the item that launches it."""
    paint: str = ""
    photo: str = ""

    @property
    def items(self) -> tuple[Item, ...]:
        return self.gear + self.shared

    @property
    def points_spent(self) -> int:
        return sum(rank.points for rank in self.ranks) + sum(item.points for item in self.gear)


def gain(items: tuple[Item, ...], what: str) -> int:
    return sum(getattr(item.raises, what) or 0 for item in items if item.raises)


Pair = Entrant[Sheet]
"""A Jern with its Pilot, or either alone."""
