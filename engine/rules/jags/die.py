"""The published die: 4d6 with sixes counting nothing, so 0 to 20."""

from fractions import Fraction
from functools import lru_cache

from engine.battle.modifiers import score_of
from engine.battle.odds import d6
from engine.battle.ruleset import Asking
from engine.battle.throws import DiceRequest, Modifier, Roll
from engine.battle.wording import plain, signed
from engine.board.values import replace

COUNT, BLANK = 4, 6
DIE = d6(COUNT).map(lambda total: total - COUNT)
"""Faces of 0 to 5 add up as faces of 1 to 6 do, less one each."""


@lru_cache(maxsize=256)
def chance(score: int) -> Fraction:
    return 1 - DIE.at_least(score + 1)


def roll(
    label: str, side: str, modifiers: tuple[Modifier, ...] = (), unit: str | None = None, note: str = ""
) -> Asking[Roll]:
    """Against the sum of the modifiers, if there are any."""
    score = score_of(modifiers)
    odds = round(float(chance(score)), 6) if modifiers else None
    rolled: Roll = yield DiceRequest(label, side, COUNT, BLANK, modifiers, odds, note, unit)
    return replace(rolled, passed=rolled.total <= score) if modifiers else rolled


def total_row(modifiers: tuple[Modifier, ...]) -> tuple[str, str]:
    return "Roll 0–20, at or under", plain(score_of(modifiers))


def margin(rolled: Roll) -> int:
    return score_of(rolled.modifiers) - rolled.total


def told(rolled: Roll) -> str:
    return f"{rolled.total} against {plain(score_of(rolled.modifiers))}, margin {signed(margin(rolled))}"
