"""Losing Health, and wrecks."""

from collections.abc import Mapping

from engine.battle.events import Change, Event
from engine.battle.ruleset import Scene
from engine.battle.state import State
from engine.board.geometry import STILL, circle, rounded
from engine.board.table import Terrain
from engine.rules.jern.book import Book, pilot_id
from engine.rules.jern.rounds import after_harm


def wounded(state: State, damage: Mapping[str, int]) -> dict[str, Change]:
    return {name: Change({"health": max(0.0, state.units[name].life - lost)}) for name, lost in damage.items()}


def sum_told(rolled: int, soak: int, damage: int) -> str:
    if rolled - soak < damage:
        return f"{rolled} − {soak} soak, at least {damage} damage" if damage else f"{rolled}, all soaked"
    return f"{rolled} − {soak} soak = {damage} damage"


def clear_up(book: Book, scene: Scene) -> None:
    """Once everything has stopped moving, Jern with no Health left become terrain."""
    for unit in scene.state.standing():
        if unit.life <= 0:
            outline = tuple(map(rounded, circle(unit.at, unit.radius, 12)))
            changes = {unit.id: Change(status="out", momentum=STILL, conditions=())}
            if pilot_id(unit.id) in scene.state.units:
                changes[pilot_id(unit.id)] = Change(status="out")
            wreck = Terrain(f"wreck of {unit.id}", "wreck", outline, book.house.wreck_height)
            scene.emit(
                Event("wreck", f"{unit.name} is wrecked", "", unit.side, unit.id, units=changes, terrain=(wreck,))
            )
    after_harm(book, scene)
