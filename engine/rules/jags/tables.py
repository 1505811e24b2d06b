"""The published costs of actions, and the attested tables. All arithmetic is exact, and rounds half up."""

import math
from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Literal

STATS = ("str", "bld", "con", "cor", "rea", "agi", "res", "mem", "wil")
AVERAGE = 10
LEVEL = 8
"""Archetype Points."""
ACTION, STEP, BLOCK, FULL_MOVE, RUNNING_MOVE = 5, 5, 3, 8, 5
"""In REA."""
STEP_YARDS, FIELD_ROUNDS = 3, 5
EXPERT, EXPERT_IGNORES = 3, 3
"""A skill of this level ignores this many points of range, cover and darkness."""
LEAST_DP = -50_000
"""Far past Serious, and inside what a record stores."""
DamageType = Literal["IMP", "PEN"]

BUILDS = dict(enumerate((-4, -2, -1, 0, 1, 2, 4, 7, 11, 18, 23, 28, 38), 7))
# Walk, run and sprint, from each REA up.
SPEEDS = {7: (1, 2, 3), 8: (1, 3, 4), 9: (2, 3, 5), 10: (3, 4, 6), 13: (4, 5, 7), 16: (4, 8, 10), 18: (4, 10, 12)}
PACES = ("walk", "run", "sprint")

_LOW = ("1 point", "×0.1", "×0.25", "×0.33", "×0.5", "−3", "−2", "−1", "base", "+1", "+2", "+3")
COLUMNS: dict[DamageType, tuple[str, ...]] = {
    "IMP": (*_LOW, "×1.5", "×1.75", "×2"),
    "PEN": (*_LOW, "×2", "×2.5", "×3", "×4", "×8"),
}
# The result at which each column after the first begins.
RESULTS: dict[DamageType, tuple[int, ...]] = {
    "IMP": (1, 2, 4, 6, 8, 10, 12, 13, 15, 16, 18, 21, 26, 30),
    "PEN": (1, 2, 4, 6, 7, 9, 11, 12, 14, 15, 17, 19, 26, 31, 36, 40),
}

CONDITIONS = NORMAL, HURT, INJURED, SERIOUS = "Normal", "Hurt", "Injured", "Serious"
WOUNDS = ("Minor", "Major", "Critical")
NO_EFFECT, STUNNED, DAZED = "No effect", "Stunned", "Dazed"
EFFECTS = (NO_EFFECT, STUNNED, DAZED, "Unconscious", "Internal damage", "Dying", "Dead")
# The least margin for each effect. Below the last of them comes the next effect.
_MARGINS = {"Minor": (3, 0, -3, -5), "Major": (8, 5, 3, -1, -3, -5), "Critical": (10, 7, 5, 0, -3, -5)}


def half_up(value: Fraction | int) -> int:
    return math.floor(value + Fraction(1, 2))


def base_damage(strength: int, build: int) -> int:
    return strength - AVERAGE + math.trunc(Fraction(build - AVERAGE, 5))


def build_modifier(build: int) -> int:
    return BUILDS[min(max(build, min(BUILDS)), max(BUILDS))]


def speeds(rea: int) -> tuple[int, int, int]:
    """In yards a second."""
    walk, run, sprint = SPEEDS[max((least for least in SPEEDS if least <= rea), default=min(SPEEDS))]
    more = max(0, rea - max(SPEEDS)) // 2 * 2
    return walk, run + more, sprint + more


def agi_bonus(agi: int, ranged: bool) -> int:
    return (agi - AVERAGE) // (2 if ranged else 1)


@lru_cache(maxsize=1024)
def chart(base: int, kind: DamageType) -> tuple[int, ...]:
    """The damage in each column."""

    def damage(column: str) -> int:
        if column in ("1 point", "base"):
            return base if column == "base" else 1
        if column.startswith("×"):
            return half_up(base * Fraction(column[1:]))
        return half_up(base + int(column.replace("−", "-")) * Fraction(max(base, 10), 10))

    return tuple(accumulate(map(damage, COLUMNS[kind]), max))


def column(result: int, kind: DamageType) -> int:
    return bisect_right(RESULTS[kind], result)


def opposed(roller: int, resister: int) -> int:
    """The roller's score."""
    smaller = min(roller, resister)
    divisor = 1 if smaller <= 20 else 5 if smaller <= 100 else 10 if smaller <= 200 else 25 * math.ceil(smaller / 500)
    return 10 + half_up(Fraction(roller, divisor)) - half_up(Fraction(resister, divisor))


def minor_wound(dp: int) -> int:
    return max(1, half_up(Fraction(dp, 3)))


def condition(dp: int, taken: int) -> str:
    return CONDITIONS[bisect_right((minor_wound(dp), dp, 2 * dp), taken)]


def wound_sizes(dp: int, taken: int) -> tuple[int, int, int]:
    """The least hit for each wound. Someone Serious takes no Minor ones."""
    minor = minor_wound(dp)
    sizes = {NORMAL: (minor, dp, 2 * dp), HURT: (1, dp, 2 * dp), INJURED: (1, minor, dp), SERIOUS: (1, 1, minor)}
    return sizes[condition(dp, taken)]


def wound(dp: int, taken: int, hit: int) -> str | None:
    return (None, *WOUNDS)[bisect_right(wound_sizes(dp, taken), hit)]


def effect(wound: str, margin: int) -> str:
    return EFFECTS[sum(margin < least for least in _MARGINS[wound])]
