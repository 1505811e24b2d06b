"""What is cleared up once everything has stopped moving: rubble, wrecks, and Pilots who get out."""

from engine.battle.dice import Dice
from engine.battle.events import Change, Event, Motion
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Status, Unit
from engine.battle.throws import Modifier
from engine.board.geometry import STILL, add, circle, heading, rounded
from engine.board.ground import ground_of
from engine.board.landing import land_near
from engine.board.table import Base, Terrain
from engine.board.values import replace
from engine.rules.jern import rolls
from engine.rules.jern.blows import Blow, suffer
from engine.rules.jern.book import Book
from engine.rules.jern.collapse import collapse
from engine.rules.jern.damage import Damage
from engine.rules.jern.turns import end_activation
from engine.rules.skirmish import scoring


def clear_up(book: Book, scene: Scene, by: Unit | None = None, credit: bool = True) -> Steps:
    """Then ends the battle if it is won, or the activation if its unit is gone. `by` gets the credit."""
    by = (by or scene.state.active) if credit else None
    for piece in scene.state.table.terrain:
        if piece.health and not piece.life:
            yield from collapse(book, scene, piece, by)
    while unit := next((unit for unit in scene.state.present() if unit.life <= 0), None):
        yield from _put_out(book, scene, unit, by)
    scoring.end_if_won(book, scene)
    if scene.state.active and not scene.state.active.standing:
        end_activation(book, scene)


def wreck_of(unit: Unit) -> str:
    """The id of the terrain that it leaves."""
    return f"wreck of {unit.id}"


def _put_out(book: Book, scene: Scene, unit: Unit, by: Unit | None) -> Steps:
    pilot, kind = book.pilot_of(scene.state, unit), book.kind(unit)
    changes = {unit.id: Change(status="out", momentum=STILL, conditions=())}
    wrecks: tuple[Terrain, ...] = ()
    if kind == "jern":
        outline = tuple(map(rounded, circle(unit.at, unit.radius, 12)))
        wrecks = (Terrain(wreck_of(unit), "wreck", outline, min(100, unit.elevation + book.house.wreck_height), 0),)
    title = f"{unit.name} is {'down' if kind == 'pilot' else 'wrecked'}"
    impacts = ((0, unit.at),) if kind != "pilot" else ()
    scene.emit(Event("wreck", title, "", unit.side or None, unit.id, impacts=impacts, units=changes, terrain=wrecks))
    scoring.felled(book, scene, unit, by)
    if pilot:
        behind = add(unit.at, heading(unit.facing + 180, unit.radius + 2 * pilot.radius))
        spot = land_near(ground_of(scene.state.table), pilot.base, behind, scene.state.bases(), unit.elevation)
        if spot and pilot.life > 0:
            yield from eject(book, scene, unit, pilot, spot)
        else:
            changes = {pilot.id: Change({"health": 0}, "out")}
            scene.emit(Event("eject", f"{pilot.name} is lost with {unit.name}", "", pilot.side, units=changes))


def eject_test(book: Book, state: State, jern: Unit, pilot: Unit) -> tuple[Modifier, ...]:
    systems, *own = book.crewed(state, pilot).eject_test(book.sheets[jern.id])
    return Modifier(f"{pilot.name}'s Systems", systems.value), *own


def eject(book: Book, scene: Scene, jern: Unit, pilot: Unit, spot: Base) -> Steps:
    roll = yield from rolls.roll_against("Eject", pilot.side, eject_test(book, scene.state, jern, pilot), pilot.id)
    detail = f"{rolls.told(roll)}: {'clear' if roll.passed else 'a hard landing'}"
    event = Event("eject", f"{pilot.name} ejects", detail, pilot.side, pilot.id, (roll,))
    # It takes the rest of the round to get clear of the seat.
    out = replace(
        on_foot(scene.state, jern, pilot, spot), at=jern.at, status="done", meters={"acted": scene.state.turn.round}
    )
    scene.emit(replace(event, units={pilot.id: out}))
    motion = Motion(pilot.id, ((0.0, jern.at), (1.0, spot.at)), "leap")
    scene.emit(Event("drop", motions=(motion,), units={pilot.id: Change(at=spot.at)}))
    if not roll.passed:
        yield from suffer(
            scene, Blow(pilot, Damage(Dice(book.house.pilots.eject_dice)), "lands hard", "fall"), None, "eject"
        )


def on_foot(state: State, jern: Unit, rider: Unit, spot: Base) -> Change:
    """It keeps to the standing orders of the unit that carried it."""
    place = Change(at=spot.at, facing=jern.facing, elevation=spot.elevation, momentum=STILL)
    return replace(place, status=fresh_or_done(state, rider), carrier="", habits={**rider.habits, **jern.habits})


def fresh_or_done(state: State, unit: Unit) -> Status:
    """For a unit that comes into play: nothing activates twice in a round."""
    return "done" if unit.meters["acted"] == state.turn.round else "ready"
