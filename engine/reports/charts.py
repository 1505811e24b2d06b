"""The after-action report's charts as plain shapes, which the window paints and the page writes as SVG."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.battle.preview import listed, plain
from engine.battle.state import Unit
from engine.board.geometry import Point, scaled
from engine.draw import theme
from engine.draw.theme import Colour
from engine.reports.after_action import AfterAction

DAMAGE_ROW, LUCK_ROW = 42, 78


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


def life_chart(report: AfterAction, width: float, height: float) -> Iterator[Shape]:
    named = len(report.units) * 14 <= height - 26
    left, right, top, bottom = 30.0, width - (130 if named else 8), 8.0, height - 20
    most = max((unit.full_life for unit in report.units), default=1) or 1

    def at(moment: float, life: float) -> Point:
        return left + (right - left) * moment / max(1, report.moments), bottom - (bottom - top) * max(0, life) / most

    for life in (0, most // 2, most):
        yield Stroke((at(0, life), at(report.moments, life)), theme.LINE)
        yield Words(f"{life:g}", (left - 6, at(0, life)[1]), 26, size=11, right=True)
    clear = 0.0
    for number, moment in report.rounds.items():
        if number and (x := at(moment, 0)[0]) > clear:
            clear = x + 30
            yield Stroke((at(moment, 0), at(moment, most)), theme.LINE)
            yield Words(f"R{number}", (x, height - 8), 30, size=11)
    ends = []
    for unit in report.units:
        changes = [*report.life[unit.id], (report.moments, report.life[unit.id][-1][1])]
        steps = (point for (_, was), (moment, now) in pairwise(changes) for point in (at(moment, was), at(moment, now)))
        yield Stroke((at(*changes[0]), *steps), _colour(report, unit), 2)
        ends.append((at(*changes[-1])[1], unit))
    ends.sort(key=lambda end: end[0])
    y = -math.inf
    for number, (end, unit) in enumerate(ends if named else ()):
        y = min(max(end, y + 14), bottom - 14 * (len(ends) - 1 - number))
        yield Stroke(((right, end), (right + 10, y)), _colour(report, unit))
        fate = "out" if unit.status == "out" else plain(unit.life)
        yield Words(f"{unit.name} {fate}", (right + 13, y), 116, _colour(report, unit))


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
    across = report.state.table.width * per_inch
    for unit in report.units:
        trails = [[scaled(at, per_inch) for at in trail] for trail in report.trails[unit.id]]
        yield from (Stroke(trail, _colour(report, unit), 2) for trail in trails)
        yield from (Dot(trail[0], 3, _colour(report, unit)) for trail in trails[:1])
    placed: list[Point] = []
    for unit in sorted((unit for unit in report.units if unit.status != "reserve"), key=lambda unit: unit.at[1]):
        x, y = scaled(unit.at, per_inch)
        yield Dot((x, y), 7, theme.NIGHT)
        if unit.status == "out":
            yield from (Stroke(((x - 4, y - dy), (x + 4, y + dy)), _colour(report, unit), 2) for dy in (4, -4))
        else:
            yield Dot((x, y), 5, _colour(report, unit))
        if len(report.units) <= 16:
            flipped = x > across - 80
            middle = x - 35 if flipped else x + 35
            y = max([y, *(below + 12 for near, below in placed if abs(near - middle) < 55)])
            placed.append((middle, y))
            yield Words(unit.name, (x - 10 if flipped else x + 10, y), 90, theme.TEXT, 11, flipped)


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
