"""What the tactician would do, and why."""

from typing import TYPE_CHECKING

from engine.battle.preview import Preview
from engine.battle.ruleset import forecast
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.board.values import replace
from engine.bots.choices import Advice
from engine.draw import theme
from engine.ui.column import Column
from engine.ui.desks.desk import Desk
from engine.ui.options import Options
from engine.ui.pondering import Pondering

if TYPE_CHECKING:
    from engine.ui.battle_screen import BattleScreen


class HintDesk(Desk):
    title = "Hint"

    def __init__(self, screen: "BattleScreen", options: Options) -> None:
        super().__init__(screen.close_desk)
        self.screen, self.options, self.pondering = screen, options, Pondering(screen.battle)
        self.advice: Advice | None = None
        self.shown: Preview | None = None
        self.why: list[str] = []

    def think(self, frame: float) -> None:
        if advice := self.pondering.think("tactician", self.pondering.until(frame)):
            shown = forecast(self.options.rules, self.options.state, advice.command).preview()
            # A click on the table does nothing while the Hint is open.
            self.shown = replace(shown, notes=tuple(note for note in shown.notes if not note.startswith("Click")))
            self.advice, self.why = advice, list(advice.why())

    def submit(self) -> None:
        if self.advice:
            self.close()
            self.screen.give(self.advice.command)

    def preview(self, point: Point | None, unit: Unit | None) -> Preview | None:
        return self.shown

    def rings(self) -> list[str]:
        unit = self.options.state.units.get(self.advice.command.target or "") if self.advice else None
        return [unit.id] if unit and unit.present else []

    def fill(self, column: Column) -> None:
        if self.shown is None:
            column.note("Thinking…")
            return
        column.note(self.shown.title, theme.TEXT, 17)
        column.button("Do it · Enter", self.submit, theme.GOLD)
        column.heading("Why")
        for reason in self.why:
            column.note(reason, theme.TEXT, 13.5)
            column.take(0)
        column.note(
            "This is the tactician bot's choice. It knows only what you can see, and none of the dice to come. "
            "It thinks again after each order, so its plan may change."
        )
