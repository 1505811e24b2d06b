"""A preview on the table: the path, the line of fire, and where everyone would end up."""

import math
from dataclasses import replace

from engine.battle.preview import Ghost, Preview
from engine.battle.state import State
from engine.board.geometry import between, circle
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.tokens import paint_token


def paint_under(pen: Pen, camera: Camera, state: State, preview: Preview) -> None:
    if preview.blast:
        rim = circle(camera.to_screen(preview.blast[0]), preview.blast[1] * camera.zoom, 48)
        pen.wash([rim], theme.ALARM, 50)
        pen.path([*rim, rim[0]], theme.ALARM)
    if preview.line:
        pen.dashes(camera.all_to_screen(preview.line[:2]), theme.WHITE, 2, 8, 5)
    for ghost in preview.ghosts:
        if not ghost.unlucky:
            pen.path(camera.all_to_screen(ghost.path), _colour(state, ghost), 2)


def paint_over(pen: Pen, camera: Camera, state: State, preview: Preview) -> None:
    for ghost in preview.ghosts:
        unit = replace(state.units[ghost.unit], facing=ghost.facing)
        at, radius = camera.to_screen(ghost.path[-1]), unit.radius * camera.zoom
        paint_token(pen, state, unit, at, radius, 75 if ghost.unlucky else 150)
        pen.ring(at, radius + 1, _colour(state, ghost))
    for ghost in preview.ghosts:
        if ghost.caption:
            x, y = camera.to_screen(ghost.path[-1])
            rise, (dx, dy) = state.units[ghost.unit].radius * camera.zoom + 14, ghost.path[0]
            upright = abs(ghost.path[-1][1] - dy) > abs(ghost.path[-1][0] - dx)
            # The two outcomes of a roll lie along one line, so their captions go on different sides of it.
            beside = (x + rise + 22, y) if upright else (x, y + rise)
            above = (x, y + rise) if upright and ghost.path[-1][1] > dy else (x, y - rise)
            pen.tag(ghost.caption, beside if ghost.unlucky else above, theme.SOFT if ghost.unlucky else theme.TEXT)
    for point, dice in preview.impacts:
        at = camera.to_screen(point)
        outer, inner = circle(at, 11, 16), circle(at, 5, 16)
        pen.polygon([(outer if step % 2 else inner)[step] for step in range(16)], theme.GOLD)
        if dice:
            pen.tag(dice, (at[0] + 28, at[1]), theme.GOLD)
    if preview.line and preview.line[2]:
        start, end = camera.all_to_screen(preview.line[:2])
        if math.dist(start, end) > 110:
            pen.tag(preview.line[2], between(start, end, 0.5), size=13)


def _colour(state: State, ghost: Ghost) -> theme.Colour:
    colour = theme.side_colour(state, state.units[ghost.unit].side)
    return theme.SOFT if ghost.unlucky else theme.mix(colour, theme.WHITE, 0.35)
