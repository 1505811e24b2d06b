"""The battle log, newest first, with every die."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.battle.events import RULING, Event
from engine.battle.state import State
from engine.board.values import replace
from engine.draw import theme
from engine.draw.dice import paint_dice, row_width
from engine.draw.emblems import paint_emblem
from engine.ui.chronicle import Chronicle
from engine.ui.gui import Gui, Spot

DIE, DICE_IN_A_ROW = 17, 6


class LogPanel:
    def __init__(self) -> None:
        self.back = 0.0
        """How many lines before the latest is at the top. Below 0, it shows what is still to come."""
        self._seen = 0

    def paint(
        self, gui: Gui, rect: FRect, chronicle: Chronicle, shown: int, last: int, jump: Callable[[int], object]
    ) -> None:
        """`shown` lines have happened, and it can be scrolled as far as the `last`."""
        area, lines, state = gui.card(rect), chronicle.lines, chronicle.history.state
        gui.text("BATTLE LOG", (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold")
        gui.text("click a line to go there", (area.right, area.y + 8), 10.5, theme.FAINT, anchor="midright")
        area = FRect(area.x, area.y + 22, area.w, area.h - 16)
        if shown != self._seen:
            self._seen, self.back = shown, 0

        def move(by: float) -> None:
            self.back = max(shown - last, min(self.back + by, max(0, shown - 1)))

        # A drag that began in an earlier frame kept to that frame's limits.
        move(0)
        gui.spot(Spot("log", area, drag=lambda by: move(-by[1] / 44), scroll=lambda notches: move(-notches)))
        if not shown and not round(self.back):
            gui.text("Every order and every die will show here.", (area.x, area.y + 12), 12.5, theme.FAINT)
        y, place = area.y, shown - round(self.back)
        with gui.clipped(area):
            while place > 0 and y < area.bottom:
                place -= 1
                (step, event), name = lines[place], f"log {place}"
                faint, hovered = place >= shown or step in chronicle.undone, gui.hover == name
                event = replace(event, title=f"Undone: {event.title}") if step in chronicle.undone else event
                height = _paint_entry(gui, FRect(area.x, y, area.w, 0), state, event, faint, hovered)
                gui.spot(
                    Spot(
                        name,
                        FRect(area.x, y - 4, area.w, height + 8),
                        partial(jump, step),
                        lambda by: move(-by[1] / 44),
                    )
                )
                y += height + 8
        if last > 1 and (place or round(self.back) or last > shown):
            share = min(1, (last - shown + self.back) / (last - 1))
            gui.box(FRect(area.right + 6, area.y + (area.h - 24) * share, 4, 24), theme.FAINT, 2)


def _paint_entry(gui: Gui, area: FRect, state: State, event: Event, faint: bool, hovered: bool) -> float:
    faces = [face for roll in event.rolls for face in roll.faces]
    dice = row_width(min(len(faces), DICE_IN_A_ROW), DIE)
    rows, x = math.ceil(len(faces) / DICE_IN_A_ROW), area.x + 21
    for row in range(rows):
        ink = theme.GOLD if event.rolls[0].score is None else theme.TEXT
        shown = faces[row * DICE_IN_A_ROW : (row + 1) * DICE_IN_A_ROW]
        paint_dice(gui, shown, (area.right - dice + 2, area.y + 10 + 20 * row), DIE, ink, blank=event.rolls[0].blank)
    for roll in (roll for roll in event.rolls[:1] if roll.summed):
        dice = gui.text(
            roll.shown,
            (area.right, area.y + 10),
            12,
            theme.GOLD if roll.score is None else theme.TEXT,
            "SemiBold",
            "midright",
        )
    ruled = event.kind == RULING
    if ruled:
        gui.text("◆ RULING", (x, area.y + 6), 10, theme.VIOLET, "Bold")
    top, ink = area.y + 13 * ruled, theme.SKY if hovered else theme.FAINT if faint else theme.TEXT
    titles = gui.lines(event.title, 14, area.w - 25 - dice)
    for number, title in enumerate(titles):
        gui.text(title, (x, top + 10 + 18 * number), 13, ink, "SemiBold", width=area.w - 23 - dice)
    height = max(top - area.y + 2 + 18 * len(titles), 20 * rows)
    height += gui.paragraph(event.detail, (x, area.y + height), area.w - 21, 12, theme.FAINT if faint else theme.SOFT)
    gui.about(event.kind, FRect(area.topleft, (area.w, height)))
    gui.box(FRect(area.x, area.y + 1, 3, height - 2), theme.side_colour(state, event.side), 1)
    paint_emblem(gui, state, event.side, (area.x + 12, top + 10), 12)
    return height
