"""The referee's commands about the table: where units stand, and what terrain there is."""

import itertools
import math
from collections.abc import Callable
from functools import partial

import shapely

from engine.battle.commands import Command, Refusal
from engine.battle.events import RULING, Change, Event
from engine.battle.ruleset import Ruleset
from engine.battle.rulings import ruling, subject
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.board.geometry import STILL, Point, bearing, inches, sub
from engine.board.ground import ground_of, shape_of
from engine.board.landing import land_near
from engine.board.table import Base
from engine.board.values import replace

MOST_UNITS, MOST_PIECES = 600, 20_200


def rearrange(rules: Ruleset, scene: Scene, command: Command) -> None:
    decrees: dict[str, Callable[[State, Command], Event]] = {
        "rule place": place,
        "rule face": face,
        "rule halt": halt,
        "rule enlist": partial(enlist, rules),
        "rule remove": remove,
        "rule build": partial(build, rules),
        "rule clear": clear,
    }
    if command.name not in decrees:
        raise Refusal("unknown", f"There is no ruling called '{command.name}'")
    scene.emit(decrees[command.name](before := scene.state, command))
    _find_footing(scene, before)


def _spot(state: State, unit: Unit, point: Point | None, ceiling: float = math.inf) -> Base:
    """Bases cannot overlap, so it goes as near as it can."""
    spot = point and land_near(ground_of(state.table), unit.base, point, state.bases(but=unit), ceiling)
    if not spot:
        raise Refusal("no-room", f"There is no room for {unit.name} there")
    return spot


def _where(spot: Base) -> str:
    return f"{inches(spot.at[0])} from the west edge, {inches(spot.at[1])} from the north"


def place(state: State, command: Command) -> Event:
    unit = subject(state, command)
    if unit.carrier:
        raise Refusal("aboard", f"{unit.name} is aboard {state.units[unit.carrier].name}")
    spot = _spot(state, unit, command.point)
    change = Change(at=spot.at, elevation=spot.elevation)
    if unit.present:
        return ruling(f"{unit.name} is moved", _where(spot), unit, change)
    life = {unit.profile.gauges[0].meter: max(1, unit.life)}
    change = replace(change, meters=life, status="ready" if unit.side else "idle")
    change = replace(change, conditions=()) if unit.status == "out" else change
    event = ruling(f"{unit.name} is put on the table", _where(spot), unit, change)
    riders = {each.id: Change(status="mounted") for each in state.riders(unit) if each.status == "removed"}
    return replace(event, units={**event.units, **riders})


def face(state: State, command: Command) -> Event:
    unit = subject(state, command)
    if command.point is None or not unit.present:
        raise Refusal("no-place", "Choose a unit on the table, and a place for it to face")
    return ruling(f"{unit.name} is turned", "", unit, Change(facing=bearing(sub(command.point, unit.at))))


def halt(state: State, command: Command) -> Event:
    unit = subject(state, command)
    if unit.momentum == STILL:
        raise Refusal("no-momentum", f"{unit.name} has no momentum")
    return ruling(f"{unit.name} loses its momentum", "", unit, Change(momentum=STILL))


def enlist(rules: Ruleset, state: State, command: Command) -> Event:
    recruit = command.recruit
    if recruit is None or recruit.side not in (side.name for side in state.sides):
        raise Refusal("no-side", "Choose a unit, and a side for it")
    if len(state.units) >= MOST_UNITS:
        raise Refusal("too-many", f"A battle holds {MOST_UNITS} units at most, riders included")
    unit, *riders = rules.recruited(state, recruit)
    spot = _spot(state, unit, command.point)
    unit = replace(unit.placed(spot), status="ready", facing=bearing(sub(state.table.centre, spot.at)))
    return replace(
        ruling(f"{unit.name} joins {unit.side}", _where(spot), unit), arrivals=(unit, *riders), recruit=recruit
    )


def remove(state: State, command: Command) -> Event:
    unit = subject(state, command)
    if unit.carrier or unit.status == "removed":
        raise Refusal("aboard", f"{unit.name} is not on the table")
    if not state.turn.round and unit.side and state.force(unit.side) == [unit]:
        raise Refusal("last-unit", f"{unit.name} is {unit.side}'s last unit; add another first")
    aboard = (each for each in state.riders(unit) if each.status == "mounted")
    changes = {each.id: Change(status="removed", momentum=STILL) for each in (unit, *aboard)}
    return replace(ruling(f"{unit.name} is taken off the table", "nobody scores for it", unit), units=changes)


def build(rules: Ruleset, state: State, command: Command) -> Event:
    piece, table = command.terrain, state.table
    shape = shapely.Polygon(piece.outline if piece else ())
    if piece is None or not shape.is_valid or shape.area < 0.01:
        raise Refusal("no-shape", "Drag out an area for it")
    if len(table.terrain) >= MOST_PIECES:
        raise Refusal("too-many", f"A table holds {MOST_PIECES:,} pieces at most")
    taken = {each.id for each in table.terrain}
    name = next(name for number in itertools.count(1) if (name := f"ruled {piece.kind} {number}") not in taken)
    piece = rules.built(replace(piece, id=name, health=None))
    tall = f"{table.told(piece.height)} tall" * bool(piece.height)
    return Event(RULING, f"Terrain is added: {piece.kind}", tall, terrain=(piece,))


def clear(state: State, command: Command) -> Event:
    piece = state.table.piece(command.piece)
    if piece is None:
        raise Refusal("no-target", "Click a piece of terrain")
    return Event(RULING, f"Terrain is removed: {piece.kind}", cleared=(piece.id,))


def _find_footing(scene: Scene, before: State) -> None:
    """Whoever stood on, or now stands in, a piece that has come or gone."""
    old, new = ({piece.id: piece for piece in each.table.terrain} for each in (before, scene.state))
    for name in sorted(old.keys() ^ new.keys()):
        piece = old.get(name) or new[name]
        for unit in scene.state.present():
            if shapely.dwithin(shape_of(piece.outline), shapely.Point(unit.at), unit.radius):
                on_foot_inside = unit.small and piece.kind == "building"
                spot = _spot(scene.state, unit, unit.at, unit.elevation if on_foot_inside or name in old else math.inf)
                if spot != unit.base:
                    scene.emit(Event("drop", units={unit.id: Change(at=spot.at, elevation=spot.elevation)}))
