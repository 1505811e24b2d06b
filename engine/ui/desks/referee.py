"""Referee mode: its tabs, and undoing past a roll."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.battle.commands import Command
from engine.battle.preview import Preview
from engine.battle.referee import REWIND
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.desks.referee_calls import BattleTab, RollTab
from engine.ui.desks.referee_tab import Tab
from engine.ui.desks.referee_table import RecruitTab, TerrainTab
from engine.ui.desks.referee_unit import UnitTab

if TYPE_CHECKING:
    from engine.ui.battle_screen import BattleScreen


class RefereeDesk(Desk):
    title = "Referee"

    def __init__(self, screen: "BattleScreen") -> None:
        super().__init__(screen.close_desk)
        self.screen = screen
        self.chosen = screen.stage.state.turn.unit
        kinds: dict[str, type[Tab]] = {
            "Unit": UnitTab,
            "Roll": RollTab,
            "Add": RecruitTab,
            "Terrain": TerrainTab,
            "Battle": BattleTab,
        }
        self.tabs = {name: kind(self) for name, kind in kinds.items()}
        self.turn_to("Unit")

    def turn_to(self, name: str) -> None:
        self.tab, self.focus, self.scroll.offset = self.tabs[name], None, 0
        self.tab.open()

    def submit(self) -> None:
        self.tab.submit()

    def escape(self) -> None:
        if not self.tab.escape():
            self.close()

    def click(self, point: Point | None, unit: Unit | None) -> None:
        self.tab.click(point, unit)

    def grab(self, point: Point, unit: Unit | None) -> bool:
        return self.tab.grab(point, unit)

    def preview(self, point: Point | None, unit: Unit | None) -> Preview | None:
        return self.tab.preview(point, unit)

    def rings(self) -> Sequence[str]:
        unit = self.tab.unit
        return [unit.id] if unit and unit.present and isinstance(self.tab, UnitTab | RollTab) else []

    def fill(self, column: Column) -> None:
        column.button("Undo past the last roll", partial(self.screen.give, Command(REWIND)))
        column.pills(
            Pill(name, partial(self.turn_to, name), tab is self.tab, f"tab {name}", theme.GOLD)
            for name, tab in self.tabs.items()
        )
        self.tab.fill(column)
