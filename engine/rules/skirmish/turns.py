"""The phases that every game has: deployment, and the end of a round."""

from engine.battle.events import Change, Event
from engine.battle.scene import Scene
from engine.battle.state import State, Status, Turn, Unit
from engine.rules.skirmish import scoring
from engine.rules.skirmish.book import Rulebook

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


def close_round(book: Rulebook, scene: Scene) -> None:
    """Scores it, and readies everyone for the next, if there is one."""
    scoring.end_round(book, scene)
    state = scene.state
    if not state.outcome:
        fresh = {unit.id: Change(status="ready") for unit in state.standing()}
        cleared = tuple(piece.id for piece in state.table.terrain if 0 < piece.until <= state.turn.round)
        first = min((unit.side for unit in state.standing()), key=state.seat)
        scene.emit(Event("turn", units=fresh, cleared=cleared, turn=Turn(INITIATIVE, first, state.turn.round + 1)))
