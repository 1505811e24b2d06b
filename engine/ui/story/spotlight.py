"""Under the Time Frames: the scene and its last dice, the odds of what is being prepared, or a Persona's card."""

from collections.abc import Sequence

from pygame import FRect

from engine.battle.events import Event
from engine.battle.modifiers import score_of
from engine.battle.odds import percent
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES
from engine.battle.telling import Chances, Outlook, called
from engine.battle.wording import listed, plain, signed
from engine.draw import theme
from engine.draw.ages import COLOURS
from engine.draw.dice import paint_dice
from engine.ui.column import Column
from engine.ui.gui import Gui
from engine.ui.story.frames import colour_of, paint_face
from engine.ui.story.moment import Moment

MOST_FACES = 4


def paint_scene(gui: Gui, area: FRect, moment: Moment, spin: float) -> None:
    state, story = moment.state, moment.story
    dice = [event for event in moment.events if event.rolls]
    column = Column(gui, area.move_to(w=area.w * 0.47 - 12) if dice else area)
    if story.frame is None:
        column.heading("Before the first scene", theme.GOLD)
        column.note(state.briefing or "The GM sets the first scene, or passes it to a player.", theme.TEXT, 16)
        return
    frame, holder = FRAMES[story.frame], called(state, story.holder, "the GM")
    column.heading(f"Scene {state.turn.round} · {frame.name}, {frame.place} · held by {holder}", COLOURS[story.frame])
    column.note(story.conflict, theme.TEXT, 17 if len(gui.lines(story.conflict, 17, column.area.w)) < 3 else 14)
    if contest := story.contest:
        score = listed((f"{called(state, party.unit)} {party.wins}" for party in contest.parties), " – ")
        column.note(f"First to {contest.needs}: {score}", theme.GOLD, 15)
        column.note(story.apart(contest.stakes))
    if story.fight:
        column.line(f"On the board: {story.fight.title}", 15, theme.HARM)
    if dice:
        _paint_dice(gui, FRect(area.x + area.w * 0.47, area.y, area.w * 0.53, area.h), moment, dice, spin)
    else:
        for event in [each for each in moment.events if each.title and each.kind != "scene"][-2:]:
            column.note(
                listed((event.title, event.detail), " · "),
                theme.side_colour(state, event.side if event.kind == "result" else None),
                13.5,
            )


def _paint_dice(gui: Gui, area: FRect, moment: Moment, dice: Sequence[Event], spin: float) -> None:
    """A row for each roller, with the dice that tied dimmed."""
    state, by_roller = moment.state, dict[str, list[Event]]()
    for event in dice:
        by_roller.setdefault(event.actor or "", []).append(event)
    gui.box(area, theme.WELL)
    area = area.inflate(-24, -10)
    told = [event for event in moment.events if event.kind in ("tie", "roll", "result")][-1:]
    for event in told if not spin else ():
        gui.text(event.title, (area.x, area.y + 13), 17, theme.side_colour(state, event.side), "Bold", width=area.w)
    names = min(area.w * 0.4, max(72, *(gui.span(called(state, who)) * 1.1 for who in by_roller)))
    pitch = min(52, (area.h - 30) / len(by_roller))
    for number, (who, events) in enumerate(by_roller.items()):
        y, faces = area.y + 30 + (number + 0.5) * pitch, [event.rolls[0].total for event in events][-MOST_FACES:]
        size, roll = min(38, pitch - 3), events[-1].rolls[0]
        gui.text(called(state, who), (area.x, y), 14, theme.side_colour(state, events[0].side), "SemiBold", width=names)
        for place, face in enumerate(faces, 1):
            ink = theme.GOLD if place == len(faces) else theme.FAINT
            paint_dice(
                gui, [face], (area.x + names + 6 + (place - 1) * size * 1.15, y), size, ink, spin, sides=roll.sides
            )
        if not spin:
            x, adds = area.x + names + 12 + len(faces) * size * 1.15, score_of(roll.modifiers)
            x += 12 + gui.text(
                f"{signed(adds)} = {plain(roll.total + adds)}", (x, y), min(18, pitch * 0.7), weight="Bold"
            )
            kinds = ("draw", "limbo", "lost")
            came = (
                each.title.removeprefix(called(state, who))
                for each in moment.events
                if each.kind in kinds and each.actor == who
            )
            gui.text(
                listed(came, ",").strip(), (area.right, y), 12, theme.GOLD, anchor="midright", width=area.right - x
            )


