"""A score as the sum of its named parts."""

from collections.abc import Iterable

from engine.battle.throws import Modifier
from engine.battle.wording import signed


def score_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def itemised(modifiers: tuple[Modifier, ...]) -> tuple[tuple[str, str], ...]:
    """The stat, then each modifier with its sign."""
    return tuple((each.label, signed(each.value) if n else str(each.value)) for n, each in enumerate(modifiers))


def summed(modifiers: tuple[Modifier, ...]) -> str:
    return ", ".join(" ".join(row) for row in itemised(modifiers))


def nonzero(*modifiers: tuple[str, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(label, value) for label, value in modifiers if value)
