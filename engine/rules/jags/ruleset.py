"""JAGS as a Ruleset."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

from engine.battle.advice import Rule, Threat
from engine.battle.reckoning import Reckoner
from engine.battle.ruleset import Asking, Steps
from engine.battle.scene import Scene
from engine.battle.state import Recruit, State, Unit
from engine.battle.throws import Modifier, Roll
from engine.battle.wording import signed
from engine.board.table import Table
from engine.rules.jags import die, muster, refereeing
from engine.rules.jags.attacking import MakeAttack
from engine.rules.jags.book import REVISION, Book
from engine.rules.jags.glossary import glossary
from engine.rules.jags.moving import Climb, ForceDoor, FullMove, TakeStep
from engine.rules.jags.preparing import RaiseField, TakeAim
from engine.rules.jags.reckoning import JagsReckoning
from engine.rules.jags.rounds import EndTurn, Initiative, next_word, still_to_act
from engine.rules.jags.score import band_edges
from engine.rules.jags.tables import DAZED, EXPERT, EXPERT_IGNORES
from engine.rules.skirmish.conditions import AIMED
from engine.rules.skirmish.deployment import Deploy
from engine.rules.skirmish.doors import Door
from engine.rules.skirmish.habits import SetHabit
from engine.rules.skirmish.ruleset import Orders, Skirmish

ORDERS: Orders = (
    Deploy,
    Initiative,
    MakeAttack,
    RaiseField,
    Door,
    ForceDoor,
    FullMove,
    TakeStep,
    TakeAim,
    Climb,
    EndTurn,
    SetHabit,
)


class JagsRules(Skirmish[Book]):
    REVISION, ORDERS = REVISION, ORDERS

    def __init__(self, rulebook: Mapping[str, Any], start: State) -> None:
        super().__init__(Book.restored(rulebook), start)

    def situation(self, state: State) -> Sequence[tuple[str, str]]:
        waiting = still_to_act(state)[:5] if state.active else []
        order = [
            (f"{'Then' if n else next_word(state)}: {unit.name}", f"{unit.side} · {unit.meters['rea']:g} REA")
            for n, unit in enumerate(waiting)
        ]
        dark = [("Darkness", signed(-state.table.darkness))] * bool(state.table.darkness)
        return [*order, *dark, *super().situation(state)]

    def controls(self) -> Sequence[tuple[str, str]]:
        return (("Step or move", "Click the ground"), ("See range bands", "Choose an attack, or point at it"))

    def threat(self, state: State, unit: Unit) -> Threat:
        """As far as its best attack has any chance."""
        sheet, house, table = self.book_at(state).sheets[unit.id], self.book.house, state.table
        reaches = [house.attacks.reach_yards]
        for attack in sheet.attacks:
            spare = attack.skill.roll + EXPERT_IGNORES * (attack.skill.level >= EXPERT)
            spare -= max(0, table.darkness - sheet.night_vision)
            reaches += itertools.islice(band_edges(attack, house), min(max(0, spare + 1), 50))
        reach = min(max(reaches) / table.yards_per_inch, math.hypot(table.width, table.depth))
        return Threat(sheet.move(house) / table.yards_per_inch, reach)

    def reckoner(self, state: State) -> Reckoner:
        return JagsReckoning(self.book_at(state), state)

    def summary(self) -> Sequence[Rule]:
        return list(glossary(self.book))

    def joined(self, book: Book, table: Table, recruit: Recruit) -> tuple[Book, Sequence[Unit]]:
        return muster.joined(book, table, recruit)

    def conditions(self, state: State, unit: Unit) -> Sequence[str]:
        return AIMED, DAZED

    def checks(self, state: State, unit: Unit) -> Mapping[str, tuple[Modifier, ...]]:
        return refereeing.checks(self.book_at(state), unit)

    def check(self, label: str, side: str, modifiers: tuple[Modifier, ...], unit: str | None) -> Asking[Roll]:
        return die.roll(label, side, modifiers, unit)

    def put_out(self, scene: Scene, unit: Unit) -> Steps:
        refereeing.put_out(self.book_at(scene.state), scene, unit)
        yield from ()

    def settle_fight(self, book: Book, scene: Scene) -> Steps:
        refereeing.settle(book, scene)
        yield from ()
