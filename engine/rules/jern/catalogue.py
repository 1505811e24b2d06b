"""Gear and maneuvers: data, made from a small set of effects."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from engine.battle.dice import Dice
from engine.rules.forms import Bonus, Count, Flaw, Form, Inches, Name, Sentence, fold, one_of

STATS = ("power", "armor", "thrust", "handling", "systems")
LOOKS = ("rifle", "cannon", "blade", "missiles", "wings")


class Stats(Form):
    power: Bonus | None = None
    armor: Bonus | None = None
    thrust: Bonus | None = None
    handling: Bonus | None = None
    systems: Bonus | None = None

    def given(self) -> dict[str, int]:
        return {stat: value for stat, value in self if value is not None}


class Rolls(Form):
    initiative: Bonus = 0
    lockpicking: Bonus = 0


def _dice(value: Any) -> Dice:
    return Dice.parse(str(value).removeprefix("+"))


class WeaponEffect(Form):
    damage: Annotated[Dice, BeforeValidator(_dice)]
    range: tuple[Inches, Inches] | None = None
    """Short and long; a weapon without one is a melee weapon."""
    accuracy: Bonus = 0
    pierce: Count = 0
    rapid: bool = False
    shots: Annotated[Count, Field(ge=1)] | None = None
    blast: Annotated[Inches, Field(le=24)] = 0
    knockback: Annotated[Inches, Field(le=24)] = 0
    indirect: bool = False

    @model_validator(mode="after")
    def _short_before_long(self) -> Self:
        if self.range and self.range[0] > self.range[1]:
            raise ValueError("give the short range first, then the long")
        return self


class Item(Form):
    name: Name
    owner: Annotated[str, one_of("owner", ("jern", "pilot", "either", "both")), Field(alias="for")]
    points: Annotated[int, Field(ge=0, le=10_000)]
    draw: Count = 0
    text: Sentence = ""
    look: Annotated[str, one_of("look", LOOKS)] | None = None
    needs: Stats | None = None
    raises: Stats | None = None
    rolls: Rolls | None = None
    weapon: WeaponEffect | None = None
    jump: bool = False


class Catalogue(Form):
    kind: Name
    items: Annotated[list[Item], Field(max_length=2000)]

    def find(self, name: str) -> Item | None:
        return next((item for item in self.items if fold(item.name) == fold(name)), None)

    def flaws(self) -> Iterator[Flaw]:
        seen = {"punch"}
        for index, item in enumerate(self.items):
            if fold(item.name) in seen:
                yield Flaw(("items", index, "name"), f"there is already something called {item.name}")
            seen.add(fold(item.name))
