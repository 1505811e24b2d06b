"""Calling for a roll, and the rulings about the whole battle."""

from functools import partial
from typing import TYPE_CHECKING

from engine.battle.commands import Command
from engine.battle.fog import is_fogged
from engine.battle.modifiers import score_of
from engine.battle.rulings import CRITICALS, LONGEST_LABEL
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.desks.referee_tab import Tab
from engine.ui.entry import Entry

if TYPE_CHECKING:
    from engine.ui.desks.referee import RefereeDesk


class RollTab(Tab):
    def __init__(self, desk: "RefereeDesk") -> None:
        super().__init__(desk)
        self.call = Entry(longest=LONGEST_LABEL)

    def open(self) -> None:
        self.desk.focus, self.call.selected = self.call, bool(self.call.text)

    def submit(self) -> None:
        self.give(Command("rule roll", self.unit.id if self.unit else None, self.call.text))
        self.call.selected = True

    def name(self, stat: str) -> None:
        self.call.text, self.call.selected = f"{stat} ", False

    def fill(self, column: Column) -> None:
        unit = self.unit
        checks = self.rules.checks(self.state, unit) if unit else {}
        example = f"{list(checks)[-1]} -2" if checks else "12"
        column.heading(f"Call {unit.name} to roll" if unit else "Call a roll")
        self.desk.entry(column, "call", self.call, f"{example}, or 2d6+1", 16)
        column.pills(
            Pill(f"{stat} {score_of(test)}", partial(self.name, stat), name=stat) for stat, test in checks.items()
        )
        column.button("Roll · Enter", self.submit, theme.GOLD, "Call it")
        column.note("A stat or a skill with any modifier, a score to roll under, or plain dice.")
        column.heading("Who rolls")
        self.fill_units(column)


class BattleTab(Tab):
    def score(self, team: str, by: int) -> None:
        self.give(Command("rule score", team, number=self.state.scores.get(team, 0) + by))

    def fill(self, column: Column) -> None:
        state, veil = self.state, self.screen.veil
        column.heading("Criticals")
        column.pills(
            Pill(words, partial(self.give, Command("rule criticals", option=asked or None)), asked == state.criticals)
            for asked, words in CRITICALS.items()
        )
        column.note("When asked, you say whether it is critical before any harm is rolled.")
        column.heading("Points")
        for team, (name, points) in state.standings().items():
            column.stepper(name, str(points), partial(self.score, team))
        if is_fogged(self.screen.battle.state):
            column.heading("Hidden units")
            column.pills([Pill("Show them to me", self.screen.peek, veil.peeking)])
            column.note("Until you leave referee mode. The log says that you looked.")
