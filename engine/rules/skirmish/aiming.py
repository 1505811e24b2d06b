"""Taking aim. Each game gives its price and its bonus."""

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event
from engine.battle.state import Unit
from engine.board.values import replace
from engine.rules.skirmish.book import B
from engine.rules.skirmish.conditions import AIMED
from engine.rules.skirmish.intent import Deed


class Aiming(Deed[B]):
    name, role, label, key = "aim", "prepare", "Aim", "a"

    def ready(self) -> None:
        if AIMED in self.unit.conditions:
            raise Refusal("aimed", "Already aimed")
        super().ready()

    def arrival(self) -> Unit:
        return replace(self.having_paid(self.unit), conditions=(*self.unit.conditions, AIMED))

    def events(self) -> list[Event]:
        change = Change(self.paid(), conditions=(*self.unit.conditions, AIMED))
        return [self.event("aim", f"{self.unit.name} aims", self.detail, change)]
