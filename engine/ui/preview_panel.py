"""What an order would do, with every number explained."""

from collections.abc import Iterator

from pygame import FRect

from engine.battle.odds import Spread
from engine.battle.preview import Case, Preview
from engine.draw import theme
from engine.draw.pen import LEADING, Pen

ROW = 21
NOTE, SMALL = 12.5, 10.5
CASE, CASE_ROW = 11.5, 16
SHORTEST_CHART = 62


def height_of(pen: Pen, preview: Preview, width: float) -> float:
    notes = sum(len(pen.lines(note, NOTE, width)) * NOTE * LEADING + 3 for note in preview.notes)
    return (
        30
        + 60 * bool(preview.headlines)
        + ROW * len(preview.rows)
        + 28 * bool(preview.total)
        + notes
        + sum(_case_height(pen, case, width) for case in preview.cases)
        + 4
        + SHORTEST_CHART * bool(preview.damage)
        + len(pen.lines(preview.standing, SMALL, width)) * SMALL * LEADING
    )


def paint_preview(pen: Pen, area: FRect, preview: Preview) -> None:
    pen.text(preview.title, (area.x, area.y + 11), 15, weight="Bold", width=area.w)
    y = area.y + 30
    widest = max((pen.measure(each.value, 36, "Bold") for each in preview.headlines), default=1)
    size = min(36, area.w / 9.6, 36 * area.w * 0.29 / widest)
    for number, headline in enumerate(preview.headlines):
        x = area.x + number * area.w * 0.345
        pen.text(headline.value, (x, y + 16), size, theme.TONES[headline.tone], "Bold")
        pen.text(headline.label, (x, y + 44), 12, theme.SOFT)
    y += 60 * bool(preview.headlines)
    for label, value in preview.rows:
        taken = pen.text(value, (area.right, y + 10), 13, weight="SemiBold", anchor="midright", width=area.w * 0.6)
        pen.text(label, (area.x, y + 10), 13, theme.SOFT, width=area.w - taken - 8)
        y += ROW
    if preview.total:
        pen.fill(FRect(area.x, y + 2, area.w, 1), theme.RAISED)
        pen.text(preview.total[0], (area.x, y + 16), 13.5, weight="SemiBold")
        pen.text(preview.total[1], (area.right, y + 16), 16, weight="Bold", anchor="midright")
        y += 28
    y += 4
    for case in preview.cases:
        _paint_case(pen, FRect(area.x, y, area.w, _case_height(pen, case, area.w) - 5), case)
        y += _case_height(pen, case, area.w)
    for note in preview.notes:
        y += pen.paragraph(note, (area.x, y), area.w, NOTE, theme.SOFT) + 3
    foot = max(y, area.bottom - len(pen.lines(preview.standing, SMALL, area.w)) * SMALL * LEADING + 2)
    if preview.damage and foot - y >= SHORTEST_CHART - 1:
        _paint_chart(pen, FRect(area.x, y, area.w, foot - y - 4), preview.damage, preview.lethal, preview.fate)
    pen.paragraph(preview.standing, (area.x, foot), area.w, SMALL, theme.FAINT)


def _case_lines(pen: Pen, case: Case, width: float) -> Iterator[tuple[str, str]]:
    """The odds go beside the words where there is room, and otherwise under them."""
    for words, odds in case.lines:
        *first, last = pen.lines(words, CASE, width - 16) or ("",)
        fits = pen.measure(last, CASE) + pen.measure(odds, CASE, "SemiBold") + 26 < width
        yield from ((line, "") for line in first)
        yield from [(last, odds)] if fits or not odds else [(last, ""), ("", odds)]


def _case_height(pen: Pen, case: Case, width: float) -> float:
    return 29 + CASE_ROW * len(list(_case_lines(pen, case, width)))


def _paint_case(pen: Pen, rect: FRect, case: Case) -> None:
    pen.box(rect, theme.WELL, 6)
    x, right, y = rect.x + 8, rect.right - 8, rect.y + 12
    taken = pen.text(case.title, (x, y), 12.5, theme.TONES[case.tone], "SemiBold")
    pen.text(case.summary, (right, y), 12, anchor="midright", width=right - x - taken - 8)
    for number, (words, odds) in enumerate(_case_lines(pen, case, rect.w), 1):
        pen.text(words, (x, y + CASE_ROW * number), CASE, theme.SOFT, width=right - x)
        pen.text(odds, (right, y + CASE_ROW * number), CASE, weight="SemiBold", anchor="midright")


def _paint_chart(pen: Pen, area: FRect, damage: Spread, lethal: float, fate: str) -> None:
    """Damage on a success. The lethal bars stand out."""
    low, high = damage.ways[0][0], damage.ways[-1][0]
    step, floor = min(area.w / (high - low + 1), 28), area.bottom - 15
    tallest = max(ways for _, ways in damage.ways)
    for result, ways in damage.ways:
        height = max(1, min(110, area.h - 20) * (ways / tallest))
        bar = FRect(area.x + (result - low) * step, floor - height, max(1, step - 2), height)
        pen.box(bar, theme.HARM if result >= lethal else (88, 102, 124), 2)
    width = step * (high - low + 1)
    pen.text(str(low), (area.x + 1, floor + 9), SMALL, theme.SOFT)
    if high > low:
        pen.text(str(high), (area.x + width - 2, floor + 9), SMALL, theme.SOFT, anchor="midright")
    caption = "damage on a hit" + (f" · {lethal:g}+ {fate}" if lethal <= high else "")
    if width > 200:
        pen.text(caption, (area.x + width / 2, floor + 9), SMALL, theme.SOFT, anchor="center")
