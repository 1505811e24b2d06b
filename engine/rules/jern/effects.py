"""The small set of effects that gear and maneuvers are made from. docs/packs.md explains each key."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from engine.battle.dice import Dice
from engine.battle.wording import signed
from engine.rules.forms import Bonus, Count, Form, Inches, Name, Names, Share, chosen, each_of, one_of

STATS = ("power", "armor", "thrust", "handling", "systems")
HITS = ("melee", "shots", "blasts", "rams")
IGNORABLE = ("light cover", "heavy cover", "long range", "target flew", "engaged", "falls")

Reach = Annotated[Inches, Field(le=240)]
Push = Annotated[Inches, Field(le=24)]
Change = Annotated[Bonus, Field(ge=-20, le=20)]
Ignores = Annotated[tuple[str, ...], each_of("thing to ignore", IGNORABLE)]


def _dice(value: Any) -> Dice:
    text = str(value).removeprefix("+")
    return Dice.parse(f"0d6+{text}" if text.isdecimal() else text)


Notation = Annotated[Dice, BeforeValidator(_dice), PlainSerializer(str)]


class Activation(Form):
    """A maneuver's roll, written as the Jernwerks introduction writes it: Power +2."""

    stat: Annotated[str, one_of("stat", STATS)]
    bonus: Bonus = 0

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        found = re.fullmatch(r"([^\W\d]+)([+-]\d{1,2})?", re.sub("[−–]", "-", "".join(value.split())))
        if not found:
            raise ValueError(f"write a roll like Power +2, not '{value}'")
        return {"stat": chosen("stat", found[1].lower().replace("armour", "armor"), STATS), "bonus": found[2] or 0}

    def __str__(self) -> str:
        return f"{self.stat.title()} {signed(self.bonus)}" if self.bonus else self.stat.title()


class Stats(Form):
    power: Bonus | None = None
    armor: Bonus | None = None
    thrust: Bonus | None = None
    handling: Bonus | None = None
    systems: Bonus | None = None

    def given(self) -> dict[str, int]:
        return {stat: value for stat in STATS if (value := getattr(self, stat)) is not None}


class Raises(Stats):
    health: Bonus = 0
    move: Change = 0
    melee_dice: Change = 0
    actions: Change = 0
    soak: Change = 0
    recharge: Change = 0
    mass: Bonus = 0
    ram_dice: Change = 0
    padding: Change = 0
    braking: Change = 0


class Rolls(Form):
    initiative: Change = 0
    shooting: Change = 0
    melee: Change = 0
    boost: Change = 0
    ram: Change = 0
    dodge: Change = 0
    eject: Change = 0
    hack: Change = 0


class Condition(Form):
    name: Annotated[Name, Field(max_length=24)]
    until: Annotated[str, one_of("moment", ("end", "start"))] | None = None
    """The bearer's next end, or start, of an activation."""
    attacks: Change = 0
    attacked: Change = 0
    soak: Change = 0
    move: Change = 0
    actions: Change = 0
    recharge: Change = 0
    acts: bool = True
    reacts: bool = True


class WeaponEffect(Form):
    damage: Notation
    range: tuple[Reach, Reach] | None = None
    """Short and long; a weapon without one is a melee weapon."""
    reach: Push = 0
    accuracy: Bonus = 0
    pierce: Count = 0
    rapid: bool = False
    braced: bool = False
    shots: Annotated[Count, Field(ge=1)] | None = None
    blast: Push = 0
    knockback: Push = 0
    pull: Push = 0
    recoil: Push = 0
    drains: Count = 0
    indirect: bool = False
    siege: bool = False
    anti_jern: bool = False
    ignores: Ignores = ()
    inflicts: Condition | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.range and self.range[0] > self.range[1]:
            raise ValueError("give the short range first, then the long")
        if self.range and self.reach:
            raise ValueError("reach is for a melee weapon, and this has a range")
        if self.knockback and self.pull:
            raise ValueError("give knockback or pull, not both")
        return self


class Switch(Form):
    """An effect that may be written as just `true`."""

    @model_validator(mode="before")
    @classmethod
    def _from_true(cls, value: Any) -> Any:
        if isinstance(value, str) and value.lower() not in ("true", "yes", "on"):
            raise ValueError("write true or its keys and values, or leave it out")
        return {} if isinstance(value, str) else value


class Jump(Switch):
    clears: Annotated[Inches, Field(le=100)] | None = None
    """None flies over anything."""


class Launch(Form):
    distance: Annotated[Push, Field(ge=1)]
    damage: Notation | None = None


class Shooting(Switch):
    modifier: Change = 0


class Swing(Form):
    line: Annotated[Push, Field(ge=2)]


class Guard(Form):
    against: Annotated[tuple[str, ...], each_of("kind of hit", HITS), Field(min_length=1)]
    takes: Share


class Apply(Form):
    to: Annotated[str, one_of("target", ("self", "friend", "enemy"))]
    range: Reach | None = None
    humans: bool = False
    """It works only on a Pilot on foot who is no Accuser."""
    condition: Condition


class Restore(Form):
    health: Notation | None = None
    pool: Count = 0
    range: Reach | None = None
    """None for its user alone."""

    @model_validator(mode="after")
    def _restores_something(self) -> Self:
        if not self.health and not self.pool:
            raise ValueError("give health, pool or both")
        return self


class Smoke(Form):
    range: Reach
    radius: Annotated[Push, Field(ge=0.5)]


class Drone(Form):
    stats: Stats
    gear: Names = Field(default_factory=list)


class Hack(Form):
    range: Reach
