"""Terrain that has taken all the damage that it can."""

from collections.abc import Iterator

from engine.battle.dice import Dice
from engine.battle.events import Change, Event
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.board.ground import ground_of, middle_of, shape_of
from engine.board.heights import building_round, hill_at, roof_under
from engine.board.landing import land_near
from engine.board.table import Terrain
from engine.board.values import replace
from engine.rules.jern.blows import Blow, fall, suffer
from engine.rules.jern.book import Book
from engine.rules.jern.damage import Damage


def collapse_blows(book: Book, state: State, piece: Terrain) -> Iterator[Blow]:
    ground = ground_of(state.table)
    for unit in state.present():
        if roof_under(ground, unit.base) == piece:
            yield from fall(book, state, unit, piece.height - hill_at(ground, unit.at))
        elif building_round(ground, unit.base) == piece:
            dice = Dice(book.house.terrain.collapse_dice)
            yield Blow(unit, Damage(dice, book.crewed(state, unit).soak()), "is buried", "rubble")


def collapse_notes(book: Book, state: State, piece: Terrain) -> Iterator[str]:
    blows = list(collapse_blows(book, state, piece))
    yield from (f"If it collapses, {blow.victim.name} {blow.cause}: {blow.damage}." for blow in blows)
    if not blows:
        yield "At 0 Health it collapses into rubble."


def collapse(book: Book, scene: Scene, piece: Terrain, by: Unit | None) -> Steps:
    state, shape = scene.state, shape_of(piece.outline)
    blows, before = list(collapse_blows(book, state, piece)), ground_of(state.table)
    rubble = Terrain(piece.id, "rubble", piece.outline, health=0)
    lowered = (
        replace(each, height=max(0.0, each.height - piece.height))
        for each in state.table.terrain
        if each.kind == "wreck" and each.height > piece.height and shape.covers(shape_of(each.outline).centroid)
    )
    side = (by.side or None) if by else None
    title = f"The {piece.kind} collapses"
    scene.emit(Event("collapse", title, "", side, terrain=(rubble, *lowered), impacts=((0, middle_of(piece)),)))
    for unit in state.present():
        if roof_under(before, unit.base) == piece:
            others = scene.state.bases(but=unit)
            down = land_near(ground_of(scene.state.table), unit.base, unit.at, others, piece.height) or unit.base
            scene.emit(Event("drop", units={unit.id: Change(at=down.at, elevation=down.elevation)}))
    for blow in blows:
        yield from suffer(scene, blow, by, "fall")
