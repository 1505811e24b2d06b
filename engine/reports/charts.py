"""Charts as plain shapes, which the window paints and a page writes as SVG."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely

from engine.battle.state import Unit
from engine.battle.tally import Rate
from engine.battle.wording import listed, plain
from engine.board.geometry import Point, scaled
from engine.draw import theme
from engine.draw.theme import Colour
from engine.reports.after_action import AfterAction

DAMAGE_ROW, LUCK_ROW, RATE_ROW, AXIS = 42, 78, 26, 18
FAIR = (0.4, 0.6)


class Stroke(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    width: float = 1


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: Colour
    corner: float = 2


class Dot(NamedTuple):
    at: Point
    radius: float
    colour: Colour


class Words(NamedTuple):
    text: str
    at: Point
    width: float
    colour: Colour = theme.SOFT
    size: float = 12
    right: bool = False


Shape = Stroke | Bar | Dot | Words


def _colour(report: AfterAction, unit: Unit) -> Colour:
    """A side's units are its colour, paler one by one."""
    force = [each.id for each in report.state.force(unit.side)]
    return theme.mix(theme.side_colour(report.state, unit.side), theme.WHITE, 0.65 * force.index(unit.id) / len(force))


def life_height(report: AfterAction, row: float) -> float:
    return AXIS + row * len(report.units)


def life_chart(report: AfterAction, width: float, height: float) -> Iterator[Shape]:
    """A strip for each unit, as full as its life."""
    left, span, row = 164.0, width - 224, min(48.0, (height - AXIS) / max(1, len(report.units)))

    def x_of(moment: float) -> float:
        return left + span * moment / max(1, report.moments)

    for number, unit in enumerate(report.units):
        floor, tall, colour = AXIS + row * (number + 1) - 2, row - 5, theme.side_colour(report.state, unit.side)
        yield Bar(left, floor - tall, span, tall, theme.WELL, 0)
        for (start, life), (end, _) in pairwise([*report.life[unit.id], (report.moments, 0)]):
            if life > 0:
                full = max(1.0, tall * min(1, life / max(1, unit.full_life)))
                yield Bar(x_of(start), floor - full, x_of(end) - x_of(start) + 0.6, full, colour, 0)
        fate = "out" if unit.status == "out" else f"{plain(unit.life)} / {unit.full_life:g}"
        if not number or report.units[number - 1].side != unit.side:
            yield Words(unit.side, (0, floor - tall / 2), 52, size=11)
        yield Words(unit.name, (56, floor - tall / 2), left - 62, colour, 13)
        yield Words(fate, (width, floor - tall / 2), 56, theme.SOFT if unit.status == "out" else theme.TEXT, right=True)
    clear = 0.0
    for number, moment in report.rounds.items():
        if number and (x := x_of(moment)) > clear:
            clear = x + 30
            yield Stroke(((x, 2), (x, AXIS + row * len(report.units))), theme.LINE)
            yield Words(f"R{number}", (x + 4, 8), 30, size=11)


def damage_chart(report: AfterAction, width: float) -> Iterator[Shape]:
    units = sorted(report.units, key=lambda unit: -report.dealt[unit.id].total())
    most = max([1, *(report.dealt[unit.id].total() for unit in units)])
    for row, unit in enumerate(units):
        y, x, dealt = row * DAMAGE_ROW + 10, 130.0, report.dealt[unit.id].most_common()
        colour = theme.side_colour(report.state, unit.side)
        yield Words(unit.name, (0, y), 124, colour, 14)
        yield Words(f"{unit.side} · took {report.taken[unit.id]}", (0, y + 17), 124, size=11)
        for number, (_, lost) in enumerate(dealt):
            span = (width - 170) * lost / most
            yield Bar(x, y - 7, max(1, span - 2), 14, theme.mix(colour, theme.PANEL, min(0.7, 0.28 * number)))
            x += span
        yield Words(str(report.dealt[unit.id].total()), (x + 4, y), 36, theme.TEXT, 13)
        yield Words(listed((f"{cause} {lost}" for cause, lost in dealt), " · "), (130, y + 17), width - 130, size=11)


