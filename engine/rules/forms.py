"""The pieces that file schemas are made of. Every value arrives as text, and the schema says what it means."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from engine.battle.complaint import Complaint
from engine.board.table import LARGEST_TABLE

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a file."""


class Flaw(NamedTuple):
    place: Place
    cause: str
    rests_on: tuple[str, ...] = ()
    """Top-level keys that must have been read whole for this to be true."""


class Keys(dict[str, Any]):
    """A mapping as read from a file, with each key's line and the form that it was read as."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[str, int] = {}
        self.form: type[Form] = Form

    @property
    def expected(self) -> list[str]:
        return [field.alias or name for name, field in self.form.model_fields.items()]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tell_keys(cls, data: Any) -> Any:
        if isinstance(data, Keys):
            data.form = cls
            # A key with nothing after it is as good as left out.
            return {key: value for key, value in data.items() if value is not None or key not in data.expected}
        return data

    @classmethod
    def homes_of(cls, key: str) -> list[str]:
        """The keys here that it may go under, however deeply."""
        return [name for name, field in cls.model_fields.items() if _takes(field.annotation, key)]


def _takes(kind: Any, key: str) -> bool:
    if isinstance(kind, type) and issubclass(kind, Form):
        return key in kind.model_fields or bool(kind.homes_of(key))
    return any(_takes(part, key) for part in get_args(kind))


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Names match whatever their letter case, however their words are parted, and with armour spelt either way."""
    words = re.split(r"[\s_-]+", unicodedata.normalize("NFKC", name).strip())
    return " ".join(words).casefold().replace("armour", "armor")


def loosely(words: str) -> str:
    """For a search, in which accents do not count either."""
    return "".join(each for each in unicodedata.normalize("NFD", fold(words)) if not unicodedata.combining(each))


def closest(name: str, choices: Iterable[str]) -> str | None:
    by_fold = {loosely(choice): choice for choice in choices}
    near = difflib.get_close_matches(wanted := loosely(name), by_fold, n=1, cutoff=0.65)
    near += [choice for choice in by_fold if wanted in choice.split()]
    return by_fold[near[0]] if near else None


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    choices = list(dict.fromkeys(choices))
    if guess := closest(name, choices):
        return f"unknown {what} '{name}'; did you mean '{guess}'?"
    listed = ", ".join(choices[:30]) + (", ..." if len(choices) > 30 else "")
    return f"unknown {what} '{name}'" + (f"; choose from {listed}" if choices else "")


class Unknown(Complaint, ValueError):
    """A name that is none of the choices."""


def chosen(what: str, typed: str, choices: Iterable[str]) -> str:
    by_fold = {fold(choice): choice for choice in choices}
    if fold(typed) not in by_fold:
        raise Unknown(unknown(what, typed, by_fold.values()))
    return by_fold[fold(typed)]


def one_of(what: str, choices: Collection[str]) -> BeforeValidator:
    def choose(value: Any) -> Any:
        if not isinstance(value, str):
            raise ValueError(f"write one {what}, not a list")
        return chosen(what, value, choices)

    return BeforeValidator(choose)


def each_of(what: str, choices: Collection[str]) -> BeforeValidator:
    def choose(value: Any) -> Any:
        values = _listed(value)
        return [chosen(what, str(each), choices) for each in values] if isinstance(values, list | tuple) else values

    return BeforeValidator(choose)


def shorthand(key: str) -> BeforeValidator:
    """A form may be written as just the value of this key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


def _printable(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
        raise ValueError("text cannot hold control characters")
    return text


def without_inch_mark(value: Any) -> Any:
    marked = isinstance(value, str) and not value[-1:].isdigit()
    return re.sub(r"""(?i)\s*("|″|”|''|in|inch|inches)$""", "", value) if marked else value


def without_yards(value: Any) -> Any:
    """'10 yards' is 10, and so is the rulebook's '-1/10y'."""
    return re.sub(r"(?i)^-\s*1\s*/\s*|\s*(y|yds?|yards?)$", "", value) if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value


Name = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_printable)]
Sentence = Annotated[str, Field(max_length=500), AfterValidator(_printable)]
Text = Annotated[str, AfterValidator(_printable)]
Inches = Annotated[float, Field(ge=0, le=1000), BeforeValidator(without_inch_mark)]
Bonus = Annotated[int, Field(ge=-100, le=100)]
Count = Annotated[int, Field(ge=0, le=100)]
Divisor = Annotated[int, Field(ge=1, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]
Names = Annotated[list[Name], Field(max_length=50), BeforeValidator(_listed)]
Position = Annotated[float, Field(ge=-LARGEST_TABLE, le=2 * LARGEST_TABLE), BeforeValidator(without_inch_mark)]
Reference = Annotated[str, Field(max_length=300)]
