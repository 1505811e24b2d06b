"""The schema of a character's file."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engine.rules.forms import Form, Name, Sentence, one_of, shorthand
from engine.rules.jags.tables import AVERAGE
from engine.rules.jags.traits import Delivery, Points
from engine.rules.skirmish.model import Model

MOST_AP = 1000
Rank = Annotated[int, Field(ge=1, le=100)]
LOOKS = {
    "skin": ("tan", "pale", "brown", "dark"),
    "hair": ("short", "long", "bald", "hood", "helmet"),
    "color": ("black", "brown", "blond", "red", "white"),
    "clothes": ("jacket", "coat", "vest"),
}


class Stats(Form):
    str: Rank = AVERAGE
    bld: Rank = AVERAGE
    con: Rank = AVERAGE
    cor: Rank = AVERAGE
    rea: Rank = AVERAGE
    agi: Rank = AVERAGE
    res: Rank = AVERAGE
    mem: Rank = AVERAGE
    wil: Rank = AVERAGE


def _roll(value: Any) -> Any:
    """The rulebook writes a roll as '14-', for 14 or less."""
    return value.removesuffix("-") if isinstance(value, str) else value


class Skill(Form):
    roll: Annotated[int, Field(ge=0, le=40), BeforeValidator(_roll)]
    level: Annotated[int, Field(ge=1, le=4)] = 2


class Weapon(Delivery):
    name: Name
    damage: Points


class Armor(Form):
    reduction: Points = 0
    pen_defense: Points = 0


def _armor(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if not (found := re.fullmatch(r"(\d+)\s*/\s*(\d+)", value)):
        raise ValueError("write Damage Reduction / PEN Defense, such as 2/5")
    return {"reduction": found[1], "pen_defense": found[2]}


class Purchase(Form):
    name: Name
    ap: Annotated[int, Field(ge=1, le=MOST_AP)] | None = None
    levels: Annotated[int, Field(ge=1, le=100)] | None = None
    armed: bool | None = None
    l1: bool | None = None
    called: Name | None = None


class Looks(Form):
    skin: Annotated[str, one_of("skin", LOOKS["skin"])] = LOOKS["skin"][0]
    hair: Annotated[str, one_of("hair", LOOKS["hair"])] = LOOKS["hair"][0]
    color: Annotated[str, one_of("hair color", LOOKS["color"])] = LOOKS["color"][0]
    clothes: Annotated[str, one_of("clothes", LOOKS["clothes"])] = LOOKS["clothes"][0]


class CharacterForm(Model):
    name: Name
    kind: Annotated[str, one_of("kind", ("jags",))]
    role: Annotated[Sentence, Field(max_length=24)] = ""
    about: Sentence = ""
    archetype_points: Annotated[int, Field(ge=0, le=MOST_AP)] = 0
    stats: Stats = Stats()
    skills: Annotated[dict[Name, Annotated[Skill, shorthand("roll")]], Field(max_length=100)] = Field(
        default_factory=dict
    )
    weapons: Annotated[list[Weapon], Field(max_length=20)] = Field(default_factory=list)
    armor: Annotated[Armor, BeforeValidator(_armor)] = Armor()
    traits: Annotated[list[Annotated[Purchase, shorthand("name")]], Field(max_length=40)] = Field(default_factory=list)
    looks: Looks = Looks()
