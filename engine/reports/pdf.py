"""Sheets for the printer: each unit and its Pilot, then the rules on one page."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, BinaryIO
from xml.sax.saxutils import escape

from reportlab.lib import colors, pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    Image,
    KeepInFrame,
    KeepTogether,
    PageBreak,
    PageTemplate,
    Paragraph,
    Spacer,
    Table,
)

from engine.battle.advice import Rule
from engine.draw.picture import token_png
from engine.files.game import GAMES
from engine.files.library import GAME_OF, Library
from engine.files.places import shipped
from engine.reports.printouts.printout import Grid, Printout, Track, printouts_of, reference_for
from engine.rules.skirmish.entrant import Built

PAPERS = {"A4": pagesizes.A4, "Letter": pagesizes.LETTER}
MARGIN = 15 * mm
"""More than any common printer leaves blank."""
FOOT, BOX, MOST_BOXES = 16, 13, 120
GREY, RULE, SHADE = colors.Color(0.35, 0.35, 0.35), colors.Color(0.7, 0.7, 0.7), colors.Color(0.93, 0.93, 0.93)
STANDINGS = {
    "published": "Published rules",
    "attested": "Attested rules: from fan tools, not from the rulebook",
    "house": "House rules: Jern Table's own",
}
CREDITS = {
    "jern": "Jernwerks and P.A.T.H.S are by Jernwerks.",
    "jags": "JAGS is by Marco Chacon.",
    "hounds": "Jackals & Hounds is by adgboss.",
}


@cache
def _load_fonts() -> None:
    """reportlab cannot embed the window's OpenType files, so these are the same faces with TrueType outlines."""
    for weight in ("Regular", "Bold"):
        pdfmetrics.registerFont(TTFont(weight, str(shipped("assets", "fonts", "print", f"Inter-{weight}.ttf"))))
    pdfmetrics.registerFontFamily("Regular", "Regular", "Bold", "Regular", "Bold")


def _style(size: float, bold: bool = False, **more: Any) -> ParagraphStyle:
    return ParagraphStyle("", fontName="Bold" if bold else "Regular", fontSize=size, leading=size * 1.22, **more)


def _words(text: object, size: float = 9, bold: bool = False, **more: Any) -> Paragraph:
    """A Paragraph reads markup, so every text is escaped here."""
    return Paragraph(escape(str(text)), _style(size, bold, **more))


