"""What a ruling means for Jern and Pilots."""

from engine.battle.events import Event
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.throws import Modifier
from engine.rules.jern.aftermath import clear_up, wreck_of
from engine.rules.jern.book import Book, jammed
from engine.rules.jern.crewed import PUNCH
from engine.rules.jern.turns import CHOOSE, PICK, end_activation
from engine.rules.skirmish.conditions import AIMED, LEADER
from engine.rules.skirmish.turns import next_side, waiting


def conditions(book: Book, state: State, unit: Unit) -> list[str]:
    weapons = (weapon.name for weapon in book.crewed(state, unit).weapons if weapon.name != PUNCH)
    return [AIMED, *book.conditions, *map(jammed, weapons), *[LEADER] * bool(book.mission.scores.leader)]


def checks(book: Book, state: State, unit: Unit) -> dict[str, tuple[Modifier, ...]]:
    crewed = book.crewed(state, unit)
    return {stat.title(): crewed.test(stat) for stat in crewed.sheet.stats}


def settle(book: Book, scene: Scene) -> Steps:
    state = scene.state
    gone = {wreck_of(unit) for unit in state.units.values() if unit.status != "out"}
    if wrecks := tuple(piece.id for piece in state.table.terrain if piece.id in gone):
        scene.emit(Event("drop", cleared=wrecks))
    yield from clear_up(book, scene, credit=False)
    state, turn = scene.state, scene.state.turn
    able = {PICK: waiting(state, turn.side, "ready"), CHOOSE: next_side(state, turn.side, "ready")}
    if not able.get(turn.phase, True):
        end_activation(book, scene)
