"""Rulings about one unit."""

import math
import re
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.preview import Ghost, Preview
from engine.battle.rulings import LARGEST_MODIFIER, LONGEST_LABEL, ONCE
from engine.battle.state import Gauge, Unit
from engine.battle.wording import plain, signed
from engine.board.geometry import STILL, Point, bearing, path_length, rounded, sub
from engine.board.ground import ground_of
from engine.board.landing import land_near
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.desks.referee_tab import Tab
from engine.ui.entry import Entry

if TYPE_CHECKING:
    from engine.ui.desks.referee import RefereeDesk


class UnitTab(Tab):
    def __init__(self, desk: "RefereeDesk") -> None:
        super().__init__(desk)
        self.pointing = ""
        """The ruling that the next click on the table completes."""
        self.meter = ""
        self.value, self.condition, self.reason = (
            Entry(longest=7),
            Entry(longest=LONGEST_LABEL),
            Entry(longest=LONGEST_LABEL),
        )
        self.bonus = -1

    def rule(self, name: str, **fields: Any) -> None:
        self.give(Command(f"rule {name}", self.desk.chosen, **fields))

    def open(self) -> None:
        self.pointing = ""

    def choose(self, name: str | None) -> None:
        super().choose(name)
        self.pointing, self.desk.focus = "", None

    def point_for(self, ruling: str) -> None:
        self.pointing = "" if ruling == self.pointing else ruling

    def click(self, point: Point | None, unit: Unit | None) -> None:
        if self.pointing and point:
            ruling, self.pointing = self.pointing, ""
            self.rule(ruling, point=rounded(point))
        else:
            super().click(point, unit)

    def grab(self, point: Point, unit: Unit | None) -> bool:
        if unit:
            self.choose(unit.id)
            self.pointing = "place"
        return unit is not None

    def escape(self) -> bool:
        busy = bool(self.pointing or self.desk.focus)
        self.pointing, self.desk.focus = "", None
        return busy

    def preview(self, point: Point | None, unit: Unit | None) -> Preview | None:
        chosen, state = self.unit, self.state
        if not (chosen and point and self.pointing):
            return None
        if self.pointing == "face":
            return Preview(
                f"Turn {chosen.name}", ghosts=(Ghost(chosen.id, (chosen.at,), bearing(sub(point, chosen.at))),)
            )
        spot = land_near(ground_of(state.table), chosen.base, point, state.bases(but=chosen), math.inf)
        if spot is None:
            return None
        path = (chosen.at, spot.at) if chosen.present else (spot.at,)
        ghost = Ghost(chosen.id, path, chosen.facing, state.table.told(path_length(path)) * chosen.present)
        return Preview(f"Put {chosen.name} here", notes=("It costs nothing, and nobody reacts.",), ghosts=(ghost,))

    def nudge(self, gauge: Gauge, by: int) -> None:
        name = self.desk.chosen or ""
        value = _within(gauge, round(self.screen.battle.state.units[name].meters[gauge.meter]) + by)
        self.screen.undoing.nudge(name, gauge.meter, value)

    def edit(self, meter: str) -> None:
        self.meter, self.value.text, self.desk.focus = meter, "", self.value

    def submit(self) -> None:
        focus, unit = self.desk.focus, self.unit
        if unit and focus is self.value:
            if not (found := re.fullmatch(r"([+=-]?) *([0-9]+)", focus.text.strip().replace("−", "-"))):
                raise Complaint("Type the new value, or a change such as -7 or +3.")
            now = round(unit.meters[self.meter])
            value = {"+": now + int(found[2]), "-": now - int(found[2])}.get(found[1], int(found[2]))
            gauge = next(each for each in unit.profile.gauges if each.meter == self.meter)
            value = _within(gauge, value) if found[1] in ("+", "-") else value
            self.rule("meter", item=self.meter, number=value)
        elif unit and focus is self.condition:
            known = {name.casefold(): name for name in (*self.rules.conditions(self.state, unit), *unit.conditions)}
            self.rule("condition", item=known.get(focus.text.strip().casefold(), focus.text))
            focus.text = ""
        elif focus is self.reason:
            self.add_modifier(once=True)
        self.desk.focus = None

    def add_modifier(self, once: bool) -> None:
        self.rule("modifier", item=self.reason.text.strip() or None, number=self.bonus, option=ONCE if once else None)
        self.reason.text = ""

    def change_bonus(self, by: int) -> None:
        self.bonus = max(-LARGEST_MODIFIER, min(LARGEST_MODIFIER, self.bonus + by or by))

    def fill(self, column: Column) -> None:
        unit = self.unit
        if unit is None:
            column.note("Click a unit on the table or here. Drag one to put it anywhere.")
            self.fill_units(column)
            return
        column.pills(
            [
                Pill(
                    f"{unit.name}  ›",
                    partial(self.choose, None),
                    True,
                    "another unit",
                    theme.side_colour(self.state, unit.side),
                )
            ]
        )
        self._fill_deeds(column, unit)
        if unit.status not in ("out", "removed"):
            self._fill_meters(column, unit)
            self._fill_modifiers(column, unit)
            column.heading("Conditions")
            names = dict.fromkeys((*self.rules.conditions(self.state, unit), *unit.conditions))
            column.pills(
                Pill(name, partial(self.rule, "condition", item=name), name in unit.conditions) for name in names
            )
            self.desk.entry(column, "condition", self.condition, "another, then Enter")

    def _fill_deeds(self, column: Column, unit: Unit) -> None:
        fighting, pointed = unit.present and self.state.turn.round > 0, self.pointing
        deeds = (
            (
                not unit.carrier,
                Pill(
                    "Move" if unit.present else "Put on the table",
                    partial(self.point_for, "place"),
                    pointed == "place",
                    "rule place",
                ),
            ),
            (unit.present, Pill("Turn", partial(self.point_for, "face"), pointed == "face")),
            (unit.momentum != STILL, Pill("Stop", partial(self.rule, "halt"))),
            (
                fighting and unit.standing and unit.id != self.state.turn.unit,
                Pill("Has acted", partial(self.rule, "acted"), unit.status == "done"),
            ),
            (unit.standing, Pill("Hidden", partial(self.rule, "hidden"), unit.hidden)),
            (fighting, Pill("Put out", partial(self.rule, "out"))),
            (not unit.carrier and unit.status != "removed", Pill("Remove", partial(self.rule, "remove"))),
        )
        column.pills(pill for offered, pill in deeds if offered)
        column.note("Now click the table." * bool(pointed), theme.GOLD)

    def _fill_meters(self, column: Column, unit: Unit) -> None:
        for number, gauge in enumerate(unit.profile.gauges):
            if number < 2 or gauge.kept or unit.id == self.state.turn.unit:
                value = f"{plain(round(unit.meters[gauge.meter], 1))} / {round(gauge.full, 1):g}"
                column.stepper(gauge.label, value, partial(self.nudge, gauge), partial(self.edit, gauge.meter))
                if self.desk.focus is self.value and self.meter == gauge.meter:
                    self.desk.entry(column, "value", self.value, "a value, or -7, then Enter")

    def _fill_modifiers(self, column: Column, unit: Unit) -> None:
        column.heading("A modifier to its rolls")
        column.pills(
            Pill(
                f"× {signed(each.value)} {each.label}", partial(self.rule, "lift", number=place), True, f"lift {place}"
            )
            for place, each in enumerate(unit.modifiers)
        )
        column.stepper("Modifier", signed(self.bonus), self.change_bonus)
        self.desk.entry(column, "reason", self.reason, "the reason, if you like")
        column.pills(
            Pill(label, partial(self.add_modifier, once))
            for label, once in (("Add to next roll", True), ("Add until lifted", False))
        )


def _within(gauge: Gauge, value: int) -> int:
    return int(min(gauge.full, max(gauge.least, value)))
