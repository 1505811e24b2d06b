"""The layout that a battle and a replay share: the table first, with a bar or a panel on each side of it."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.battle.history import History
from engine.battle.state import Unit
from engine.draw import theme
from engine.draw.tokens import paint_portrait
from engine.ui.gui import Action, Gui, Spot
from engine.ui.log_panel import LogPanel
from engine.ui.screen import TOP, Host, Screen
from engine.ui.stage import Stage
from engine.ui.table_view import TableView
from engine.ui.unit_card import life_told, paint_card, paint_gear

BOTTOM, MARGIN = 56, 12
PILL = 320
PORTRAIT = "portrait "


@dataclass(frozen=True, slots=True)
class Layout:
    top: FRect
    left: FRect
    table: FRect
    right: FRect
    bottom: FRect

    @classmethod
    def of(cls, bounds: FRect) -> "Layout":
        side, height = round(min(400, max(324, bounds.w * 0.24))), bounds.h - TOP - BOTTOM
        return cls(
            FRect(0, 0, bounds.w, TOP),
            FRect(0, TOP, side, height),
            FRect(side, TOP, bounds.w - 2 * side, height),
            FRect(bounds.w - side, TOP, side, height),
            FRect(0, TOP + height, bounds.w, BOTTOM),
        )

    @property
    def left_card(self) -> FRect:
        return FRect(MARGIN, TOP + MARGIN, self.left.w - MARGIN - 2, self.left.h - 2 * MARGIN)

    @property
    def right_card(self) -> FRect:
        return self.left_card.move(self.right.x + 2 - MARGIN, 0)

    @property
    def roomy(self) -> bool:
        return self.left.h > 740

    @property
    def timeline(self) -> FRect:
        return FRect(self.table.x + 30, self.bottom.y, self.table.w - 50, BOTTOM)


class TableScreen(Screen):
    def __init__(self, host: Host, history: History, at: int) -> None:
        super().__init__(host)
        self.history = history
        self.stage = Stage(history.states[at])
        self.view = TableView(history.state.table)
        self.log = LogPanel()
        self.cut_to(at)

    def cut_to(self, at: int) -> None:
        self.stage.show(self.history.states[at], (event for step in self.history.steps[:at] for event in step.events))

    def lay_out(self, gui: Gui) -> Layout:
        layout = Layout.of(gui.bounds)
        self.view.place(layout.table)
        return layout

    def unit_pointed_at(self, gui: Gui) -> Unit | None:
        """On the table, or by its portrait."""
        state = self.stage.state
        if gui.hover.startswith(PORTRAIT):
            return state.units.get(gui.hover.removeprefix(PORTRAIT))
        return self.view.unit_under(gui, state)

    def paint_top(self, gui: Gui, rect: FRect, words: str, click: Action) -> None:
        state = self.stage.state
        gui.fill(rect, theme.PANEL)
        x = 20 + gui.text(state.title, (20, rect.centery), 16, weight="Bold", width=rect.w * 0.5 - 450)
        left = (
            x
            + 16
            + gui.text("Battle over" if state.outcome else state.progress, (x + 16, rect.centery), 14, theme.SOFT)
        )

        pill = FRect(0, 0, PILL, 34)
        pill.center = rect.center
        gui.about("turn pill", pill)
        gui.box(pill, theme.side_colour(state, state.side_in_front), 17)
        gui.text(words, pill.center, 15, theme.NIGHT, "Bold", "center", pill.w - 20)

        x = rect.right - 20
        for team, (name, points) in reversed(standings := state.standings().items()):
            colour, width = theme.side_colour(state, team), 230 / len(standings)
            x -= 5 + gui.text(str(points), (x, rect.centery), 15, colour, "Bold", "midright")
            x -= 12 + gui.text(name, (x, rect.centery), 14, colour, anchor="midright", width=width)
        x -= gui.text(state.mission, (x, rect.centery), 14, theme.SOFT, anchor="midright", width=100)
        gui.about("mission", FRect(rect.right - 260, rect.y, 260, rect.h))
        sides = [side for team in state.teams().values() for side in team]
        halves = (sides[: len(sides) // 2], sides[len(sides) // 2 :])
        for half, start, end in ((halves[0], pill.left - 8, left + 8), (halves[1], pill.right + 8, x - 8)):
            force = [unit for side in half for unit in state.force(side) if unit.status != "out"]
            self._paint_portraits(gui, force, start, end, click)

    def _paint_portraits(self, gui: Gui, force: list[Unit], start: float, end: float, click: Action) -> None:
        """From beside the pill outwards. In a large battle there is no room for any."""
        state, direction = self.stage.state, 1 if start > gui.bounds.centerx else -1
        pitch = min(38, int((end - start) * direction / max(1, len(force))))
        for number, unit in enumerate(force[::direction] if pitch >= 16 else ()):
            at, radius = (start + direction * (number + 0.5) * pitch, TOP / 2 + 1), max(8, pitch * 14 / 38)
            gui.spot(Spot(PORTRAIT + unit.id, FRect(at[0] - pitch / 2, 0, pitch, TOP), click))
            if unit.id == state.turn.unit:
                gui.ring(at, radius + 3, theme.WHITE)
            paint_portrait(gui, state, unit, at, radius, 110 if state.has_acted(unit) else 255)

    def paint_zoom_buttons(self, gui: Gui, right: float, y: float) -> None:
        for label, x, width, factor in (("−", 116, 32, 0.75), ("+", 80, 32, 1 / 0.75), ("Fit", 44, 44, 0)):
            gui.button(label, FRect(right - x, y, width, 32), partial(self.view.zoom, factor))

    def paint_unit(self, gui: Gui, area: FRect, unit: Unit, roomy: bool) -> None:
        y = paint_card(gui, area, self.stage.state, unit, {}, roomy)
        paint_gear(gui, FRect(area.x, y, area.w, area.bottom - y), unit.profile.gear)

    def paint_forces(self, gui: Gui, area: FRect) -> float:
        """Each side's units and their life, closer together if they are many. Returns where it ends."""
        state, y = self.stage.state, area.y
        forces = {
            side.name: sorted(state.force(side.name), key=lambda unit: unit.status == "out") for side in state.sides
        }
        room = area.h - 32 * len(forces)
        pitch = min(40, max(21, room / max(1, sum(map(len, forces.values())))))
        most = max(map(len, forces.values()))
        while most and sum(min(most, len(force)) for force in forces.values()) * pitch > room + 1:
            most -= 1
        for side, force in forces.items():
            gui.text(side, (area.x, y + 12), 15, theme.side_colour(state, side), "Bold", width=area.w - 80)
            if force[most:]:
                gui.text(f"{len(force) - most} more", (area.right, y + 12), 12, theme.SOFT, anchor="midright")
            y += 26
            for unit in force[:most]:
                paint_portrait(gui, state, unit, (area.x + 16, y + pitch / 2), pitch * 0.35)
                gui.text(unit.name, (area.x + 44, y + pitch * 0.32), 13, weight="SemiBold", width=area.w - 110)
                gui.text(life_told(unit), (area.right, y + pitch * 0.32), 12, theme.SOFT, anchor="midright")
                bar = FRect(area.x + 44, y + pitch * 0.32 + 9 + pitch / 20, area.w - 44, pitch * 0.14)
                gui.box(bar, theme.RAISED, 3)
                gui.box(bar.move_to(w=bar.w * unit.life_share), theme.life_colour(unit.life_share), 3)
                y += pitch
            y += 6
        return y + 6
