"""The conditions that every game has."""

from engine.battle.state import Unit

AIMED, LEADER, PRIZE = "Aimed", "Leader", "Prize"


def unaimed(unit: Unit) -> tuple[str, ...]:
    return tuple(condition for condition in unit.conditions if condition != AIMED)