def trail_chart(report: AfterAction, per_inch: float) -> Iterator[Shape]:
    """To lie over a picture of the table."""
    for unit in report.units:
        trails = [[scaled(at, per_inch) for at in trail] for trail in report.trails[unit.id]]
        yield from (Stroke(trail, _colour(report, unit), 2) for trail in trails)
        yield from (Dot(trail[0], 3, _colour(report, unit)) for trail in trails[:1])
    units = [unit for unit in report.units if unit.status != "reserve"]
    for unit in units:
        x, y = scaled(unit.at, per_inch)
        yield Dot((x, y), 7, theme.NIGHT)
        if unit.status == "out":
            yield from (Stroke(((x - 4, y - dy), (x + 4, y + dy)), _colour(report, unit), 2) for dy in (4, -4))
        else:
            yield Dot((x, y), 5, _colour(report, unit))
    yield from _names(report, units, per_inch)


def _names(report: AfterAction, units: Sequence[Unit], per_inch: float) -> Iterator[Shape]:
    """Each beside its unit, or left out where it would cover another."""
    table = report.state.table
    room = shapely.box(0, 0, table.width * per_inch, table.depth * per_inch)
    taken = [shapely.Point(scaled(unit.at, per_inch)).buffer(6, 1) for unit in units]
    for unit in sorted(units, key=lambda unit: unit.small):
        (x, y), wide = scaled(unit.at, per_inch), min(96, 6.4 * len(unit.name) + 8)
        for left, top in ((x + 8, y - 7), (x - 8 - wide, y - 7), (x - wide / 2, y - 22), (x - wide / 2, y + 8)):
            place = shapely.box(left, top, left + wide, top + 14)
            if room.covers(place) and not shapely.intersects(place, taken).any():
                taken.append(place)
                yield Bar(left, top, wide, 14, theme.NIGHT)
                yield Words(unit.name, (left + 4, top + 7), wide, _colour(report, unit), 11)
                break


def luck_chart(report: AfterAction, width: float) -> Iterator[Shape]:
    """How many of its tests a side might have passed, with the number that it did lit."""
    span = min(170.0, width * 0.32)
    for row, (side, luck) in enumerate(report.luck.items()):
        top, colour, tallest = row * LUCK_ROW, theme.side_colour(report.state, side), max(luck.spread)
        likely = [count for count, chance in enumerate(luck.spread) if chance > tallest / 200] + [luck.passed]
        counts = range(min(likely), max(likely) + 1)
        pitch = min(16.0, span / len(counts))
        for count in counts if luck.chances else ():
            tall, lit = max(2.0, 46 * luck.spread[count] / tallest), count == luck.passed
            x = (count - counts[0]) * pitch
            yield Bar(x, top + 52 - tall, max(1.0, pitch - 1.5), tall, colour if lit else theme.RAISED)
            if lit:
                yield Words(f"↑{count}", (max(0, x + pitch / 2 - 6), top + 62), 50, colour, 11)
        yield Words(side, (span + 20, top + 10), width - span - 20, colour, 14)
        for number, line in enumerate(luck.told()):
            yield Words(
                line, (span + 20, top + 28 + 16 * number), width - span - 20, theme.TEXT if not number else theme.SOFT
            )


def rate_chart(rates: Sequence[tuple[str, Rate]], width: float, row: float = RATE_ROW) -> Iterator[Shape]:
    """Win rates, each with a whisker for its interval, over the band that is fair."""
    left = min(150.0, width * 0.3)
    span, tall = width - left - 48, row * len(rates)
    yield Bar(left, AXIS, span, tall, theme.WELL, 4)
    yield Bar(left + span * FAIR[0], AXIS, span * (FAIR[1] - FAIR[0]), tall, theme.RAISED, 0)
    for share, back in ((0, 0), (FAIR[0], 14), (FAIR[1], 10), (1, 30)):
        yield Words(f"{share:.0%}", (left + span * share - back, 8), 40, size=11)
    for number, (name, rate) in enumerate(rates):
        y, (low, high) = AXIS + row * (number + 0.5), rate.interval
        yield Words(name, (0, y), left - 8, theme.TEXT, 13)
        if rate.battles:
            colour = theme.HARM if low > FAIR[1] or high < FAIR[0] else theme.GOOD
            yield Stroke(((left + span * low, y), (left + span * high, y)), colour, 2)
            yield Dot((left + span * rate.share, y), 5, colour)
            yield Words(f"{rate.share:.0%}", (width, y), 44, theme.TEXT, 13, right=True)