def _table(rows: list[list[Any]], widths: Sequence[float], *style: tuple[Any, ...], **more: Any) -> Table:
    snug = [(f"{side}PADDING", (0, 0), (-1, -1), 2) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")]
    return Table(rows, list(widths), style=[*snug, ("FONTNAME", (0, 0), (-1, -1), "Regular"), *style], **more)


class _Boxes(Flowable):
    """In fives. With a `start` they are numbered, and shaded up to it."""

    def __init__(self, count: int, width: float, start: int = 0) -> None:
        super().__init__()
        self.start = start
        self.count, self.across = count, 5 * int((width + 5) / (5 * BOX + 5))
        self.width, self.height = width, math.ceil(count / self.across) * (BOX + 3) - 3

    def draw(self) -> None:
        self.canv.setLineWidth(0.6)
        for number in range(self.count):
            row, column = divmod(number, self.across)
            x, y = column * BOX + column // 5 * 5, self.height - BOX - row * (BOX + 3)
            self.canv.setFillColor(RULE)
            self.canv.rect(x, y, BOX, BOX, fill=number < self.start)
            if self.start:
                self.canv.setFillColor(GREY)
                self.canv.setFont("Regular", 6)
                self.canv.drawCentredString(x + BOX / 2, y + 4, str(number + 1))


def _track(track: Track, width: float) -> Table:
    worth = next(worth for worth in (1, 2, 5, 10, 20, 50, 100, 1000, 10**6) if track.boxes / worth <= MOST_BOXES)
    note = ", ".join(filter(None, (f"each box is {worth}" * (worth > 1), track.note)))
    label = [_words(f"{track.label} {track.boxes}", 10, True), *[_words(note, 7.5, textColor=GREY)] * bool(note)]
    boxes = _Boxes(math.ceil(track.boxes / worth) + track.spare, width - 124, track.boxes * bool(track.spare))
    return _table([[label, boxes]], (120, width - 120), ("VALIGN", (0, 0), (-1, -1), "TOP"))


def _grid(grid: Grid, width: float) -> Table:
    whole, size = sum(share for _, share in grid.columns), 9.5 if len(grid.columns) < 10 else 7.5
    head = [_words(name, size - 1, True) for name in (grid.heading, *(name for name, _ in grid.columns[1:]))]
    rows = [[_words(cell, size, not number) for number, cell in enumerate(row)] for row in grid.rows]
    return _table(
        [head, *rows],
        [width * share / whole for _, share in grid.columns],
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("BACKGROUND", (0, 0), (-1, 0), SHADE),
        ("LINEBELOW", (0, 0), (-1, -1), 0.3, RULE),
        repeatRows=1,
        spaceBefore=9,
    )


def _figures(figures: Sequence[tuple[str, object]], width: float, size: float) -> Table:
    values = [_words(value, size, True, alignment=1) for _, value in figures]
    cells = [
        [value, _words(label, 7.5, textColor=GREY, alignment=1)]
        for value, (label, _) in zip(values, figures, strict=True)
    ]
    return _table([cells], [width / len(figures)] * len(figures), ("GRID", (0, 0), (-1, -1), 0.5, RULE))


def _unit(printout: Printout, width: float) -> Iterator[Flowable]:
    rest = width - 96
    head = [
        _words(printout.name, 18, True),
        _words(printout.about, 9.5, textColor=GREY, spaceAfter=3),
        _figures(printout.stats, rest, 16),
        _figures(printout.derived, rest, 12),
    ]
    token = Image(io.BytesIO(token_png(printout.figure)), 88, 88)
    yield _table([[token, head]], (92, width - 92), ("VALIGN", (0, 0), (-1, -1), "MIDDLE"))
    yield _words(printout.standing, 7.5, textColor=GREY, spaceBefore=2, spaceAfter=7)
    yield from (_track(track, width) for track in printout.tracks)
    first, *others = printout.grids
    yield from (_grid(grid, width) for grid in (first, printout.rolls, *others) if grid.rows)
    yield Spacer(0, 12)


def _reference(title: str, rules: Iterable[Rule], width: float, height: float) -> Flowable:
    half, entries = width / 2 - 8, list[list[Paragraph]]()
    for standing, group in groupby(rules, lambda rule: rule.standing):
        heading = [_words(STANDINGS[standing], 11, True, spaceBefore=5, spaceAfter=3)]
        for rule in group:
            entries.append(
                [*heading, Paragraph(f"<b>{escape(rule.topic)}.</b> {escape(rule.text)}", _style(9.2, spaceAfter=3.5))]
            )
            heading = []
    heights = [sum(each.wrap(half, height)[1] + 4 for each in entry) for entry in entries]
    cut = min(range(len(entries)), key=lambda count: abs(2 * sum(heights[:count]) - sum(heights)))
    left, right = ([each for entry in part for each in entry] for part in (entries[:cut], entries[cut:]))
    columns = _table([[left, "", right]], (half + 4, 8, half + 4), ("VALIGN", (0, 0), (-1, -1), "TOP"))
    return KeepInFrame(width, height, [_words(title, 15, True, spaceAfter=4), columns], mode="shrink")


def write_pdf(file: BinaryIO, title: str, sheets: Sequence[Built], paper: str, library: Library) -> None:
    _load_fonts()
    size, game = PAPERS[paper], GAME_OF[sheets[0].kind]
    width, height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - FOOT
    packs = ", ".join(map(library.name_of, library.packs()))
    credit = f"Made with Jern Table, an unofficial aid. {CREDITS[game]}" + f" Packs: {packs}"[:40] * bool(packs)

    def foot(canvas: Any, document: Any) -> None:
        canvas.setFont("Regular", 6.5)
        canvas.setFillColor(GREY)
        canvas.drawString(MARGIN, MARGIN + 2, credit)
        canvas.drawRightString(size[0] - MARGIN, MARGIN + 2, f"{title[:24]} · {document.page}")

    story: list[Flowable] = []
    for sheet in sheets:
        story += [*(KeepTogether(list(_unit(each, width))) for each in printouts_of(sheet, library)), PageBreak()]
    story.append(_reference(f"{GAMES[game]} rules in brief", reference_for(sheets[0], library), width, height))
    page = PageTemplate("page", [Frame(MARGIN, MARGIN + FOOT, width, height, 0, 0, 0, 0)], foot)
    BaseDocTemplate(file, pagesize=size, pageTemplates=[page], title=title, author="", creator="Jern Table").build(
        story
    )
