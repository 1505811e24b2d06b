"""The table in the middle of the window, which pans and zooms."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface

from engine.battle.preview import Preview
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.board.table import Table
from engine.draw import ghosts, theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.terrain import paint_table
from engine.draw.tokens import paint_objectives, paint_units, paint_zones
from engine.ui.gui import Action, Gui, Spot
from engine.ui.stage import Stage
from engine.ui.stage_effects import paint_effects, paint_trails

TABLE = "table"
RULER = 26


@dataclass(frozen=True, slots=True)
class Marks:
    """What a battle in play adds to the table."""

    area: Sequence[Sequence[Point]] = ()
    holders: Sequence[str | None] = ()
    rings: Sequence[str] = ()
    """Units that a click would choose."""
    badges: Sequence[tuple[str, str]] = ()
    preview: Preview | None = None
    refusal: str = ""
    banner: str = ""
    route: Sequence[Point] = ()


class TableView:
    def __init__(self, table: Table) -> None:
        self.camera = Camera.fitting(table, FRect(0, 0, 100, 100))
        self._layers: dict[str, tuple[object, Surface]] = {}
        self._last_camera: Camera | None = None

    def place(self, rect: FRect) -> None:
        self.rect = rect
        self.camera = self.camera.within(FRect(rect.x + RULER, rect.y + 12, rect.w - RULER - 10, rect.h - 24))

    def pointed(self, gui: Gui) -> Point | None:
        """The place on the table, or just off it, that the pointer is at."""
        near = self.camera.table_rect.inflate(24, 24).collidepoint(gui.pointer)
        return self.camera.to_table(gui.pointer) if gui.hover == TABLE and near and not gui.dragging else None

    def unit_under(self, gui: Gui, state: State) -> Unit | None:
        point = self.pointed(gui)
        return next((unit for unit in state.standing() if point and math.dist(unit.at, point) <= unit.radius), None)

    def pan(self, by: Point) -> None:
        self.camera = self.camera.panned(by)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        self.camera = self.camera.zoomed(factor, about or FRect(self.camera.view).center)

    def keys(self) -> dict[str, Action]:
        pans = {"left": (60, 0), "right": (-60, 0), "up": (0, 60), "down": (0, -60)}
        zooms = {"+": 1.25, "=": 1.25, "-": 0.8, "f": 0}
        return {key: partial(self.pan, by) for key, by in pans.items()} | {
            key: partial(self.zoom, factor) for key, factor in zooms.items()
        }

    def draw(self, gui: Gui, stage: Stage, marks: Marks, click: Action) -> None:
        camera, state = self.camera, stage.state

        def scroll(notches: float) -> None:
            self.zoom(1.12 ** max(-8, min(8, notches)), gui.pointer)

        gui.spot(Spot(TABLE, self.rect, click, self.pan, scroll, live=True))
        with gui.clipped(self.rect):
            self._backdrop(gui, state, marks)
            with gui.clipped(FRect(camera.view).inflate(12, 24)):
                paint_trails(gui, camera, stage)
                gui.dashes(camera.all_to_screen(marks.route), theme.SOFT, 1, 4, 5)
                if marks.preview:
                    ghosts.paint_under(gui, camera, state, marks.preview)
                for unit in (state.units[name] for name in marks.rings):
                    gui.ring(camera.to_screen(unit.at), unit.radius * camera.zoom + 5, theme.WHITE)
                paint_units(gui, camera, state, stage.units())
                if marks.preview:
                    ghosts.paint_over(gui, camera, state, marks.preview)
                for name, words in marks.badges:
                    x, y = camera.to_screen(state.units[name].at)
                    gui.tag(words, (x, y - state.units[name].radius * camera.zoom - 12), theme.GOOD, 13)
                paint_effects(gui, camera, stage)
            self._words(gui, stage, marks)

    def _backdrop(self, gui: Gui, state: State, marks: Marks) -> None:
        """Two cached pictures: the terrain, and that with what changes only when a command is given."""
        area = gui.pixels(self.rect)
        ground = (self.camera, gui.scale, tuple(area))
        marked = (ground, state.turn.side, state.turn.round, state.outcome, marks.area, marks.holders)
        if self._restore(gui, "marked", marked):
            return
        # In the middle of a zoom or a pan, a copy would be out of date before it was used.
        settled, self._last_camera = self._last_camera in (None, self.camera), self.camera
        if not self._restore(gui, "ground", ground):
            self._paint_ground(gui, state.table)
            if settled:
                self._keep(gui, "ground", ground)
        self._paint_marks(gui, state, marks)
        if settled:
            self._keep(gui, "marked", marked)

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

    def _shown(self) -> FRect:
        return self.camera.table_rect.clip(FRect(self.camera.view))

    def _paint_ground(self, pen: Pen, table: Table) -> None:
        camera, shown = self.camera, self._shown()
        pen.fill(self.rect, theme.NIGHT)
        with pen.clipped(shown):
            paint_table(pen, camera, table)
        step = next((step for step in (1, 2, 3, 6, 12) if step * camera.zoom > 55), 24)
        for inch in range(0, int(table.depth) + 1, step):
            if shown.top - 1 <= (y := camera.to_screen((0, inch))[1]) <= shown.bottom + 1:
                pen.text(str(inch), (shown.x - 8, y), 10, theme.FAINT, anchor="midright")

    def _paint_marks(self, pen: Pen, state: State, marks: Marks) -> None:
        colour, shown = theme.side_colour(state, state.side_in_front), self._shown()
        pen.frame(shown, colour, 3)
        with pen.clipped(shown):
            if not state.turn.round:
                paint_zones(pen, self.camera, state)
            if rings := [self.camera.all_to_screen(ring) for ring in marks.area]:
                pen.wash(rings, colour, 48)
                for ring in rings:
                    pygame.draw.aalines(pen.surface, colour, True, [pen.at(point) for point in ring])
            paint_objectives(pen, self.camera, state, marks.holders)

    def _words(self, gui: Gui, stage: Stage, marks: Marks) -> None:
        if marks.refusal and gui.hover == TABLE:
            rect = FRect(0, 0, min(gui.measure(marks.refusal, 13) + 20, self.rect.w), 26)
            rect.midtop = (gui.pointer[0], gui.pointer[1] + 26)
            rect.clamp_ip(self.rect)
            gui.box(rect, theme.NIGHT, 6, theme.ALARM)
            gui.text(marks.refusal, rect.center, 13, anchor="center", width=rect.w - 12)
        if marks.banner and stage.banner:
            rect = FRect(0, 0, min(gui.measure(marks.banner, 24, "Bold") + 56, self.rect.w), 52)
            rect.center = (self._shown().centerx, self.rect.y + self.rect.h * 0.36)
            gui.box(rect, theme.side_colour(stage.state, stage.state.turn.side), 26)
            gui.text(marks.banner, rect.center, 24, theme.NIGHT, "Bold", "center", rect.w - 30)
