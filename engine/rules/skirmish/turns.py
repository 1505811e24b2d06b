"""Whose turn it is to deploy, and the phases that every game has."""

from engine.battle.state import State, Status, Turn, Unit

DEPLOY, INITIATIVE, ACT = "deploy", "initiative", "act"


def waiting(state: State, side: str, status: Status) -> list[Unit]:
    return [unit for unit in state.force(side) if unit.status == status]


def next_side(state: State, after: str, status: Status) -> str | None:
    """The next side round the table that has such a unit; a side with none passes."""
    seat, sides = state.seat(after), state.sides
    in_turn = (sides[(seat + step) % len(sides)].name for step in range(1, len(sides) + 1))
    return next((side for side in in_turn if waiting(state, side, status)), None)


def after_deploying(state: State, side: str) -> Turn:
    following = next_side(state, side, "reserve")
    return Turn(DEPLOY, following) if following else Turn(INITIATIVE, state.sides[0].name, 1)
