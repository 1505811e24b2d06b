"""What a unit sees, reaches and has room for."""

from engine.battle.commands import Refusal
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.sight import Sight, sight
from engine.board.table import Base, Terrain


def name_of(obstacle: Base | Terrain | str | None) -> str:
    if isinstance(obstacle, Terrain):
        return obstacle.name
    return obstacle.id if isinstance(obstacle, Base) else obstacle or "the table's edge"


def sight_of(state: State, viewer: Unit, target: Base) -> Sight:
    return sight(ground_of(state.table), viewer.base, target, state.bases())


def check_sight(state: State, viewer: Unit, target: Unit) -> None:
    seen = sight_of(state, viewer, target.base)
    if seen.blocked:
        raise Refusal("no-sight", f"{target.name} is out of sight behind {name_of(seen.behind)}")


def height_apart(a: Base, b: Base) -> float:
    """From the top of the lower to the feet of the higher."""
    return max(0.0, a.elevation - b.elevation - b.height, b.elevation - a.elevation - a.height)


def within(unit: Unit, other: Unit, reach: float) -> bool:
    return unit.gap_to(other) <= reach and height_apart(unit.base, other.base) < reach


def check_level(state: State, unit: Unit, other: Base, reach: float) -> None:
    if height_apart(unit.base, other) >= reach:
        way = "above" if other.elevation > unit.elevation else "below"
        raise Refusal("out-of-range", f"{other.id} is {state.table.told(abs(other.elevation - unit.elevation))} {way}")


def check_free(room: Room, point: Point) -> None:
    if not room.on_table(point):
        raise Refusal("off-table", f"The base must stay on the {'roof' if room.ground.roof else 'table'}")
    if obstacle := room.obstacle(point):
        raise Refusal("occupied", f"No room: {name_of(obstacle)} is in the way")
