"""What the referee's tabs share."""

from functools import partial
from typing import TYPE_CHECKING

from engine.battle.preview import Preview
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.draw import theme
from engine.ui.column import Column, Pill

if TYPE_CHECKING:
    from engine.ui.desks.referee import RefereeDesk


class Tab:
    def __init__(self, desk: "RefereeDesk") -> None:
        self.desk, self.screen, self.rules = desk, desk.screen, desk.screen.battle.rules
        self.give = desk.screen.give

    @property
    def state(self) -> State:
        return self.screen.stage.state

    @property
    def unit(self) -> Unit | None:
        """The one that rulings are about."""
        unit = self.state.units.get(self.desk.chosen or "")
        return unit if unit and not unit.unseen else None

    def choose(self, name: str | None) -> None:
        self.desk.chosen = name

    def fill_units(self, column: Column) -> None:
        state, where = (
            self.state,
            {"out": " (out)", "removed": " (off)", "mounted": " (aboard)", "reserve": " (reserve)"},
        )
        units = sorted((unit for unit in state.units.values() if not unit.unseen), key=lambda unit: not unit.present)
        column.pills(
            Pill(
                unit.name + where.get(unit.status, ""),
                partial(self.choose, unit.id),
                unit is self.unit,
                f"unit {unit.id}",
                theme.side_colour(state, unit.side),
            )
            for unit in units
        )

    def open(self) -> None:
        pass

    def fill(self, column: Column) -> None:
        raise NotImplementedError

    def submit(self) -> None:
        pass

    def escape(self) -> bool:
        """Whether there was something to put down."""
        return False

    def click(self, point: Point | None, unit: Unit | None) -> None:
        if unit:
            self.choose(unit.id)

    def grab(self, point: Point, unit: Unit | None) -> bool:
        return False

    def preview(self, point: Point | None, unit: Unit | None) -> Preview | None:
        return None
