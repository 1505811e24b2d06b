"""JAGS as a Ruleset."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

from engine.battle.advice import Rule, Threat
from engine.battle.preview import signed
from engine.battle.state import State, Unit
from engine.rules.jags import book
from engine.rules.jags.attacking import MakeAttack, RaiseField, TakeAim
from engine.rules.jags.book import Book
from engine.rules.jags.glossary import glossary
from engine.rules.jags.moving import Climb, ForceDoor, FullMove, TakeStep
from engine.rules.jags.rounds import EndTurn, Initiative, still_to_act
from engine.rules.jags.score import band_edges
from engine.rules.jags.tables import EXPERT, EXPERT_IGNORES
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
    REVISION, ORDERS = book.REVISION, ORDERS

    def __init__(self, rulebook: Mapping[str, Any], start: State) -> None:
        super().__init__(Book.restored(rulebook), start)

    def situation(self, state: State) -> Sequence[tuple[str, str]]:
        waiting = still_to_act(state)[1:6] if state.active else []
        order = [
            (f"{'Then' if n else 'Next'}: {unit.name}", f"{unit.side} · {unit.meters['rea']:g} REA")
            for n, unit in enumerate(waiting)
        ]
        dark = [("Darkness", signed(-state.table.darkness))] * bool(state.table.darkness)
        return [*order, *dark, *super().situation(state)]

    def controls(self) -> Sequence[tuple[str, str]]:
        return (("Step or move", "Click the ground"), ("See range bands", "Choose an attack, or point at it"))

    def threat(self, state: State, unit: Unit) -> Threat:
        """As far as its best attack has any chance."""
        sheet, house, table = self.book.sheets[unit.id], self.book.house, state.table
        reaches = [house.attacks.reach_yards]
        for attack in sheet.attacks:
            spare = attack.skill.roll + EXPERT_IGNORES * (attack.skill.level >= EXPERT)
            spare -= max(0, table.darkness - sheet.night_vision)
            reaches += itertools.islice(band_edges(attack, house), min(max(0, spare + 1), 50))
        reach = min(max(reaches) / table.yards_per_inch, math.hypot(table.width, table.depth))
        return Threat(sheet.move(house) / table.yards_per_inch, reach)

    def summary(self) -> Sequence[Rule]:
        return list(glossary(self.book))
