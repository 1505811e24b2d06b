"""The three Time Frames side by side: each Persona's Power and Avatar in each, and its Hieroglyphs."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.battle.modifiers import score_of
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, Frame
from engine.battle.telling import avatar_of, called, cast_of, is_lost, power_of
from engine.battle.wording import listed, signed
from engine.board.geometry import Point
from engine.draw import theme
from engine.draw.ages import COLOURS, paint_skyline
from engine.draw.mecha import mecha
from engine.draw.pen import Pen
from engine.ui.gui import Gui, Spot
from engine.ui.scroll import Scroll
from engine.ui.story.moment import Moment

HEAD, SHORTEST, TALLEST, GAP = 66, 38, 64, 6
PERSONA = "persona "
PIPS = 12


def paint_face(pen: Pen, state: State, unit: Unit, at: Point, radius: float) -> None:
    picture = mecha(unit.profile.figure, theme.side_colour(state, unit.side), state.seat(unit.side), pen.px(radius), 0)
    pen.sprite(picture, at, 80 if is_lost(unit) else 255)


def colour_of(state: State, who: str) -> theme.Colour:
    """Grey for the GM, and for mortals."""
    return theme.side_colour(state, state.units[who].side if who else None)


def wanted_height(state: State, pitch: float) -> float:
    return HEAD + pitch * len(cast_of(state)) + 20


class FramesPanel:
    def __init__(self) -> None:
        self.scroll = Scroll()

    def paint(
        self,
        gui: Gui,
        rect: FRect,
        moment: Moment,
        chosen: str,
        choose: Callable[[Unit, Frame | None], object],
        play: Callable[[Unit, str], object],
    ) -> None:
        gui.box(rect, theme.PANEL, 10, theme.LINE)
        area, cast = rect.inflate(-24, -16), cast_of(moment.state)
        longest = max((gui.span(unit.name) for unit in cast), default=0)
        names, hands = min(area.w * 0.21, max(116, longest + 66)), area.w * 0.18
        step = (area.w - names - hands) / len(FRAMES)
        columns = {
            frame: FRect(area.x + names + n * step, area.y, step - GAP, area.h) for n, frame in enumerate(FRAMES)
        }
        for frame, column in columns.items():
            _paint_column(gui, column, moment, frame)
        gui.text("PERSONA", (area.x + 4, area.y + HEAD - 12), 10.5, theme.SOFT, "SemiBold")
        gui.text("HIEROGLYPHS", (area.right - hands + 4, area.y + HEAD - 12), 10.5, theme.SOFT, "SemiBold")
        body = FRect(area.x, area.y + HEAD, area.w, area.h - HEAD)
        pitch = min(TALLEST, max(SHORTEST, body.h / max(1, len(cast)) - 0.01))
        with self.scroll.rows(gui, "cast", body, len(cast), pitch, 0) as shown:
            for number, row in shown:
                unit = cast[number]
                parted = number and cast[number - 1].side != unit.side
                for part in (row.move_to(w=names - GAP), *columns.values(), row.move_to(x=row.right - hands, w=hands)):
                    gui.fill(FRect(part.x + 3, row.y, part.w - 6, 1), theme.FAINT if parted else theme.LINE)
                label = FRect(row.x, row.y + 2, names - GAP, pitch - 3)
                _paint_name(gui, label, moment, unit, unit.id == chosen, partial(choose, unit, None))
                for frame, column in columns.items():
                    cell = FRect(column.x, row.y, column.w, pitch)
                    gui.spot(Spot(f"{frame} {unit.id}", cell, partial(choose, unit, frame)))
                    _paint_power(gui, cell.inflate(-16, 0), moment, unit, frame)
                hand = FRect(row.right - hands + 2, row.y, hands - 2, pitch)
                _paint_hand(gui, hand, unit, moment.story.hand(unit.id), play)


def _paint_column(gui: Gui, rect: FRect, moment: Moment, frame: Frame) -> None:
    story, state, colour = moment.story, moment.state, COLOURS[frame]
    now = frame == story.frame
    ground = theme.mix(theme.WELL, colour, 0.11 * now)
    gui.box(rect, ground, 8, colour if now else None, 1.5)
    paint_skyline(gui, FRect(rect.x, rect.y + 5, rect.w - 6, 36), frame, ground, 0.75 if now else 0.3)
    taken = gui.text(FRAMES[frame].name, (rect.x + 10, rect.y + 17), 18, colour, "Bold")
    gui.text(FRAMES[frame].place, (rect.x + 10, rect.y + 35), 11.5, theme.SOFT, width=max(taken, 60))
    words, ink = "", theme.TEXT
    if now:
        words = f"Scene {state.turn.round} · held by {called(state, story.holder, 'the GM')}"
    elif contest := story.contests.get(frame):
        score = listed(
            f"{called(state, party.unit)[: 16 // len(contest.parties)]} {party.wins}" for party in contest.parties
        )
        words, ink = f"Waiting: {score}", theme.GOLD
    gui.text(words, (rect.x + 10, rect.y + HEAD - 12), 11.5, ink, "SemiBold", width=rect.w - 14)


def _paint_name(gui: Gui, rect: FRect, moment: Moment, unit: Unit, chosen: bool, click: Callable[[], object]) -> None:
    colour = theme.side_colour(moment.state, unit.side)
    if gui.spot(Spot(PERSONA + unit.id, rect, click)) or chosen:
        gui.box(rect, theme.mix(theme.PANEL, colour, 0.22 if chosen else 0.1), 8)
    radius = min(19, rect.h * 0.42)
    paint_face(gui, moment.state, unit, (rect.x + radius + 3, rect.centery), radius)
    x = rect.x + 2 * radius + 10
    gui.text(
        unit.name,
        (x, rect.centery - 8),
        14,
        theme.FAINT if is_lost(unit) else theme.TEXT,
        "SemiBold",
        width=rect.right - x,
    )
    facts = (
        "Lost" if is_lost(unit) else unit.side.removesuffix("s"),
        unit.modifiers and signed(score_of(unit.modifiers)),
    )
    gui.text(listed(facts, " · "), (x, rect.centery + 9), 11.5, colour, width=rect.right - x)


def _paint_power(gui: Gui, rect: FRect, moment: Moment, unit: Unit, frame: Frame) -> None:
    power, shift = power_of(unit, frame), moment.shift(unit, frame)
    colour = theme.ALARM if power < 2 else COLOURS[frame]
    x, upper = rect.x + 34, rect.centery - 8
    gui.text(str(power), (rect.x + 14, rect.centery), 22 if power < 100 else 15, colour, "Bold", "center")
    if power > 1:
        pitch = min(13, (rect.right - x - 20) / PIPS)
        for pip in range(min(power, PIPS)):
            gui.box(FRect(x + pip * pitch, upper - 4, pitch - 2, 8), colour, 2)
    else:
        words = "Cannot start" if power else "Lost" if is_lost(unit) else "In limbo"
        gui.text(words, (x, upper), 12, colour, "SemiBold", width=rect.right - x - 18)
    if shift:
        gui.text(
            signed(shift), (rect.right + 2, upper), 12.5, theme.GOOD if shift > 0 else theme.ALARM, "Bold", "midright"
        )
    gui.text(
        avatar_of(unit, frame),
        (x, rect.centery + 9),
        11,
        theme.SOFT if power else theme.FAINT,
        width=rect.right - x + 4,
    )


def _paint_hand(gui: Gui, rect: FRect, unit: Unit, hand: tuple[str, ...], play: Callable[[Unit, str], object]) -> None:
    """Two rows of chips. If there are more than fit, the last stands for the rest."""
    counts = list(Counter(hand).items())
    chips = [(card, card + f" ×{count}" * (count > 1)) for card, count in counts]
    if chips[4:]:
        chips[3:] = [(chips[3][0], f"{sum(count for _, count in counts[3:])} more")]
    rows = [chips[:2], chips[2:]] if chips[2:] else [chips]
    for number, row in enumerate(rows):
        widths = [gui.measure(label, 11, "SemiBold") + 12 for _, label in row]
        x, y = rect.x, rect.centery - 8.5 * len(rows) + 17.5 * number
        for (card, label), width in zip(row, widths, strict=True):
            chip = FRect(x, y, width * min(1, (rect.w - 3) / sum(widths)), 16)
            hovered = gui.spot(Spot(f"card {card} {unit.id}", chip, partial(play, unit, card)))
            gui.box(chip, theme.mix(theme.PANEL, theme.GOLD, 0.4 if hovered else 0.2), 5)
            gui.text(label, chip.center, 11, theme.GOLD, "SemiBold", "center", chip.w - 2)
            x = chip.right + 3
