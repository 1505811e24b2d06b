"""Jern as a Ruleset."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.battle.advice import Goal, Rule, Threat
from engine.battle.state import State, Unit
from engine.rules.jern import book, goals
from engine.rules.jern.glossary import glossary
from engine.rules.jern.orders import attack, crew, fixtures, momentum, pushes, rounds, systems, walking
from engine.rules.jern.orders.drift_shot import DriftShot
from engine.rules.jern.orders.ram import Ram
from engine.rules.jern.orders.swing import Swing
from engine.rules.jern.turns import CHOOSE, PICK
from engine.rules.skirmish.deployment import Deploy
from engine.rules.skirmish.doors import Door
from engine.rules.skirmish.habits import SetHabit
from engine.rules.skirmish.ruleset import Orders, Skirmish

ORDERS: Orders = (
    Deploy, rounds.Initiative, rounds.Start, rounds.Activate,
    attack.Attack, attack.Unjam, Ram, pushes.Shove, pushes.Throw, DriftShot, Swing,
    systems.Apply, systems.Restore, systems.Smoke, crew.Launch,
    crew.Mount, Door, fixtures.PickLock, fixtures.RemoteHack,
    walking.Walk, momentum.Boost, momentum.Brake, momentum.Jump, attack.TakeAim, walking.Face,
    crew.Dismount, crew.Eject, fixtures.Hack, walking.Climb, momentum.End, SetHabit,
)  # fmt: skip


class JernRules(Skirmish[book.Book]):
    REVISION, ORDERS = book.REVISION, ORDERS
    PROMPTS: ClassVar = {**Skirmish.PROMPTS, CHOOSE: "to choose who starts", PICK: "to pick a unit"}

    def __init__(self, rulebook: Mapping[str, Any], start: State) -> None:
        super().__init__(book.Book.restored(rulebook), start)

    def controls(self) -> Sequence[tuple[str, str]]:
        return (
            ("Activate a unit", "Click it"),
            ("Walk", "Click the ground"),
            ("Boost", "Drag an arrow from the unit"),
            ("Hit a building", "Choose a weapon or Ram, then click it"),
        )

    def goals(self, state: State, unit: Unit) -> Sequence[Goal]:
        return list(goals.goals(self.book, state, unit))

    def threat(self, state: State, unit: Unit) -> Threat:
        return goals.threat(self.book, state, unit)

    def summary(self) -> Sequence[Rule]:
        return list(glossary(self.book))
