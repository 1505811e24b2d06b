"""A built Jern or Pilot: everything that play needs, with nothing left to look up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from engine.battle.dice import Dice
from engine.battle.events import Modifier, StrikeStyle
from engine.board.geometry import inches


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    dice: Dice
    """With the published melee dice added, for a melee weapon."""
    style: StrikeStyle
    range: tuple[float, float] | None = None
    draw: int = 0
    accuracy: int = 0
    pierce: int = 0
    rapid: bool = False
    shots: int | None = None
    blast: float = 0
    knockback: float = 0
    indirect: bool = False

    def describe(self) -> str:
        parts = (
            str(self.dice),
            " / ".join(map(inches, self.range)) if self.range else "melee",
            self.pierce and f"pierce {self.pierce}",
            self.rapid and "rapid",
            self.blast and f"{inches(self.blast)} blast",
        )
        return " · ".join(part for part in parts if part)


@dataclass(frozen=True, slots=True)
class Purchase:
    name: str
    points: int
    text: str = ""


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    kind: str
    production: str
    budget: int
    stats: Mapping[str, Annotated[int, Interval(ge=1, le=750)]]
    """After gear."""
    ranks: tuple[Purchase, ...]
    gear: tuple[Purchase, ...]
    move: float
    melee_dice: Annotated[int, Interval(ge=0, le=150)]
    actions: int
    weapons: tuple[Weapon, ...]
    initiative: tuple[Modifier, ...] = ()
    jump_draw: int | None = None
    looks: tuple[str, ...] = ()
    pilot: "Sheet | None" = None

    @property
    def health(self) -> int:
        return self.stats["power"] + self.stats["armor"]

    @property
    def points_spent(self) -> int:
        return sum(purchase.points for purchase in self.ranks + self.gear)
