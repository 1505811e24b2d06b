"""What the ruler, a template and the grid draw on the table."""

import math

import pygame
from pygame import FRect, Rect

from engine.battle.state import State
from engine.board.geometry import Point, add, between
from engine.board.table import Table
from engine.board.values import Value
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.tokens import token_radius


class Sketch(Value, frozen=True):
    legs: tuple[tuple[Point, Point, str], ...] = ()
    outline: tuple[Point, ...] = ()
    caught: tuple[str, ...] = ()
    caption: tuple[Point, str] | None = None


def paint_sketch(pen: Pen, camera: Camera, state: State, sketch: Sketch) -> None:
    if rim := camera.all_to_screen(sketch.outline):
        pen.wash([rim], theme.GOLD, 56)
        pen.path([*rim, rim[0]], theme.GOLD, 2)
    for unit in (unit for unit in state.present() if unit.id in sketch.caught):
        pen.ring(camera.to_screen(unit.at), token_radius(camera, unit) + 4, theme.GOLD, 3)
    for start, end, words in sketch.legs:
        ends = camera.all_to_screen((start, end))
        pen.path(ends, theme.NIGHT, 5)
        pen.path(ends, theme.GOLD, 2)
        for at in ends:
            pen.disc(at, 4, theme.GOLD)
        if words and math.dist(*ends) > 60:
            pen.tag(words, between(ends[0], ends[1], 0.5), size=11)
    if sketch.caption:
        at, words = sketch.caption
        spot = FRect(0, 0, pen.measure(words, 15, "SemiBold") + 18, 26).move_to(
            center=add(camera.to_screen(at), (0, -24))
        )
        pen.tag(words, spot.clamp(FRect(camera.view)).center, theme.NIGHT, 15, theme.GOLD)


def paint_grid(pen: Pen, camera: Camera, table: Table, step: float) -> None:
    if step * camera.zoom < 5:
        return
    shown, lines = pen.pixels(camera.table_rect).clip(pen.surface.get_clip()), []
    for across, size in ((True, table.width), (False, table.depth)):
        for count in range(1, math.ceil(size / step)):
            x, y = pen.at(camera.to_screen((count * step, count * step)))
            lines.append(Rect(x, shown.y, 1, shown.h) if across else Rect(shown.x, y, shown.w, 1))
    for line in filter(None, (line.clip(shown) for line in lines)):
        pen.surface.fill((34, 34, 34), line, pygame.BLEND_RGB_ADD)
