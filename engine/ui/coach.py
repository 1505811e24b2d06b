"""The guided battle: which lesson the player has reached, and what to say about it."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from engine.battle.advice import Lesson
from engine.battle.history import History
from engine.board.values import Value
from engine.draw import theme
from engine.draw.pen import LEADING
from engine.ui.gui import Action, Gui, Spot
from engine.ui.options import Options

_FIRST = {
    "proceed": "Roll initiative: the button at the lower left, or Enter.",
    "choose": "You won the roll, so you choose on the left who starts the round.",
    "activate": "Click your ringed Jern to activate it.",
}


class Advice(Value, frozen=True):
    lesson: Lesson
    heading: str
    text: str
    order: str
    """The command to point out."""
    ready: bool
    """The lesson can be done now."""


def advice(lessons: Sequence[Lesson], history: History, options: Options | None) -> Advice | None:
    pupil = history.states[0].sides[0].name
    steps = zip(history.states, history.steps, strict=False)
    given = Counter(step.command.name for before, step in steps if before.turn.side == pupil)
    number, lesson = next(((n, each) for n, each in enumerate(lessons, 1) if given[each.order] < each.times), (0, None))
    if lesson is None or history.state.outcome:
        return None
    heading = f"{number} of {len(lessons)} · {lesson.title}"
    if not lesson.order:
        return Advice(lesson, heading, lesson.text, "", True)
    if options is None:
        return Advice(lesson, heading, "Watch. A click skips ahead.", "", False)
    if not options.state.active:
        order = options.orders[0]
        heading = f"{number} of {len(lessons)} · Next: {lesson.title}"
        return Advice(lesson, heading, _FIRST.get(order.role, lesson.text), order.command.name, False)
    taught = [order for order in options.orders if order.command.name == lesson.order]
    if taught and all(order.refusal for order in taught):
        walk = next((order for order in options.of_role("walk") if not order.refusal), None)
        closer = walk and taught[0].command in options.scenery_only
        remedy = "Walk closer to the ringed target." if closer else "End the activation, and try in the next round."
        reason = str(taught[0].refusal).split(" · ")[0]
        order = walk if walk and closer else options.of_role("proceed")[0]
        return Advice(
            lesson,
            heading,
            f"{taught[0].label} must wait ({reason.lower()}). {remedy}",
            order.command.name,
            bool(closer),
        )
    return Advice(lesson, heading, lesson.text, lesson.order, True)


def paint_coach(gui: Gui, table: FRect, told: Advice, go_on: Action) -> None:
    finished, width = not told.lesson.order, min(560, table.w - 60)
    text_width = width - 32 - 150 * finished
    rect = FRect(0, 0, width, 46 + len(gui.lines(told.text, 14, text_width)) * 14 * LEADING)
    rect.midtop = (table.centerx + 8, table.y + 22)
    gui.spot(Spot("coach", rect))
    gui.box(rect, theme.PANEL, 10, theme.GOLD, 2)
    gui.text(told.heading, (rect.x + 16, rect.y + 20), 14, theme.GOLD, "Bold", width=text_width)
    gui.paragraph(told.text, (rect.x + 16, rect.y + 34), text_width, 14, theme.TEXT)
    if finished:
        gui.button("Set up a battle", FRect(rect.right - 152, rect.centery - 18, 136, 36), go_on, theme.GOLD)
