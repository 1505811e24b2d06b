"""Jern as a Ruleset."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.battle.advice import Goal, Rule, Threat
from engine.battle.events import Change, Event
from engine.battle.reckoning import Reckoner
from engine.battle.ruleset import Asking, Steps
from engine.battle.scene import Scene
from engine.battle.state import Recruit, State, Unit
from engine.battle.throws import Modifier, Roll
from engine.board.table import Table, Terrain
from engine.rules.jern import goals, muster, refereeing, rolls
from engine.rules.jern.book import REVISION, Book
from engine.rules.jern.glossary import glossary
from engine.rules.jern.orders import attack, crew, fixtures, momentum, pushes, rounds, systems, walking
from engine.rules.jern.orders.drift_shot import DriftShot
from engine.rules.jern.orders.ram import Ram
from engine.rules.jern.orders.swing import Swing
from engine.rules.jern.reckoning import JernReckoning
from engine.rules.jern.turns import CHOOSE, PICK
from engine.rules.skirmish.deployment import Deploy
from engine.rules.skirmish.habits import SetHabit
from engine.rules.skirmish.ruleset import Orders, Skirmish

ORDERS: Orders = (
    Deploy, rounds.Initiative, rounds.Start, rounds.Activate,
    attack.Attack, attack.Unjam, Ram, pushes.Shove, pushes.Throw, DriftShot, Swing,
    systems.Apply, systems.Restore, systems.Smoke, crew.Launch,
    crew.Mount, fixtures.UseDoor, fixtures.PickLock, fixtures.RemoteHack,
    walking.Walk, momentum.Boost, momentum.Brake, momentum.Jump, attack.TakeAim, walking.Face,
    crew.Dismount, crew.Eject, fixtures.Hack, walking.Climb, momentum.End, SetHabit,
)  # fmt: skip


class JernRules(Skirmish[Book]):
    REVISION, ORDERS = REVISION, ORDERS
    PROMPTS: ClassVar = {**Skirmish.PROMPTS, CHOOSE: "to choose who starts", PICK: "to pick a unit"}

    def __init__(self, rulebook: Mapping[str, Any], start: State) -> None:
        super().__init__(Book.restored(rulebook), start)

    def controls(self) -> Sequence[tuple[str, str]]:
        return (
            ("Activate a unit", "Click it"),
            ("Walk", "Click the ground"),
            ("Boost", "Drag an arrow from the unit"),
            ("Hit a building", "Choose a weapon or Ram, then click it"),
        )

    def goals(self, state: State, unit: Unit) -> Sequence[Goal]:
        return list(goals.goals(self.book_at(state), state, unit))

    def threat(self, state: State, unit: Unit) -> Threat:
        return goals.threat(self.book_at(state), state, unit)

    def reckoner(self, state: State) -> Reckoner:
        return JernReckoning(self.book_at(state), state)

    def summary(self) -> Sequence[Rule]:
        return list(glossary(self.book))

    def joined(self, book: Book, table: Table, recruit: Recruit) -> tuple[Book, Sequence[Unit]]:
        return muster.joined(book, table, recruit)

    def built(self, piece: Terrain) -> Terrain:
        return muster.toughened(self.book.house, piece)

    def conditions(self, state: State, unit: Unit) -> Sequence[str]:
        return refereeing.conditions(self.book_at(state), state, unit)

    def checks(self, state: State, unit: Unit) -> Mapping[str, tuple[Modifier, ...]]:
        return refereeing.checks(self.book_at(state), state, unit)

    def check(self, label: str, side: str, modifiers: tuple[Modifier, ...], unit: str | None) -> Asking[Roll]:
        return rolls.roll_against(label, side, modifiers, unit)

    def put_out(self, scene: Scene, unit: Unit) -> Steps:
        scene.emit(Event("drop", units={unit.id: Change({"health": 0})}))
        yield from ()

    def settle_fight(self, book: Book, scene: Scene) -> Steps:
        return refereeing.settle(book, scene)
