"""An attack from what the tape showed, with no token moved."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.battle.commands import Command, Measured
from engine.battle.complaint import Complaint
from engine.battle.preview import Order, Preview, Tape
from engine.battle.ruleset import forecast, orders_in
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.board.values import replace
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.entry import Entry
from engine.ui.gui import Action
from engine.ui.lengths import read_length
from engine.ui.options import Options

if TYPE_CHECKING:
    from engine.ui.battle_screen import BattleScreen


class TapeDesk(Desk):
    title = "Attack by the tape"

    def __init__(self, screen: "BattleScreen", options: Options, chosen: Order | None) -> None:
        super().__init__(screen.close_desk)
        self.screen, self.state = screen, options.state
        self.orders = [order for order in orders_in(options.rules, self.state) if order.tape and order.targets]
        if not self.orders:
            if self.state.active and not self.state.enemies(self.state.turn.side):
                raise Complaint("No enemy has been found yet, so there is nothing to attack.")
            raise Complaint("The tape is for an attack: activate a unit that can still make one.")
        self.order = next((each for each in self.orders if chosen and each.command == chosen.command), self.orders[0])
        self.target = min(self.order.targets, key=lambda name: self.state.acting.gap_to(self.state.units[name]))
        self.cover: str | None = None
        self.facts: set[str] = set()
        self.focus = self.reading = Entry(longest=16)

    @property
    def tape(self) -> Tape:
        return self.order.tape or Tape("distance")

    def command(self) -> Command:
        tape, text = self.tape, self.reading.text.strip()
        reading = read_length(text, self.state.table) if text else None
        cover = self.cover if self.cover in tape.covers else None
        measured = Measured(cover=cover, facts=tuple(fact for fact in tape.facts if fact in self.facts and text))
        measured = (
            replace(measured, closing=reading) if tape.measures == "closing" else replace(measured, distance=reading)
        )
        return replace(self.order.command, target=self.target, measured=measured)

    def submit(self) -> None:
        self.screen.give(self.command())

    def click(self, point: Point | None, unit: Unit | None) -> None:
        if unit and unit.id in self.order.targets:
            self.target = unit.id

    def rings(self) -> Sequence[str]:
        return (self.target,)

    def preview(self, point: Point | None, unit: Unit | None) -> Preview:
        try:
            return forecast(self.screen.battle.rules, self.state, self.command()).preview()
        except Complaint as complaint:
            return Preview(f"{self.order.label} → {self.target}", notes=(str(complaint),))

    def next_target(self) -> None:
        targets = self.order.targets
        self.target = targets[(targets.index(self.target) + 1) % len(targets)]

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"tab": self.next_target}

    def fill(self, column: Column) -> None:
        tape, table, typed = self.tape, self.state.table, bool(self.reading.text.strip())
        column.heading(f"{self.state.acting.name} attacks with")
        column.pills(
            Pill(each.label, partial(setattr, self, "order", each), each is self.order, f"tape {each.label}")
            for each in self.orders
        )
        column.heading("Closing speed" if tape.measures == "closing" else "Range, base edge to base edge")
        self.entry(column, "reading", self.reading, "inches, or add cm" + " or yd" * table.in_yards, 16)
        if tape.covers:
            column.heading("Cover")
            lit = self.cover if self.cover in tape.covers else tape.covers[0] if typed else None
            column.pills(
                Pill(each or "Map's", partial(setattr, self, "cover", each), each == lit, f"cover {each}")
                for each in (*[None] * (not typed), *tape.covers)
            )
        if tape.facts and typed:
            column.pills(
                Pill(fact, partial(self.facts.symmetric_difference_update, {fact}), fact in self.facts)
                for fact in tape.facts
            )
        column.button("Resolve · Enter", self.submit, theme.GOLD)
        column.heading("Target · Tab, or click it")
        column.pills(
            Pill(
                name,
                partial(setattr, self, "target", name),
                name == self.target,
                f"target {name}",
                theme.side_colour(self.state, self.state.units[name].side),
            )
            for name in self.order.targets
        )
        column.note("No token moves. The log marks it as a ruling.")
