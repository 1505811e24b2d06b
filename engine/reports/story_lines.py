"""What a story has told so far, for the window and for its chronicle."""

from typing import NamedTuple

from engine.battle.commands import Command
from engine.battle.events import Event
from engine.battle.history import History
from engine.battle.story import REWORD
from engine.battle.wording import one_line
from engine.board.values import replace

PROSE = ("scene", "tell", "unplayed", "end")
"""The kinds of event whose detail a player typed."""
DICE = ("die", "tie", "draw", "prince", "next", "roll")


class Line(NamedTuple):
    step: int
    """From 1."""
    event: Event


def lines_of(history: History, end: int | None = None) -> list[Line]:
    """What has been told in so many steps, as it was last worded, and without what the referee undid."""
    steps = [(place + 1, history.steps[place]) for place in history.counting(end)]
    rewordings = {step.command.number: step.command for _, step in steps if step.command.name == REWORD}
    lines = []
    for number, step in steps:
        for event in step.events:
            told = _reworded(event, rewordings[number]) if event.kind in PROSE and number in rewordings else event
            if told.title and (told.detail or told.kind not in ("tell", "unplayed")):
                lines.append(Line(number, told))
    return lines


def conflict_of(event: Event) -> str:
    return event.title.partition(": ")[2] * (event.kind == "scene")


def _reworded(event: Event, rewording: Command) -> Event:
    was, conflict = conflict_of(event), one_line(rewording.item)
    title = event.title.removesuffix(was) + conflict if was and conflict else event.title
    return replace(event, title=title, detail=one_line(rewording.words))
