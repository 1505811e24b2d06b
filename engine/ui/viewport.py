"""A part of the window that shows a table, and pans and zooms."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface

from engine.board.geometry import Point, scaled
from engine.board.table import Table
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.photos import prepare
from engine.draw.terrain import paint_table
from engine.ui.cursor import WAYS
from engine.ui.gui import Action, Gui, Spot

TABLE = "table"
RULER = 26


class Viewport:
    def __init__(self, table: Table) -> None:
        self.camera = Camera.fitting(table, FRect(0, 0, 100, 100))
        prepare(table.picture)
        self._layers: dict[str, tuple[object, Surface]] = {}
        self._last_camera: Camera | None = None
        self._drag = ""
        """What the drag in hand does: 'pan' or 'pull'."""

    def place(self, rect: FRect) -> None:
        self.rect = rect
        self.camera = self.camera.within(FRect(rect.x + RULER, rect.y + 12, rect.w - RULER - 10, rect.h - 24))

    def pointed(self, gui: Gui) -> Point | None:
        """The place on the table, or just off it, that the pointer is at."""
        near = self.camera.table_rect.inflate(24, 24).collidepoint(gui.pointer)
        return self.camera.to_table(gui.pointer) if gui.hover == TABLE and near and self._drag != "pan" else None

    def pan(self, by: Point) -> None:
        self.camera = self.camera.panned(by)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        self.camera = self.camera.zoomed(factor, about or FRect(self.camera.view).center)

    def keys(self) -> dict[str, Action]:
        pans = {key: scaled(way, -60) for key, way in WAYS.items()}
        zooms = {"+": 1.25, "=": 1.25, "-": 0.8, "f": 0}
        return {key: partial(self.pan, by) for key, by in pans.items()} | {
            key: partial(self.zoom, factor) for key, factor in zooms.items()
        }

    def listen(self, gui: Gui, click: Action, pulls: Callable[[], bool], finish: Action) -> None:
        """`pulls` is asked as a drag starts, and says whether it does something other than pan."""

        def scroll(notches: float) -> None:
            self.zoom(1.12 ** max(-8, min(8, notches)), gui.pointer)

        def drag(by: Point) -> None:
            if not self._drag:
                self._drag = "pan"
                if gui.pressed_with != pygame.BUTTON_MIDDLE and pulls():
                    self._drag = "pull"
            if self._drag == "pan":
                self.pan(by)

        def drop() -> None:
            pulled, self._drag = self._drag == "pull", ""
            if pulled:
                finish()

        self._drag = self._drag if gui.dragging else ""
        gui.spot(Spot(TABLE, self.rect, click, drag, scroll, True, drop))

    def backdrop(self, gui: Gui, table: Table, ground: object, marks: object, paint_marks: Action) -> None:
        """Two cached pictures: the terrain, and that with its marks. The two values say when each has changed."""
        ground = (self.camera, gui.scale, tuple(gui.pixels(self.rect)), ground)
        if self._restore(gui, "marked", (ground, marks)):
            return
        # In the middle of a zoom or a pan, a copy would be out of date before it was used.
        settled, self._last_camera = self._last_camera in (None, self.camera), self.camera
        if not self._restore(gui, "ground", ground):
            self._paint_ground(gui, table)
            if settled:
                self._keep(gui, "ground", ground)
        paint_marks()
        if settled:
            self._keep(gui, "marked", (ground, marks))

    def _restore(self, gui: Gui, name: str, shows: object) -> bool:
        if name not in self._layers or self._layers[name][0] != shows:
            return False
        gui.surface.blit(self._layers[name][1], gui.pixels(self.rect))
        return True

    def _keep(self, gui: Gui, name: str, shows: object) -> None:
        area = gui.pixels(self.rect)
        layer = self._layers[name][1] if name in self._layers else None
        if layer is None or layer.size != area.size:
            layer = pygame.Surface(area.size, 0, gui.surface)
        layer.blit(gui.surface, (0, 0), area)
        self._layers[name] = shows, layer

    def shown(self) -> FRect:
        return self.camera.table_rect.clip(FRect(self.camera.view))

    def _paint_ground(self, pen: Pen, table: Table) -> None:
        camera, shown = self.camera, self.shown()
        pen.fill(self.rect, theme.NIGHT)
        with pen.clipped(shown):
            paint_table(pen, camera, table)
        per_inch, steps = (
            (table.yards_per_inch, (1, 2, 5, 10, 20, 50, 100, 500)) if table.in_yards else (1, (1, 2, 3, 6, 12, 24))
        )
        step = next((step for step in steps if step / per_inch * camera.zoom > 55), steps[-1])
        for mark in range(0, int(table.depth * per_inch) + 1, step):
            if shown.top - 1 <= (y := camera.to_screen((0, mark / per_inch))[1]) <= shown.bottom + 1:
                pen.text(str(mark), (shown.x - 8, y), 10, theme.FAINT, anchor="midright")
