"""Aim, and raising a Power Field."""

from collections.abc import Iterable

from engine.battle.commands import Command, Refusal
from engine.battle.events import Call, Change, Event
from engine.battle.preview import Preview
from engine.battle.state import State
from engine.battle.wording import signed
from engine.board.values import replace
from engine.rules.jags.action import Action
from engine.rules.jags.book import FIELD_DOWN, FIELD_UP, Book, swapped
from engine.rules.jags.tables import ACTION
from engine.rules.skirmish.aiming import Aiming


class TakeAim(Aiming[Book], Action):
    def prepare(self) -> None:
        self.rea, rules = self.house.attacks.aim_cost, self.house.attacks
        bonuses = sorted({rules.aimed + attack.aim for attack in self.sheet.attacks})
        self.detail = f"{' or '.join(map(signed, bonuses))} next attack"

    def preview(self) -> Preview:
        extras = (
            f"{each.name} gets the {signed(self.house.attacks.aimed + each.aim)}."
            for each in self.sheet.attacks
            if each.aim
        )
        return self.described(
            f"{self.unit.name} aims", f"{self.detail}, even in a later round. Moving loses it.", *extras
        )


class RaiseField(Action):
    name, role, label, topic, rea = "raise field", "brace", "Raise field", "Power Field", ACTION

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        return [Command(cls.name)] * bool(
            book.sheets[state.acting.id].field and FIELD_UP not in state.acting.conditions
        )

    def prepare(self) -> None:
        self.detail = f"A Power Field of {self.sheet.field}"

    def ready(self) -> None:
        if FIELD_UP in self.unit.conditions or not self.sheet.field:
            raise Refusal("no-field", "No field to raise")
        if FIELD_DOWN in self.unit.conditions:
            raise Refusal("field-down", f"Back in round {self.unit.meters['recovers']:g}")
        super().ready()

    def promise(self) -> float:
        return self.sheet.field / 2

    def preview(self) -> Preview:
        notes = [f"It takes the next {self.sheet.field} damage, and each point left in it is 1 PEN Defense."]
        notes += (f"{each.name} deals {each.from_field} more." for each in self.sheet.attacks if each.from_field)
        return replace(
            self.described(f"{self.unit.name} raises a field", *notes), standing="Power Fields are published."
        )

    def events(self) -> list[Event]:
        unit = self.unit
        change = Change(self.paid() | {"field": self.sheet.field}, conditions=swapped(unit, (), FIELD_UP))
        event = self.event("field", f"{unit.name} raises a field", f"{self.sheet.field} points · {self.cost()}", change)
        return [replace(event, calls=(Call(unit.at, FIELD_UP, "move"),))]
