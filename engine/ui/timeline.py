"""The battle as a line, with a dot for each activation."""

from collections.abc import Callable

from pygame import FRect

from engine.battle.history import History
from engine.draw import theme
from engine.ui.gui import Gui, Spot

TIMELINE = "timeline"


def paint_timeline(
    gui: Gui, area: FRect, history: History, at: int, seek: Callable[[int], object], scrubs: bool
) -> None:
    total, y = len(history.steps), area.centery + 8
    # A short battle does not stretch to fill the line while it is still being played.
    span = max(total, 1) if scrubs else max(total, 100)

    def pointed(_moved: object = None) -> None:
        seek(min(total, max(0, round((gui.pointer[0] - area.x) / area.w * span))))

    def place(step: int) -> float:
        return area.x + area.w * step / span

    hovered = gui.spot(Spot(TIMELINE, area.inflate(20, 0), pointed, pointed if scrubs else None))
    gui.box(FRect(area.x, y - 2, area.w, 4), theme.mix(theme.RAISED, theme.WHITE, 0.12 * hovered), 2)
    gui.box(FRect(area.x, y - 2, place(at) - area.x, 4), theme.FAINT, 2)
    dotted = labelled = -100.0
    for step, (before, after) in enumerate(zip(history.states, history.states[1:], strict=False), 1):
        x = place(step)
        if after.turn.round != before.turn.round and x > labelled:
            label = f"Round {after.turn.round}" if area.w / max(1, after.last_round) > 76 else f"R{after.turn.round}"
            labelled = x + 8 + gui.text(label, (min(x, area.right - 30), y - 19), 10.5, theme.SOFT)
        if after.turn.unit not in (None, before.turn.unit) and x > dotted + 3:
            dotted = x
            gui.disc((x, y), 4, theme.side_colour(after, after.turn.side))
    gui.disc((place(at), y), 8, theme.WHITE)
    gui.disc((place(at), y), 6, theme.PANEL)
