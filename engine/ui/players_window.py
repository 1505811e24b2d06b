"""A second window, for a TV or a projector. It has no controls, and shows only what every side may know."""

import pygame
from pygame import FRect, Rect

from engine.battle.complaint import Complaint
from engine.board.geometry import STILL, Point, add, inches
from engine.board.table import Table
from engine.board.values import replace
from engine.draw import ghosts, theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.showing import Showing, paint_caption
from engine.draw.sketch import paint_sketch
from engine.files.settings import Settings, keep
from engine.ui.broadcast import Broadcast
from engine.ui.models import paint_placings

BAR = 0.6
"""The share of the window's width that is measured to calibrate it."""


LIST = 320


class PlayersWindow:
    def __init__(self) -> None:
        # SDL puts a window in the middle of display n when given this place plus n.
        display = min(1, pygame.display.get_num_displays() - 1)
        place = (pygame.WINDOWPOS_CENTERED + display,) * 2
        self.window = pygame.Window("Jern Table: players", (960, 540), place, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = (320, 180)
        self.pixels_per_inch = Settings.load().pixels_per_inch
        self.true_size = self.full_screen = self.calibrating = False
        self.shift: Point = STILL
        """Of the view from the table's centre, at true size."""
        self.showing = Showing()
        self._shown: object = None

    def switch_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    @property
    def bar_pixels(self) -> int:
        return round(self.window.get_surface().width * BAR)

    def calibrate(self, measured: float) -> None:
        """From the length of the bar, in inches."""
        if not 2 * measured <= self.bar_pixels <= 1000 * measured:
            raise Complaint(f"The bar cannot be {inches(measured)} long. Measure from one end mark to the other.")
        self.pixels_per_inch, self.true_size, self.calibrating = self.bar_pixels / measured, True, False
        keep(pixels_per_inch=self.pixels_per_inch)

    def forget(self) -> None:
        self._shown = None

    def camera(self, pen: Pen, table: Table) -> Camera:
        if self.true_size and self.pixels_per_inch:
            fitted = Camera.fitting(table, pen.bounds)
            closeness = self.pixels_per_inch / pen.scale / fitted.zoom
            return replace(fitted, centre=add(table.centre, self.shift), closeness=closeness)
        camera = Camera.fitting(table, view := FRect(8, 8, pen.bounds.w - 16, pen.bounds.h - 72))
        # Clear of the list of models, if there is room.
        spare = camera.table_rect.x - view.x
        return camera.within(view.move(max(0, min(spare, LIST + 8 - spare)), 0))

    def draw(self, cast: Broadcast | None) -> None:
        surface, stage = self.window.get_surface(), cast.stage if cast else None
        pen = Pen(surface, max(0.6, surface.height / 680))
        moment = (
            cast
            and stage
            and (stage.state, stage.beat(), cast.told, cast.preview, cast.sketches, cast.grid, cast.placings)
        )
        shows = (surface.size, self.calibrating, self.true_size, self.pixels_per_inch, self.shift, moment)
        if shows == self._shown:
            return
        self._shown = shows
        if cast and not self.calibrating:
            self._paint_table(pen, cast)
        else:
            surface.fill(theme.NIGHT)
            words = "Measure this bar, from mark to mark" if self.calibrating else "Jern Table"
            pen.text(words, add(pen.bounds.center, (0, -70)), 28, weight="Bold", anchor="center")
        if self.calibrating:
            bar = Rect(0, 0, self.bar_pixels, 8).move_to(center=surface.get_rect().center)
            for part in (bar, bar.inflate(0, 70).move_to(w=2), bar.inflate(0, 70).move_to(w=2).move(bar.w - 2, 0)):
                surface.fill(theme.GOLD, part)
        self.window.flip()

    def _paint_table(self, pen: Pen, cast: Broadcast) -> None:
        state, bounds = cast.stage.state, pen.bounds
        camera = self.camera(pen, state.table)
        self.showing.paint(pen, camera, cast.stage, cast.grid)
        if cast.preview:
            ghosts.paint_under(pen, camera, state, cast.preview)
            ghosts.paint_over(pen, camera, state, cast.preview)
        for sketch in cast.sketches:
            paint_sketch(pen, camera, state, sketch)
        caption = FRect(0, 0, bounds.w - 16, 52).move_to(midbottom=(bounds.centerx, bounds.h - 6))
        paint_caption(pen, caption, state, cast.told)
        if cast.placings:
            paint_placings(pen, FRect(8, 8, LIST, bounds.h - 80), state, cast.placings)
