"""Whose turn it is."""

from engine.battle.events import Change, Event
from engine.battle.scene import Scene
from engine.battle.state import Turn
from engine.rules.jern.book import Book
from engine.rules.jern.conditions import outlasting
from engine.rules.skirmish.turns import close_round, next_side

CHOOSE, PICK = "choose", "pick"


def end_activation(book: Book, scene: Scene) -> None:
    turn = scene.state.turn
    if unit := scene.state.active:
        change = Change(status="done" if unit.standing else None, conditions=outlasting(book, unit, "end"))
        scene.emit(Event("end", units={unit.id: change}))
    if side := next_side(scene.state, turn.side, "ready"):
        scene.emit(Event("turn", turn=Turn(PICK, side, turn.round)))
    else:
        close_round(book, scene)
