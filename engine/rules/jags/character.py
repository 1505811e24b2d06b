"""A built character: everything that play needs, with nothing left to look up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len

from engine.rules.jags.numbers import House
from engine.rules.jags.tables import PACES, DamageType, speeds
from engine.rules.jags.unit_file import CharacterForm

LARGEST = 10_000
Quantity = Annotated[int, Interval(ge=0, le=LARGEST)]


@dataclass(frozen=True, slots=True)
class Cost:
    name: str
    points: int
    working: str
    effect: str = ""
    about: str = ""
    published: bool = True


@dataclass(frozen=True, slots=True)
class Knack:
    """What an attack or a block is rolled against."""

    name: str
    roll: int
    level: int


@dataclass(frozen=True, slots=True)
class Attack:
    name: str
    damage: Annotated[int, Interval(ge=-LARGEST, le=LARGEST)]
    """With its Power Field up."""
    type: DamageType
    skill: Knack
    look: str
    working: str
    a_cost: int = 0
    from_field: Quantity = 0
    range: Annotated[float, Interval(ge=0.1)] | None = None
    explosive: bool = False
    aim: int = 0

    def base(self, field_up: bool = True) -> int:
        return max(0, self.damage - self.from_field * (not field_up))

    def describe(self, field_up: bool = True) -> str:
        reach = f"−1/{self.range:g} yd" if self.range else "hand to hand"
        return f"{self.base(field_up)} {self.type} · {reach} · roll {self.skill.roll}"


@dataclass(frozen=True, slots=True)
class Character:
    form: CharacterForm
    stats: Mapping[str, Annotated[int, Interval(ge=1, le=LARGEST)]]
    """After traits, as is all below."""
    dp: Annotated[int, Interval(ge=1, le=LARGEST)]
    attacks: Annotated[tuple[Attack, ...], Len(1)]
    costs: tuple[Cost, ...] = ()
    block: Knack | None = None
    adp: Quantity = 0
    field: Quantity = 0
    reduction: Quantity = 0
    pen_defense: Quantity = 0
    night_vision: Quantity = 0
    damage_mod: int = 0

    @property
    def name(self) -> str:
        return self.form.name

    @property
    def kind(self) -> str:
        return self.form.kind

    @property
    def budget(self) -> int:
        return self.form.archetype_points

    @property
    def points_spent(self) -> int:
        return sum(cost.points for cost in self.costs)

    def move(self, house: House) -> int:
        """A full one, in yards."""
        return speeds(self.stats["rea"])[PACES.index(house.moving.pace)] * house.moving.seconds


METERS = ("dp", "rea", "adp", "field", "recovers", "owed", "place", "running", "moves")
"""After the gauges: the round in which a fallen field is back, the REA that wounds will cost next round, its place in
this round's order, whether it moved last round, and its full moves in this one."""


def fresh_meters(sheet: Character, field_up: bool) -> dict[str, float]:
    gauges = {"dp": sheet.dp, "rea": sheet.stats["rea"], "adp": sheet.adp, "field": sheet.field * field_up}
    return dict.fromkeys(METERS, 0.0) | gauges
