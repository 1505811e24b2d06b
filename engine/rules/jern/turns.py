"""Whose turn it is."""

from engine.battle.events import Change, Event
from engine.battle.scene import Scene
from engine.battle.state import State, Turn, Unit
from engine.board.values import replace
from engine.rules.jern.book import Book
from engine.rules.jern.conditions import outlasting
from engine.rules.skirmish.turns import close_round, next_side

CHOOSE, PICK = "choose", "pick"


def at_the_start(book: Book, state: State, unit: Unit) -> tuple[tuple[str, ...], dict[str, float]]:
    """Its conditions and the meters that change, as it activates."""
    conditions = outlasting(book, unit, "start")
    crewed = book.crewed(state, replace(unit, conditions=conditions))
    meters = {"pool": crewed.recharged(unit.meters["pool"]), "move": crewed.move, "actions": crewed.actions}
    return conditions, meters | {"flew": 0, "reacted": 0, "acted": state.turn.round}


def end_activation(book: Book, scene: Scene) -> None:
    turn = scene.state.turn
    if unit := scene.state.active:
        change = Change(status="done" if unit.standing else None, conditions=outlasting(book, unit, "end"))
        scene.emit(Event("end", units={unit.id: change}))
    if side := next_side(scene.state, turn.side, "ready"):
        scene.emit(Event("turn", turn=Turn(PICK, side, turn.round)))
    else:
        close_round(book, scene)
