"""The schema of a Persona's file."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from engine.battle.story import LONGEST_LINE
from engine.rules.forms import Count, Form, Name, Sentence, fold, one_of, shorthand
from engine.rules.hounds.numbers import BLESSINGS, CAMPS, COMPANION_LEVEL, PURCHASE_POINTS, SKILLS
from engine.rules.skirmish.model import Model

Line = Annotated[Sentence, Field(max_length=LONGEST_LINE)]
_PUBLISHED = {fold(name): name for name in (*SKILLS, *BLESSINGS)}


def _published_names(levels: dict[str, int]) -> dict[str, int]:
    """A name that is unknown stays as it is, for `build` to point at."""
    return {_PUBLISHED.get(fold(name), name): level for name, level in levels.items()}


Levels = Annotated[dict[Name, Count], Field(max_length=40), AfterValidator(_published_names)]


class Power(Form):
    past: Count
    present: Count
    future: Count


class Avatar(Form):
    life: Line = ""
    skill: Count = 0


class Avatars(Form):
    past: Annotated[Avatar, shorthand("life")] = Avatar()
    present: Annotated[Avatar, shorthand("life")] = Avatar()
    future: Annotated[Avatar, shorthand("life")] = Avatar()


class Learned(Form):
    skills: Levels = Field(default_factory=dict)
    blessings: Levels = Field(default_factory=dict)

    def levels(self) -> Iterable[tuple[str, int]]:
        return (*self.skills.items(), *self.blessings.items())


class Companion(Learned):
    form: Line = ""
    level: Annotated[Count, Field(ge=COMPANION_LEVEL)] = COMPANION_LEVEL


def _singular(value: object) -> object:
    return value.lower().removesuffix("s") if isinstance(value, str) else value


class _Who(Form):
    name: Name
    kind: Annotated[str, one_of("kind", ("persona",))]
    side: Annotated[str, one_of("side", CAMPS), BeforeValidator(_singular)] = "hound"
    about: Sentence = ""
    purchase_points: Annotated[int, Field(ge=0, le=1000)] = PURCHASE_POINTS
    power: Power
    avatars: Avatars = Avatars()


class PersonaForm(Model, Learned, _Who):
    """Its bases are in the order that writes a file with the name first."""

    companion: Annotated[Companion, shorthand("form")] = Companion()
