"""Exact chances, in whole numbers of ways."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate


@dataclass(frozen=True)
class Spread:
    """How many ways there are to get each result."""

    ways: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Spread":
        return cls(tuple(sorted((result, count) for result, count in ways.items() if count)))

    @classmethod
    def always(cls, result: int) -> "Spread":
        return cls(((result, 1),))

    @classmethod
    def mix(cls, cases: Iterable[tuple[Fraction, "Spread"]]) -> "Spread":
        """One of several spreads, each with its chance."""
        shares = [(chance / spread.total, spread) for chance, spread in cases]
        common = math.lcm(*(share.denominator for share, _ in shares))
        ways: Counter[int] = Counter()
        for share, spread in shares:
            weight = share.numerator * (common // share.denominator)
            for result, count in spread.ways:
                ways[result] += count * weight
        return cls.of(ways)

    @cached_property
    def total(self) -> int:
        return sum(count for _, count in self.ways)

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(result * count for result, count in self.ways), self.total)

    def at_least(self, least: float) -> Fraction:
        return Fraction(sum(count for result, count in self.ways if result >= least), self.total)

    def up_to(self, most: float) -> tuple[float, float]:
        """The mean, with all above counted as the most, and the chance of reaching that."""
        below, summed = self._running[bisect_left(self.ways, (most,))]
        rest = 1 - below / self.total
        return summed / self.total + rest * most, rest

    @cached_property
    def _running(self) -> list[tuple[int, int]]:
        """The ways, and the sum of their results, before each result and after the last."""
        counts = accumulate((count for _, count in self.ways), initial=0)
        return list(zip(counts, accumulate((result * count for result, count in self.ways), initial=0), strict=True))

    def map(self, rule: Callable[[int], int]) -> "Spread":
        ways: Counter[int] = Counter()
        for result, count in self.ways:
            ways[rule(result)] += count
        return Spread.of(ways)

    def __add__(self, other: "Spread") -> "Spread":
        ways: Counter[int] = Counter()
        for mine, my_count in self.ways:
            for theirs, their_count in other.ways:
                ways[mine + theirs] += my_count * their_count
        return Spread.of(ways)


@cache
def d6(count: int) -> Spread:
    return d6(count - 1) + Spread.of(dict.fromkeys(range(1, 7), 1)) if count else Spread.always(0)


@lru_cache(maxsize=256)
def percent(chance: Fraction | float) -> str:
    """Never rounds a possibility to 0% or a doubt to 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1:
        return ">99%"
    return f"{math.floor(chance * 100 + 0.5)}%"
