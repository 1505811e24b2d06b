"""How a game describes a unit that is being built. Each control holds the keys of the unit that it would make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, cast

from pydantic import ValidationError

from engine.battle.paints import PAINTS
from engine.battle.state import Figure
from engine.battle.wording import capitalised
from engine.rules.forms import Place
from engine.rules.skirmish.model import Model

Build = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Dial:
    label: str
    value: str
    less: Build | None = None
    more: Build | None = None
    """None at the end of its range."""
    without: Build | None = None
    detail: str = ""
    typed: Callable[[float], Build | None] | None = None
    """For one that is a number."""
    flips: bool = False
    """It has two values, and `more` is the other."""


@dataclass(frozen=True, slots=True)
class Offer:
    name: str
    price: str
    text: str
    taken: Build | None
    note: str = ""
    """Why it cannot be taken, or what it would still need."""


@dataclass(frozen=True, slots=True)
class Wording:
    """Something about the unit that is told in words."""

    label: str
    text: str
    example: str
    longest: int
    typed: Callable[[str], Build | None]


@dataclass(frozen=True, slots=True)
class Bench:
    """One unit's part of the builder."""

    title: str
    figure: Figure
    spent: int
    budget: int
    derived: str
    flaws: Sequence[str]
    basics: Mapping[str, Sequence[Dial]]
    """Small dials, in groups."""
    bought: Sequence[Sequence[Dial]]
    """The dials of each thing that was taken from the offers. The first names it."""
    offers: Sequence[Offer]
    notes: Sequence[str] = ()
    """What is legal, but worth knowing."""
    words: Sequence[Wording] = ()


class Dials:
    def __init__(self, form: Model) -> None:
        self.form, self.whole = type(form), form.model_dump()

    def at(self, place: Place) -> Any:
        return reduce(lambda node, key: node[key], place, cast(Any, self.whole))

    def made(self, keys: Build) -> Build | None:
        """None if a file could not hold them."""
        try:
            return self.form(**keys).written()
        except ValidationError:
            return None

    def changed(self, place: Place, value: object) -> Build | None:
        """None for a value takes the place out."""

        def copied(node: Any, place: Place) -> Any:
            node = node.copy()
            if place[1:] or value is not None:
                node[place[0]] = copied(node[place[0]], place[1:]) if place[1:] else value
            else:
                del node[place[0]]
            return node

        return self.made(copied(self.whole, place))

    def stepper(self, label: str, place: Place, step: int = 1, unit: str = "") -> Dial:
        return number_dial(label, self.at(place), step, partial(self.changed, place), unit)

    def cycle(self, label: str, place: Place, choices: Sequence[str | None], none: str = "") -> Dial:
        now = choices.index(self.at(place))
        less, more = (self.changed(place, choices[(now + step) % len(choices)]) for step in (-1, 1))
        return Dial(label, capitalised(choices[now] or none), less, more)

    def switch(self, label: str, place: Place, now: bool, names: tuple[str, str]) -> Dial:
        return toggle(label, names[now], self.changed(place, not now))

    def heading(self, name: str, place: Place, detail: str) -> Dial:
        return Dial(name, "", without=self.changed(place, None), detail=detail)

    def paint(self) -> Dial:
        return self.cycle("Paint", ("paint",), (None, *PAINTS), "Side's")


def toggle(label: str, value: str, flipped: Build | None) -> Dial:
    return Dial(label, value, more=flipped, flips=True)


def number_dial(label: str, now: float, step: float, to: Callable[[float], Build | None], unit: str = "") -> Dial:
    return Dial(label, f"{now:g}{unit}", to(now - step), to(now + step), typed=to)
