"""Real dice and bots, changed in mid-battle."""

from functools import partial
from typing import TYPE_CHECKING

from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.seats import fill_seats

if TYPE_CHECKING:
    from engine.ui.battle_screen import BattleScreen


class SeatingDesk(Desk):
    title = "Bots and dice"

    def __init__(self, screen: "BattleScreen") -> None:
        super().__init__(screen.close_desk)
        self.screen = screen

    def submit(self) -> None:
        self.close()

    def fill(self, column: Column) -> None:
        screen, models = self.screen, self.screen.models
        column.note("With real dice, the program says what to roll, and you type the faces or the total.")
        fill_seats(column, screen.battle.state, screen.battle.seating, screen.real_dice.seat)
        column.heading("Models on a real table")
        listing = models.is_wanted(screen.battle)
        column.pills(
            Pill(label, partial(setattr, models, "wanted", wanted), listing == wanted)
            for label, wanted in (("List where they go", True), ("No list", False))
        )
