"""The battle log, newest first, with every die."""

import math
from collections.abc import Sequence

from pygame import FRect

from engine.battle.events import Event
from engine.battle.state import State
from engine.draw import theme
from engine.draw.dice import paint_dice, row_width
from engine.ui.gui import Gui, Scroll

DIE, DICE_IN_A_ROW = 17, 6


class LogPanel:
    def __init__(self) -> None:
        self.scroll = Scroll()
        self._seen = 0

    def paint(self, gui: Gui, rect: FRect, state: State, log: Sequence[Event]) -> None:
        area = gui.card(rect)
        gui.text("BATTLE LOG", (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold")
        area = FRect(area.x, area.y + 22, area.w, area.h - 16)
        if len(log) != self._seen:
            self._seen, self.scroll.offset = len(log), 0
        if not log:
            gui.text("Every order and every die will show here.", (area.x, area.y + 12), 12.5, theme.FAINT)
        y, drawn = area.y - self.scroll.offset, 0
        with gui.clipped(area):
            for event in reversed(log):
                if y > area.bottom:
                    break
                y += _paint_entry(gui, FRect(area.x, y, area.w, 0), state, event) + 8
                drawn += 1
        # Entries below the panel are not measured, so that a long battle costs no more than a short one.
        self.scroll.watch(gui, "log", area, y + self.scroll.offset - area.y + 44 * (len(log) - drawn))


def _paint_entry(gui: Gui, area: FRect, state: State, event: Event) -> float:
    faces = [face for roll in event.rolls for face in roll.faces]
    dice = row_width(min(len(faces), DICE_IN_A_ROW), DIE)
    rows, x = math.ceil(len(faces) / DICE_IN_A_ROW), area.x + 12
    for row in range(rows):
        ink = theme.GOLD if event.rolls[0].score is None else theme.TEXT
        shown = faces[row * DICE_IN_A_ROW : (row + 1) * DICE_IN_A_ROW]
        paint_dice(gui, shown, (area.right - dice + 2, area.y + 10 + 20 * row), DIE, ink, blank=event.rolls[0].blank)
    titles = gui.lines(event.title, 14, area.w - 16 - dice)
    for number, title in enumerate(titles):
        gui.text(title, (x, area.y + 10 + 18 * number), 13, weight="SemiBold", width=area.w - 14 - dice)
    height = max(2.0 + 18 * len(titles), 20 * rows)
    height += gui.paragraph(event.detail, (x, area.y + height), area.w - 12, 12, theme.SOFT)
    gui.about(event.kind, FRect(area.topleft, (area.w, height)))
    gui.box(FRect(area.x, area.y + 1, 3, height - 2), theme.side_colour(state, event.side), 1)
    return height
