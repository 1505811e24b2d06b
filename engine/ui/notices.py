"""Words over any screen: a passing message, and the whole of a text that was cut."""

from pygame import FRect

from engine.board.geometry import Point
from engine.draw import theme
from engine.ui.gui import Gui

WIDEST, MOST_LINES = 560, 6


def _paint(gui: Gui, words: str, size: float, foot: Point, edge: theme.Colour) -> None:
    width, pitch = min(WIDEST, gui.measure(words, size) + 4), size + 6
    lines = [line for part in words.splitlines()[:MOST_LINES] for line in gui.lines(part, size, width)]
    rect = FRect(0, 0, width + 2 * size, len(lines) * pitch + size).move_to(midbottom=foot)
    rect.clamp_ip(gui.bounds.inflate(-8, -8))
    gui.cover(rect.inflate(2, 2))
    gui.box(rect, theme.RAISED, 8, edge)
    for number, line in enumerate(lines):
        gui.text(line, (rect.centerx, rect.y + size / 2 + pitch * (number + 0.5)), size, anchor="center", width=width)


def paint_message(gui: Gui, message: str, foot: Point) -> None:
    _paint(gui, message, 14, foot, theme.GOLD)


def paint_whole(gui: Gui, text: str) -> None:
    x, y = gui.pointer
    _paint(gui, text, 13, (x, y - 14 if y > 70 else y + 52), theme.FAINT)
