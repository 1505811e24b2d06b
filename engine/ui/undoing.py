"""What Undo and Redo do. Past a roll, each step back is a ruling."""

from typing import TYPE_CHECKING

from engine.battle.commands import Command, Refusal
from engine.battle.complaint import Complaint
from engine.battle.questions import ANSWER
from engine.battle.referee import ASIDES, STEP_BACK
from engine.board.values import replace

if TYPE_CHECKING:
    from engine.ui.playing import Playing


class Undoing:
    def __init__(self, screen: "Playing") -> None:
        self.screen, self.battle, self.history = screen, screen.battle, screen.battle.history

    @property
    def can_undo(self) -> bool:
        return self._by_ruling or not self._refusal()

    @property
    def can_redo(self) -> bool:
        return self._stepped_back or bool(self.history.undone)

    def _refusal(self) -> str:
        try:
            self.battle.undo_depth()
        except Refusal as refusal:
            return refusal.name
        return ""

    @property
    def _by_ruling(self) -> bool:
        """Past a roll, which the referee may do, and so may anyone who mistyped their own dice."""
        last = self.history.steps[-1] if self.history.steps else None
        if last is None or last.command == STEP_BACK or (last.command.name == ANSWER and self.since_typed):
            return last is not None
        return self.screen.refereeing and self._refusal() == "dice-rolled"

    def undo(self) -> None:
        if self._by_ruling:
            self.step_back()
        else:
            self.screen.cut_after(self.battle.undo)

    def step_back(self) -> None:
        for _ in range(self.since_typed or 1):
            self.screen.give(STEP_BACK)

    @property
    def since_typed(self) -> int:
        """How many steps back the last typed roll is, if only a bot's answers have come since; or 0."""
        history = self.history
        places = (place for place in history.trail() if history.steps[place].command.name not in ASIDES)
        for depth, place in enumerate(places, 1):
            if (step := history.steps[place]).typed:
                return depth
            if step.rolls or step.command.name != ANSWER or not self.battle.bot_for(history.states[place]):
                break
        return 0

    @property
    def _stepped_back(self) -> bool:
        steps = self.history.steps
        return bool(steps) and steps[-1].command == STEP_BACK

    def redo(self) -> None:
        self.screen.cut_after(self.battle.undo if self._stepped_back else self.battle.redo)

    def nudge(self, unit: str, meter: str, value: int) -> None:
        """Click after click on one meter makes one ruling."""
        ruling, last = Command("rule meter", unit, meter), self.history.steps[-1:]
        gauge = next(each for each in self.battle.state.units[unit].profile.gauges if each.meter == meter)
        # One that will be refused must leave the last standing.
        joins = gauge.least <= value <= gauge.full and last
        if joins and replace(last[0].command, number=None) == ruling and not last[0].events[1:]:
            self.undo()
        if value != self.battle.state.units[unit].meters[meter]:
            self.screen.give(replace(ruling, number=value))

    def take_order_back(self) -> None:
        """The one whose dice are being asked for."""
        latest = self.history.latest
        if self.since_typed or (latest and latest.rolls):
            raise Complaint("This order has already rolled. Undo takes back its last roll.")
        if latest is self.history.steps[-1]:
            self.screen.cut_after(self.battle.undo)
        else:
            self.screen.give(STEP_BACK)
