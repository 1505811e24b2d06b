"""A whole table at one moment, for files and thumbnails."""

import io

import pygame
from pygame import Surface

from engine.battle.state import Figure, State, Turn
from engine.board.table import Table
from engine.board.values import replace
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.mecha import mecha
from engine.draw.pen import Pen
from engine.draw.terrain import paint_table
from engine.draw.tokens import paint_markers, paint_objectives, paint_units, paint_zones


def bare(table: Table) -> State:
    return State(table.name, table, (), {}, Turn("", ""), 0)


def scenery(state: State) -> State:
    """With no sides, so nobody holds anything."""
    objectives = tuple(replace(each, owner=None) for each in state.table.objectives)
    return bare(replace(state.table, zones=(), objectives=objectives))


def paint_state(pen: Pen, camera: Camera, state: State, labels: bool = True) -> None:
    paint_table(pen, camera, state.table)
    paint_zones(pen, camera, state)
    paint_objectives(pen, camera, state)
    paint_units(pen, camera, state, None, () if labels else state.units)
    if labels:
        paint_markers(pen, camera, state)


def png_of(state: State, longest: int) -> bytes:
    table = state.table
    per_inch = longest / max(table.width, table.depth)
    surface = Surface((max(1, round(table.width * per_inch)), max(1, round(table.depth * per_inch))), depth=32)
    surface.fill(theme.NIGHT)
    pen = Pen(surface, longest / 800)
    paint_state(pen, Camera.fitting(table, pen.bounds), state)
    return _png(surface)


def token_png(figure: Figure) -> bytes:
    """On white, for paper."""
    token = mecha(figure, theme.SOFT, 0, 110 if figure.photo or not figure.upright else 84, 270)
    surface = Surface((340, 340), depth=32)
    surface.fill(theme.WHITE)
    surface.blit(token, token.get_rect(center=surface.get_rect().center))
    return _png(surface)


def _png(surface: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "table.png")
    return file.getvalue()
