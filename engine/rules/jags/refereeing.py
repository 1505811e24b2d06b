"""What a ruling means for JAGS characters."""

from engine.battle.events import Change, Event
from engine.battle.scene import Scene
from engine.battle.state import Unit
from engine.battle.throws import Modifier
from engine.rules.jags.book import Book, with_hurt
from engine.rules.jags.rounds import clear_up
from engine.rules.skirmish import scoring


def checks(book: Book, unit: Unit) -> dict[str, tuple[Modifier, ...]]:
    sheet = book.sheets[unit.id]
    skills = (*(attack.skill for attack in sheet.attacks), *filter(None, [sheet.block]))
    scores = {stat.upper(): rank for stat, rank in sheet.stats.items()} | {each.name: each.roll for each in skills}
    return {name: (Modifier(name, score), *book.hindrances(unit)) for name, score in scores.items()}


def put_out(book: Book, scene: Scene, unit: Unit) -> None:
    scene.emit(Event("drop", units={unit.id: Change(status="out", conditions=(book.house.wounds.out_from,))}))
    scoring.felled(book, scene, unit, None)


def settle(book: Book, scene: Scene) -> None:
    for unit in scene.state.standing():
        conditions = with_hurt(unit, int(unit.full_life), int(unit.full_life - unit.life))
        if {*conditions} != {*unit.conditions}:
            scene.emit(Event("drop", units={unit.id: Change(conditions=conditions)}))
    clear_up(book, scene)