def paint_outlook(gui: Gui, area: FRect, state: State, outlook: Outlook) -> None:
    if not outlook.chances:
        column = Column(gui, area)
        column.heading("What it will do")
        for notes, ink in ((outlook.notes, theme.TEXT), (outlook.warnings, theme.ALARM)):
            for note in notes:
                column.note(note, ink, 15)
        return
    foot = listed((*outlook.warnings, *outlook.notes), " ") or "Exact odds, with every tie rolled again."
    gui.text(foot, (area.x, area.bottom - 6), 12.5, theme.ALARM if outlook.warnings else theme.SOFT, width=area.w)
    step = (area.w + 8) / len(outlook.chances)
    for number, chances in enumerate(outlook.chances):
        _paint_chances(gui, FRect(area.x + number * step, area.y, step - 8, area.h - 20), state, chances)


def _paint_chances(gui: Gui, rect: FRect, state: State, chances: Chances) -> None:
    gui.box(rect, theme.WELL)
    area, wide = rect.inflate(-20, -10), rect.w > 250
    taken = gui.text(
        f"d4 {signed(score_of(chances.adds))}",
        (area.right, area.y + 12),
        16 if wide else 13,
        weight="Bold",
        anchor="midright",
    )
    colour = colour_of(state, chances.unit)
    gui.text(
        called(state, chances.unit), (area.x, area.y + 12), 16 if wide else 13, colour, "Bold", width=area.w - taken - 4
    )
    figures = [(chances.wins, "to win", theme.GOOD), (chances.limbo, "of limbo", theme.ALARM)]
    if chances.whole:
        labels = ("to win this roll", "limbo, this roll", "to win it all", "limbo, in all")
        figures = list(
            zip((chances.wins, chances.limbo, *chances.whole), labels, (theme.GOOD, theme.ALARM) * 2, strict=True)
        )
    for number, (chance, label, ink) in enumerate(figures):
        x = area.x + number * area.w / len(figures)
        gui.text(
            percent(chance),
            (x, area.y + 44),
            min(30, area.w / len(figures) / 3.1),
            ink if chance else theme.FAINT,
            "Bold",
        )
        gui.text(label, (x, area.y + 68), 11.5, theme.SOFT)
    adds = listed(f"{each.label} {signed(each.value)}" for each in chances.adds) or "Nothing is added"
    with gui.clipped(area):
        gui.paragraph(adds, (area.x, area.y + 82), area.w, 12.5 if wide else 11, theme.TEXT)


def paint_refusal(gui: Gui, area: FRect, reason: str) -> None:
    column = Column(gui, area)
    column.heading("Not as it stands", theme.HARM)
    column.note(f"{reason}.", theme.TEXT, 16)


def paint_persona(gui: Gui, area: FRect, state: State, unit: Unit) -> None:
    paint_face(gui, state, unit, (area.x + 36, area.y + 42), 36)
    half = (area.w - 100) / 2
    left, right = (Column(gui, FRect(area.x + 88 + number * (half + 12), area.y, half, area.h)) for number in range(2))
    left.line(unit.name, 18, theme.side_colour(state, unit.side))
    left.note(listed((f"{name} {level}" for name, level in unit.profile.stats), " · "), theme.TEXT, 13)
    left.note(listed(f"{each.label} {signed(each.value)}" + " once" * each.once for each in unit.modifiers), theme.GOLD)
    right.note(unit.profile.summary, theme.TEXT, 13)
    for name, words in unit.profile.gear:
        right.note(words and f"{name}: {words}")
