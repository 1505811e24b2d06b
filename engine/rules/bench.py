"""How a game describes a unit that is being built. Each control holds the keys of the unit that it would make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.battle.advice import Rule
from engine.rules.skirmish.entrant import Built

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


@dataclass(frozen=True, slots=True)
class Offer:
    name: str
    price: str
    text: str
    taken: Build | None


@dataclass(frozen=True, slots=True)
class Bench:
    sheet: Built
    flaws: Sequence[str]
    basics: Mapping[str, Sequence[Dial]]
    """Small dials, in groups."""
    bought: Sequence[Sequence[Dial]]
    """The dials of each thing that was taken from the offers. The first names it."""
    offers: Sequence[Offer]
    rules: Sequence[Rule]
