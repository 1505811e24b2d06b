"""Dice notation."""

import re
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

MOST_DICE = 50
_NOTATION = re.compile(r"(\d{0,20})d6(?:([+-])(\d{1,3}))?")


@dataclass(frozen=True, slots=True)
class Dice:
    """Some six-sided dice, plus a number."""

    count: Annotated[int, Interval(ge=0, le=200)]
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        found = _NOTATION.fullmatch("".join(text.lower().split()))
        if not found:
            raise ValueError(f"write dice like 2d6 or 2d6+2, not '{text}'")
        count = int(found[1] or 1)
        if count > MOST_DICE:
            raise ValueError(f"{MOST_DICE} dice is the most, not {count:,}")
        return cls(count, int(found[2] + found[3]) if found[2] else 0)

    @property
    def most(self) -> int:
        return 6 * self.count + self.plus

    def __str__(self) -> str:
        return f"{self.count}d6{self.plus:+}" if self.plus else f"{self.count}d6"
