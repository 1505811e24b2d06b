"""Paints a chart."""

from collections.abc import Iterable

from pygame import FRect

from engine.board.geometry import Point, add
from engine.reports import charts
from engine.ui.gui import Gui


def paint_shapes(gui: Gui, origin: Point, shapes: Iterable[charts.Shape]) -> None:
    for shape in shapes:
        match shape:
            case charts.Stroke(points, colour, width):
                gui.path([add(origin, at) for at in points], colour, width)
            case charts.Bar(x, y, width, height, colour, 0):
                gui.fill(FRect(add(origin, (x, y)), (width, height)), colour)
            case charts.Bar(x, y, width, height, colour, corner):
                gui.box(FRect(add(origin, (x, y)), (width, height)), colour, corner)
            case charts.Dot(at, radius, colour):
                gui.disc(add(origin, at), radius, colour)
            case charts.Words(text, at, width, colour, type_size, right):
                gui.text(
                    text, add(origin, at), type_size, colour, anchor="midright" if right else "midleft", width=width
                )
