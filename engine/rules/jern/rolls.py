"""The published roll: 3d6 at or under a score, with its naturals."""

from fractions import Fraction
from functools import cache

from engine.battle.modifiers import score_of
from engine.battle.odds import d6, percent
from engine.battle.ruleset import Asking
from engine.battle.throws import DiceRequest, Modifier, Roll
from engine.board.values import replace

BEST, WORST = 3, 18


def passes(total: int, score: int) -> bool:
    return total == BEST or (total != WORST and total <= score)


@cache
def chance(score: int) -> Fraction:
    return d6(3).map(lambda total: passes(total, score)).at_least(1)


def chance_of(modifiers: tuple[Modifier, ...]) -> Fraction:
    """With no modifiers there is no roll, and it always works."""
    return chance(score_of(modifiers)) if modifiers else Fraction(1)


def roll_against(label: str, side: str, modifiers: tuple[Modifier, ...], unit: str | None = None) -> Asking[Roll]:
    note = "A 3 always passes, and an 18 always fails."
    roll: Roll = yield DiceRequest(label, side, 3, 0, modifiers, round(float(chance_of(modifiers)), 6), note, unit)
    return replace(roll, passed=passes(roll.total, score_of(modifiers)))


def roll_damage(label: str, side: str, count: int, note: str = "") -> Asking[Roll]:
    roll: Roll = (yield DiceRequest(label, side, count, note=f"{note} Type the dice alone.")) if count else Roll(label)
    return roll


def told(roll: Roll) -> str:
    return f"{'natural ' if roll.total in (BEST, WORST) else ''}{roll.total} against {roll.score}"


def total_row(modifiers: tuple[Modifier, ...]) -> tuple[str, str]:
    return "Roll 3d6, at or under", str(score_of(modifiers))


def in_brief(modifiers: tuple[Modifier, ...]) -> str:
    return f"Roll {score_of(modifiers)} · {percent(chance_of(modifiers))}" if modifiers else "No roll"
