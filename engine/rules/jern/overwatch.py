"""The reaction that shoots at an enemy as it ends a move."""

from collections.abc import Iterator
from contextlib import suppress

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event
from engine.battle.odds import percent
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import Choice, State, Unit
from engine.rules.jern import reactions
from engine.rules.jern.aftermath import clear_up
from engine.rules.jern.book import Book
from engine.rules.jern.catalogue import Item
from engine.rules.jern.crewed import Weapon
from engine.rules.jern.readiness import check_weapon, weapon_bar
from engine.rules.jern.shot import Shot
from engine.rules.skirmish.reacting import DECLINE, choose_reaction


def ready(book: Book, state: State, watcher: Unit) -> Iterator[tuple[Item, Weapon]]:
    """With each weapon that it could also pay for."""
    for item in reactions.available(book, state, watcher, "overwatch"):
        for weapon in book.crewed(state, watcher).weapons:
            snap = weapon.ranged and not weapon.effect.blast and not weapon_bar(watcher, weapon, False)
            if snap and item.draw + weapon.draw <= watcher.meters["pool"]:
                yield item, weapon


def _best_shot(book: Book, state: State, watcher: Unit, mover: Unit) -> tuple[Item, Shot] | None:
    shots = []
    for item, weapon in ready(book, state, watcher):
        if item.overwatch and watcher.gap_to(mover) <= weapon.short:
            with suppress(Refusal):
                check_weapon(state, watcher, weapon)
                shots.append((item, Shot(book, state, watcher, weapon, mover, (item.name, item.overwatch.modifier))))
    return max(shots, key=lambda each: each[1].harm()[mover.id], default=None)


def warnings(book: Book, state: State, mover: Unit) -> Iterator[str]:
    """For a unit as it would be after a move."""
    state = state.supposing(mover)
    for watcher in state.enemies(mover.side):
        if found := _best_shot(book, state, watcher, mover):
            yield f"{watcher.name} could take an {found[0].name} shot there: {percent(found[1].hit)} to hit."


def after_moving(book: Book, scene: Scene, name: str) -> Steps:
    for watcher in sorted(scene.state.enemies(scene.state.units[name].side), key=scene.state.units[name].gap_to):
        state, mover = scene.state, scene.state.units[name]
        if state.turn.unit == name and (found := _best_shot(book, state, state.units[watcher.id], mover)):
            yield from _offer(book, scene, mover, *found)


def _offer(book: Book, scene: Scene, mover: Unit, item: Item, shot: Shot) -> Steps:
    watcher, draw = shot.unit, item.draw + shot.weapon.draw
    # A walk in many legs must not ask again and again, unless the shot gets better.
    held = f"{watcher.id} held fire at "
    if any(mark.startswith(held) and mark.removeprefix(held) >= f"{shot.hit:.3f}" for mark in mover.used):
        return
    preview = shot.preview()
    offer = Choice(
        item.name,
        f"{shot.weapon.name} · {percent(shot.hit)} to hit",
        item.name,
        f"{draw} Power",
        {"pool": draw},
        tuple(each.figure for each in preview.headlines),
        preview.rows,
        preview.total,
        (*preview.notes, "It can then make no other reaction until it activates."),
        round(shot.harm()[mover.id] - reactions.shortfall(book, scene.state, watcher, draw) - 1, 2),
        round(shot.harm()[mover.id] - 1, 2),
    )
    passing = Choice(DECLINE, "Hold fire", "Reactions", notes=("It keeps its Power, and can still react later.",))
    title = f"{mover.name} moves into {watcher.name}'s sights"
    if not (yield from choose_reaction(book, scene, watcher, title, (watcher.at, mover.at), [offer], passing)):
        if watcher.hidden:
            return
        scene.emit(Event("hold", units={mover.id: Change(used=(*mover.used, f"{held}{shot.hit:.3f}"))}))
    elif (yield from reactions.react(book, scene, watcher, item, (f"fires at {mover.name}", "too slow"))):
        yield from shot.fire(scene)
        yield from clear_up(book, scene, watcher)
