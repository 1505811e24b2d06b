"""The after-action report."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from engine.battle.fog import onlooker
from engine.battle.record import Record
from engine.battle.wording import listed
from engine.board.geometry import Point
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.picture import scenery
from engine.files.atomic import writing
from engine.files.shelf import export_path
from engine.reports import charts
from engine.reports.after_action import AfterAction
from engine.reports.page import page_for
from engine.ui.desktop import show_file
from engine.ui.gui import Gui
from engine.ui.screen import Host, Page, TopButton
from engine.ui.scroll import Scroll
from engine.ui.shapes import paint_shapes
from engine.ui.still import Still

GAP = 12


class ReportScreen(Page):
    heading, widest = "After-action report", 1500

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self.record, self.report = record, AfterAction(record.history, onlooker(record.history.state))
        self.still, self.table = Still(), scenery(self.report.state)
        self.scrolls = {name: Scroll() for name in ("life", "damage", "luck")}
        self.saved: Path | None = None
        self._shapes: dict[object, list[charts.Shape]] = {}

    def save(self) -> None:
        path = export_path(self.record.path, ".html")
        with writing(path, make_folder=True) as file:
            file.write(page_for(self.record, self.report))
        self.saved = path
        self.host.say(f"Saved as {path}")

    def commands(self) -> Iterator[TopButton]:
        if self.saved:
            yield TopButton("Open it", partial(show_file, self.saved))
        yield TopButton("Save as a web page", self.save, True, name="Save page")

    def content(self, gui: Gui, area: FRect) -> None:
        report = self.report
        taken = gui.text(report.state.title, (area.x, area.y + 10), 22, weight="Bold", width=area.w / 3)
        gui.text(
            listed((self.record.notice, report.headline), " "),
            (area.x + taken + 16, area.y + 12),
            14,
            theme.SOFT,
            width=area.w - taken - 16,
        )
        area = FRect(area.x, area.y + 34, area.w, area.h - 34)
        upper, side = area.h * 0.6, min(area.h * 0.6 - 20, area.w * 0.4)
        lower, half = FRect(area.x, area.y + upper + GAP, area.w, area.h - upper - GAP), (area.w - GAP) / 2
        life = self._card(gui, FRect(area.topleft, (area.w - side - GAP, upper)), f"{report.life_label} over time")
        tall, scroll = max(life.h, charts.life_height(report, 16)), self.scrolls["life"]
        scroll.watch(gui, "life", life, tall)
        self._chart(gui, life, (life.x, life.y - scroll.offset), charts.life_chart, life.w, tall)
        self._paint_trails(gui, self._card(gui, FRect(area.right - side, area.y, side, upper), "Where they went"))
        for name, title, rect, chart, length in (
            (
                "damage",
                "Damage dealt, by unit and weapon",
                lower.move_to(w=half),
                charts.damage_chart,
                charts.DAMAGE_ROW * len(report.units),
            ),
            (
                "luck",
                "Luck: the chance of each number of rolls passing",
                lower.move_to(w=half).move(half + GAP, 0),
                charts.luck_chart,
                charts.LUCK_ROW * len(report.luck),
            ),
        ):
            inside, scroll = self._card(gui, rect, title), self.scrolls[name]
            scroll.watch(gui, name, inside, length - 6)
            self._chart(gui, inside, (inside.x, inside.y - scroll.offset), chart, inside.w)

    def _card(self, gui: Gui, rect: FRect, title: str) -> FRect:
        area = gui.card(rect)
        gui.text(title, (area.x, area.y + 6), 14, weight="Bold")
        return FRect(area.x, area.y + 22, area.w, area.h - 18)

    def _paint_trails(self, gui: Gui, area: FRect) -> None:
        camera = Camera.fitting(self.table.table, area)
        self.still.draw(gui, camera.table_rect, self.table)
        gui.surface.fill((150, 150, 150), gui.pixels(camera.table_rect), pygame.BLEND_RGB_MULT)
        self._chart(gui, area, camera.table_rect.topleft, charts.trail_chart, camera.zoom)

    def _chart(
        self, gui: Gui, area: FRect, origin: Point, chart: Callable[..., Iterable[charts.Shape]], *size: float
    ) -> None:
        if (chart, size) not in self._shapes:
            self._shapes = dict(list(self._shapes.items())[-7:]) | {(chart, size): list(chart(self.report, *size))}
        with gui.clipped(area):
            paint_shapes(gui, origin, self._shapes[chart, size])
