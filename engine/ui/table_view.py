"""The table in the middle of the window, which pans and zooms."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from engine.battle.preview import Band, Preview
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.board.table import Table
from engine.draw import ghosts, theme
from engine.draw.bands import paint_bands
from engine.draw.camera import Camera
from engine.draw.ground import paint_stretched
from engine.draw.labels import least_covered
from engine.draw.pen import Pen
from engine.draw.sketch import Sketch, paint_grid, paint_sketch
from engine.draw.stage import Stage
from engine.draw.stage_effects import paint_effects, paint_trails
from engine.draw.terrain import paint_table
from engine.draw.tokens import paint_markers, paint_objectives, paint_units, paint_zones, token_radius
from engine.ui.gui import Action, Gui, Spot
from engine.ui.survey import Survey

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
    survey: Survey | None = None
    beacon: tuple[Point, float] | None = None
    """A place that a lesson or a question points to."""
    question: str = ""
    bands: Sequence[Band] = ()
    sketches: Sequence[Sketch] = ()
    grid: float = 0


class Pull(NamedTuple):
    """A drag that does something other than pan."""

    start: Callable[[Point, Unit | None], bool]
    finish: Action


class TableView:
    def __init__(self, table: Table) -> None:
        self.camera = Camera.fitting(table, FRect(0, 0, 100, 100))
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

    def unit_under(self, gui: Gui, state: State) -> Unit | None:
        return self._unit_at(gui.pointer, state) if self.pointed(gui) else None

    def _unit_at(self, pointer: Point, state: State) -> Unit | None:
        camera, smallest_first = self.camera, sorted(state.present(), key=lambda unit: unit.radius)
        # A click on a person's head counts too, where it is on nobody's base.
        for rise in (0, 1):
            for unit in smallest_first:
                (x, y), radius = camera.to_screen(unit.at), token_radius(camera, unit)
                if math.dist((x, y - radius * rise * unit.profile.figure.upright), pointer) <= radius:
                    return unit
        return None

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

    def draw(self, gui: Gui, stage: Stage, marks: Marks, click: Action, pull: Pull | None = None) -> None:
        camera, state = self.camera, stage.state

        def scroll(notches: float) -> None:
            self.zoom(1.12 ** max(-8, min(8, notches)), gui.pointer)

        def drag(by: Point) -> None:
            if not self._drag:
                self._drag, unit = "pan", self._unit_at(gui.pressed_at, state)
                if pull and pull.start(camera.to_table(gui.pressed_at), unit):
                    self._drag = "pull"
            if self._drag == "pan":
                self.pan(by)

        def drop() -> None:
            pulled, self._drag = self._drag == "pull", ""
            if pull and pulled:
                pull.finish()

        self._drag = self._drag if gui.dragging else ""
        gui.spot(Spot(TABLE, self.rect, click, drag, scroll, True, drop))
        with gui.clipped(self.rect):
            self._backdrop(gui, state, marks)
            with gui.clipped(FRect(camera.view).inflate(12, 24)):
                paint_trails(gui, camera, stage)
                gui.dashes(camera.all_to_screen(marks.route), theme.SOFT, 1, 4, 5)
                if marks.preview:
                    ghosts.paint_under(gui, camera, state, marks.preview)
                for unit in (state.units[name] for name in marks.rings):
                    gui.ring(camera.to_screen(unit.at), token_radius(camera, unit) + 5, theme.WHITE)
                if marks.beacon:
                    gui.ring(camera.to_screen(marks.beacon[0]), marks.beacon[1] * camera.zoom + 9, theme.GOLD, 3)
                # A pile-up needs the room, and its panel names everyone in it.
                crashing = (
                    [ghost.unit for ghost in marks.preview.ghosts]
                    if marks.preview and (marks.preview.impacts or marks.preview.cases)
                    else []
                )
                paint_units(gui, camera, state, stage.units(), crashing)
                if marks.preview:
                    ghosts.paint_over(gui, camera, state, marks.preview)
                views = marks.survey.views if marks.survey and not marks.badges else ()
                for tags, colour, size in ((marks.badges, theme.GOOD, 13), (views, theme.TEXT, 11)):
                    for name, words in tags:
                        x, y = camera.to_screen((unit := state.units[name]).at)
                        top = token_radius(camera, unit) * (1.8 if unit.profile.figure.upright else 1)
                        gui.tag(words, (x, y - top - 12), colour, size)
                paint_markers(gui, camera, state)
                for sketch in marks.sketches:
                    paint_sketch(gui, camera, state, sketch)
                paint_effects(gui, camera, stage)
            self._words(gui, stage, marks)

    def _backdrop(self, gui: Gui, state: State, marks: Marks) -> None:
        """Two cached pictures: the terrain, and that with what changes only when a command is given."""
        area = gui.pixels(self.rect)
        ground = (
            self.camera,
            gui.scale,
            tuple(area),
            [piece for piece in state.table.terrain if piece.kind != "wreck"],
        )
        marked = (
            ground,
            state.turn.side,
            not state.turn.round,
            state.outcome,
            marks.area,
            marks.holders,
            marks.bands,
            marks.survey,
            marks.grid,
            state.table.objectives,
        )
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
        per_inch, steps = (
            (table.yards_per_inch, (1, 2, 5, 10, 20, 50, 100, 500)) if table.in_yards else (1, (1, 2, 3, 6, 12, 24))
        )
        step = next((step for step in steps if step / per_inch * camera.zoom > 55), steps[-1])
        for mark in range(0, int(table.depth * per_inch) + 1, step):
            if shown.top - 1 <= (y := camera.to_screen((0, mark / per_inch))[1]) <= shown.bottom + 1:
                pen.text(str(mark), (shown.x - 8, y), 10, theme.FAINT, anchor="midright")

    def _paint_marks(self, pen: Pen, state: State, marks: Marks) -> None:
        colour, shown = theme.side_colour(state, state.side_in_front), self._shown()
        pen.frame(shown, colour, 3)
        with pen.clipped(shown):
            if marks.survey:
                paint_stretched(pen, self.camera, marks.survey.tint)
            paint_grid(pen, self.camera, state.table, marks.grid)
            paint_zones(pen, self.camera, state)
            if rings := [self.camera.all_to_screen(ring) for ring in marks.area]:
                pen.wash(rings, colour, 48)
                for ring in rings:
                    pygame.draw.aalines(pen.surface, colour, True, [pen.at(point) for point in ring])
            paint_bands(pen, self.camera, marks.bands)
            paint_objectives(pen, self.camera, state, marks.holders)

    def _words(self, gui: Gui, stage: Stage, marks: Marks) -> None:
        shown = self._shown()
        for number, words in enumerate(marks.survey.legend[::-1] if marks.survey else ()):
            rect = FRect(
                shown.x + 6, shown.bottom - 26 - 22 * number, min(gui.measure(words, 12) + 16, shown.w - 12), 20
            )
            gui.box(rect, theme.NIGHT, 5)
            gui.text(words, rect.center, 12, anchor="center", width=rect.w - 8)
        if marks.question:
            rect = FRect(0, 0, min(gui.measure(marks.question, 16, "Bold") + 40, self.rect.w - 20), 40)
            tokens = self.camera.all_to_screen(unit.at for unit in stage.state.present())
            heights = (shown.y + 34, shown.bottom - 70, shown.y + 120, shown.bottom - 150)
            places = [rect.move_to(center=(shown.centerx, y)) for y in heights]
            rect = least_covered(places, [FRect(0, 0, 70, 90).move_to(center=at) for at in tokens])
            gui.box(rect, theme.side_colour(stage.state, stage.state.turn.side), 20)
            gui.text(marks.question, rect.center, 16, theme.NIGHT, "Bold", "center", rect.w - 24)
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
