"""The published roll: 3d6 at or under a score, with its naturals."""

from collections.abc import Generator, Iterable
from fractions import Fraction
from functools import cache

from engine.battle.dice import DiceRequest
from engine.battle.events import Faces, Modifier, Roll
from engine.battle.odds import d6
from engine.battle.preview import signed

BEST, WORST = 3, 18


def score_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def passes(total: int, score: int) -> bool:
    return total == BEST or (total != WORST and total <= score)


@cache
def chance(score: int) -> Fraction:
    return d6(3).map(lambda total: passes(total, score)).at_least(1)


def roll_against(label: str, side: str, modifiers: tuple[Modifier, ...]) -> Generator[DiceRequest, Faces, Roll]:
    faces = yield DiceRequest(label, side, 3)
    score = score_of(modifiers)
    return Roll(label, faces, score, passes(sum(faces), score), modifiers)


def roll_damage(label: str, side: str, count: int) -> Generator[DiceRequest, Faces, Roll]:
    return Roll(label, (yield DiceRequest(label, side, count)) if count else ())


def told(roll: Roll) -> str:
    total = sum(roll.faces)
    return f"{'natural ' if total in (BEST, WORST) else ''}{total} against {roll.score}"


def rows(modifiers: tuple[Modifier, ...]) -> tuple[tuple[str, str], ...]:
    """The stat, then each modifier with its sign."""
    stat, *rest = modifiers
    return ((stat.label, str(stat.value)), *((each.label, signed(each.value)) for each in rest))


def total_row(modifiers: tuple[Modifier, ...]) -> tuple[str, str]:
    return "Roll 3d6, at or under", str(score_of(modifiers))


def nonzero(*modifiers: tuple[str, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(label, value) for label, value in modifiers if value)
