"""A battle on the table in the middle of the window."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect

from engine.battle.preview import Band, Preview
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.board.table import Table, Terrain
from engine.board.values import Value
from engine.draw import ghosts, theme
from engine.draw.bands import paint_bands
from engine.draw.ground import paint_stretched
from engine.draw.labels import least_covered
from engine.draw.pen import Pen
from engine.draw.sketch import Sketch, paint_grid, paint_sketch
from engine.draw.stage import Stage
from engine.draw.stage_effects import paint_effects, paint_trails
from engine.draw.tokens import paint_markers, paint_objectives, paint_units, paint_zones, token_radius
from engine.ui.cursor import WAYS
from engine.ui.gui import Action, Gui
from engine.ui.survey import Survey
from engine.ui.viewport import TABLE, Viewport


class Marks(Value, frozen=True):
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


@lru_cache(maxsize=4)
def _standing(table: Table) -> list[Terrain]:
    return [piece for piece in table.terrain if piece.kind != "wreck"]


class TableView(Viewport):
    def keys(self) -> dict[str, Action]:
        """The bare arrows are left for a battle's cursor, and a replay's steps."""
        return {"ctrl+" * (key in WAYS) + key: action for key, action in super().keys().items()}

    def bring_into_view(self, point: Point) -> Point:
        """Returns where it then is in the window."""
        width, depth = self.camera.size
        self.camera = self.camera.showing(point := (min(max(point[0], 0), width), min(max(point[1], 0), depth)))
        return self.camera.to_screen(point)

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

    def draw(self, gui: Gui, stage: Stage, marks: Marks, click: Action, pull: Pull | None = None) -> None:
        camera, state = self.camera, stage.state

        def pulls() -> bool:
            return bool(pull and pull.start(camera.to_table(gui.pressed_at), self._unit_at(gui.pressed_at, state)))

        self.listen(gui, click, pulls, pull.finish if pull else click)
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
                tags = list(self._tags(gui, state, marks))
                paint_units(gui, camera, state, stage.units(), crashing, [rect for rect, *_ in tags])
                if marks.preview:
                    ghosts.paint_over(gui, camera, state, marks.preview)
                for rect, words, colour, size in tags:
                    gui.tag(words, rect.center, colour, size)
                paint_markers(gui, camera, state)
                for sketch in marks.sketches:
                    paint_sketch(gui, camera, state, sketch)
                paint_effects(gui, camera, stage)
            self._words(gui, stage, marks)

    def _tags(self, gui: Gui, state: State, marks: Marks) -> Iterator[tuple[FRect, str, theme.Colour, int]]:
        """Over a unit: the chance to hit it, or else how well it is seen."""
        views = marks.survey.views if marks.survey else ()
        tags, colour, size = (marks.badges, theme.GOOD, 13) if marks.badges else (views, theme.TEXT, 11)
        for name, words in tags:
            x, y = self.camera.to_screen((unit := state.units[name]).at)
            top = token_radius(self.camera, unit) * (1.8 if unit.profile.figure.upright else 1)
            rect = FRect(0, 0, gui.measure(words, size, "SemiBold") + size, 1.6 * size)
            yield rect.move_to(center=(x, y - top - 12)), words, colour, size

    def _backdrop(self, gui: Gui, state: State, marks: Marks) -> None:
        marked = (
            state.turn.side,
            not state.turn.round,
            state.outcome,
            marks.area,
            marks.holders,
            [unit.at for unit in state.present()],
            marks.bands,
            marks.survey,
            marks.grid,
            state.table.objectives,
        )
        self.backdrop(gui, state.table, _standing(state.table), marked, partial(self._paint_marks, gui, state, marks))

    def _paint_marks(self, pen: Pen, state: State, marks: Marks) -> None:
        colour, shown = theme.side_colour(state, state.side_in_front), self.shown()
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
        shown = self.shown()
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
            rect.midbottom = (gui.pointer[0], gui.pointer[1] - 30)
            rect.clamp_ip(self.rect)
            gui.box(rect, theme.NIGHT, 6, theme.ALARM)
            gui.text(marks.refusal, rect.center, 13, anchor="center", width=rect.w - 12)
        if marks.banner and stage.banner:
            rect = FRect(0, 0, min(gui.measure(marks.banner, 24, "Bold") + 56, self.rect.w), 52)
            rect.center = (self.shown().centerx, self.rect.y + self.rect.h * 0.36)
            gui.box(rect, theme.side_colour(stage.state, stage.state.turn.side), 26)
            gui.text(marks.banner, rect.center, 24, theme.NIGHT, "Bold", "center", rect.w - 30)
