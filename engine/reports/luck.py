"""Each side's dice, against the exact odds of what it tried."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.battle.events import Event
from engine.battle.odds import percent
from engine.battle.wording import plural


@dataclass(frozen=True)
class Luck:
    chances: Sequence[float]
    """Of each test that the side rolled."""
    passed: int
    damage_rolled: int
    damage_mean: float

    @classmethod
    def of(cls, side: str, events: Iterable[Event]) -> "Luck":
        rolls = [(event.kind, roll) for event in events for roll in event.rolls if roll.side == side]
        tests = [roll for _, roll in rolls if roll.chance is not None]
        damage = [roll for kind, roll in rolls if kind == "damage"]
        return cls(
            [roll.chance or 0.0 for roll in tests],
            sum(bool(roll.passed) for roll in tests),
            sum(roll.total for roll in damage),
            sum(roll.count * (21 - roll.blank) / 6 for roll in damage),
        )

    @property
    def expected(self) -> float:
        return sum(self.chances)

    @cached_property
    def spread(self) -> list[float]:
        """The chance of passing just so many of those tests."""
        spread = np.ones(1)
        for chance in self.chances:
            spread = np.convolve(spread, (1 - chance, chance))
        return [float(each) for each in spread]

    @property
    def as_extreme(self) -> float:
        """The chance of a result at least this far to its side of the odds."""
        lucky = self.passed >= self.expected
        return min(1.0, sum(self.spread[self.passed :] if lucky else self.spread[: self.passed + 1]))

    def told(self) -> list[str]:
        if not self.chances:
            return ["No tests rolled."]
        way = "well or better" if self.passed >= self.expected else "badly or worse"
        return [
            f"Passed {self.passed} of {plural(len(self.chances), 'test')}; the odds gave {self.expected:.1f}.",
            f"Dice do this {way} {percent(self.as_extreme)} of the time.",
            *[f"Weapon damage dice: {self.damage_rolled}, against a mean of {self.damage_mean:g}."]
            * bool(self.damage_mean),
        ]
