"""The layout that a battle and a replay share: the table first, with a bar or a panel on each side of it."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine.battle.commands import Command
from engine.battle.fog import onlooker
from engine.battle.history import History
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.board.values import Value, replace
from engine.draw import theme
from engine.draw.emblems import paint_team
from engine.draw.sketch import Sketch
from engine.draw.stage import Stage
from engine.draw.tokens import paint_portrait, preparing
from engine.ui.broadcast import Broadcast
from engine.ui.button_bar import ButtonBar
from engine.ui.chronicle import Chronicle
from engine.ui.desks.desk import Desk
from engine.ui.desks.measuring import MeasuringDesk, mark_of
from engine.ui.desks.screening import ScreeningDesk
from engine.ui.gui import Action, Gui, Spot
from engine.ui.log_panel import LogPanel
from engine.ui.measure import Measure
from engine.ui.screen import TOP, Host, Screen
from engine.ui.sound.cues import Cues
from engine.ui.table_view import Marks, TableView
from engine.ui.unit_card import card_height, life_told, paint_card, paint_gear

BOTTOM, MARGIN = 66, 10
PILL = 320
PORTRAIT = "portrait "


class Layout(Value, frozen=True):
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
        return FRect(12, self.bottom.y + 2, self.bottom.w - 24, 30)


class TableScreen(Screen):
    def __init__(self, host: Host, history: History, at: int, viewer: str | None) -> None:
        super().__init__(host)
        self.history = history
        self.stage = Stage(history.states[at], viewer)
        self.view = TableView(history.state.table)
        self.log, self.cues = LogPanel(), Cues(host.sound)
        self.measure = Measure(history.state.table)
        self.opened: Desk | None = None
        self.sketch = Sketch()
        self._chronicles: dict[str | None, Chronicle] = {}
        self.chores = self.preparing()

    def preparing(self) -> Iterator[object]:
        yield from preparing(self.host.gui, self.view.camera, self.history.state)

    @property
    def at(self) -> int:
        """How many steps have been shown, or are being."""
        return len(self.history.steps)

    @property
    def desk(self) -> Desk | None:
        return self.opened

    def animate(self, seconds: float) -> float:
        """Returns the time that was left over."""
        self.stage.still = self.host.settings.reduced_motion
        return self.stage.tick(seconds)

    def chronicle(self, viewer: str | None) -> Chronicle:
        if viewer not in self._chronicles:
            self._chronicles[viewer] = Chronicle(self.history, viewer)
        self._chronicles[viewer].catch_up()
        return self._chronicles[viewer]

    def message_foot(self, bounds: FRect) -> Point:
        """Over the timeline, and clear of the table."""
        return bounds.centerx, bounds.h - 38

    def close_desk(self) -> None:
        self.opened = None

    def switch_desk(self, kind: type[Desk], make: Callable[[], Desk]) -> None:
        was, desk = self.opened, None if isinstance(self.opened, kind) else make()
        if was:
            was.close()
        self.opened = desk

    def show_ruler(self, give: Callable[[Command], None] | None = None) -> None:
        self.switch_desk(MeasuringDesk, lambda: MeasuringDesk(self.close_desk, self.measure, self.stage, give))

    def show_screening(self) -> None:
        self.switch_desk(ScreeningDesk, lambda: ScreeningDesk(self.close_desk, self.host, self.history.state.table))

    def typed(self, text: str) -> None:
        if self.desk:
            self.desk.typed(text)

    def with_desk(self, keys: dict[str, Action]) -> dict[str, Action]:
        desk = self.desk
        return {key: act for key, act in keys.items() if desk.leaves(key)} | desk.keys() if desk else keys

    def click_for_desk(self, gui: Gui) -> None:
        if self.desk:
            self.desk.click(self.view.pointed(gui), self.unit_pointed_at(gui))

    def measured(self, gui: Gui, marks: Marks) -> Marks:
        """With the ruler or the template, and the grid."""
        desk = self.desk if isinstance(self.desk, MeasuringDesk) else None
        pointed = mark_of(self.view.pointed(gui), self.unit_pointed_at(gui)) if desk else None
        self.sketch = self.measure.sketch(self.stage.state, pointed) if desk or self.measure.pinned else Sketch()
        if desk:
            desk.sketch = self.sketch
        return replace(marks, sketches=(*self.measure.kept, self.sketch), grid=self.measure.grid)

    def broadcast(self) -> Broadcast:
        stage = self.stage.seen_by(self.public)
        chronicle = self.chronicle(stage.viewer)
        shown = chronicle.shown(self.at, stage.queue)
        told, sketches = chronicle.lines[shown - 1][1] if shown else None, (*self.measure.kept, self.sketch)
        return Broadcast(stage, told, None, sketches, self.measure.grid)

    @property
    def public(self) -> str | None:
        return onlooker(self.history.state)

    def draw_log(self, gui: Gui, panel: FRect, card: FRect, jump: Callable[[int], object], ahead: bool) -> None:
        chronicle = self.chronicle(self.stage.viewer)
        shown = chronicle.shown(self.at, self.stage.queue)
        last, shows = (
            len(chronicle.lines) if ahead else shown,
            (self.stage.state, self.stage.viewer, self.at, shown, self.log.back),
        )
        gui.panel("log", panel, shows, lambda: self.log.paint(gui, card, chronicle, shown, last, jump))

    def lay_out(self, gui: Gui) -> Layout:
        layout = Layout.of(gui.bounds)
        self.view.place(layout.table)
        return layout

    def unit_pointed_at(self, gui: Gui) -> Unit | None:
        """On the table, or by its portrait."""
        state = self.stage.state
        if gui.hover.startswith(PORTRAIT):
            unit = state.units.get(gui.hover.removeprefix(PORTRAIT))
            return unit if unit and not unit.unseen else None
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
            x -= gui.text(name, (x, rect.centery), 14, colour, anchor="midright", width=width - 14)
            x -= 12 + paint_team(gui, state, team, (x, rect.centery))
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
            if unit.unseen:
                gui.label("?", at, radius * 1.3, theme.WHITE)

    def add_screening_button(self, bar: ButtonBar) -> None:
        name, lit = "Players' window", theme.GOLD if isinstance(self.desk, ScreeningDesk) else None
        bar.button(f"{name if bar.gui.bounds.w >= 1400 else 'TV'} P", self.show_screening, name, lit)

    def add_zoom_buttons(self, bar: ButtonBar) -> None:
        for label, factor in (("Fit", 0), ("+", 1 / 0.75), ("−", 0.75)):
            bar.button(label, partial(self.view.zoom, factor))

    def paint_unit(self, gui: Gui, area: FRect, unit: Unit, roomy: bool) -> None:
        paint_card(gui, area, self.stage.state, unit, {}, roomy)
        y = area.y + card_height(self.stage.state, unit, roomy)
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
                if not unit.unseen:
                    gui.box(bar.move_to(w=bar.w * unit.life_share), theme.life_colour(unit.life_share), 3)
                y += pitch
            y += 6
        return y + 6
