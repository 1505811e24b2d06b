"""A unit's whole sheet, with how each figure was reached."""

from pygame import FRect

from engine.battle.wording import one_line
from engine.draw import theme
from engine.draw.pen import LEADING
from engine.reports.sheets import Report
from engine.ui.gui import Gui
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll

SIZE = 13


def paint_report(gui: Gui, area: FRect, report: Report, scroll: Scroll) -> None:
    y = top = area.y - scroll.offset
    indent = min(area.w * 0.27, 190)
    with gui.clipped(area):
        for line in filter(None, report.lines):
            y += gui.paragraph(line, (area.x, y), area.w, SIZE, theme.TEXT) + 4
        for heading, rows in report.sections.items():
            if rows:
                y += 8 + gui.paragraph(heading, (area.x, y + 8), area.w, 12.5, theme.GOLD)
                for label, value in rows:
                    y += _paint_row(gui, FRect(area.x, y + 2, area.w, 0), indent, label, value) + 3
    scroll.watch(gui, "sheet", area, y - top)


def _paint_row(gui: Gui, row: FRect, indent: float, label: str, value: object) -> float:
    labels = gui.lines(label, SIZE + 0.8, indent - 4) or ("",)
    for number, line in enumerate(labels):
        gui.text(line, (row.x, row.y + (number + 0.5) * SIZE * LEADING), SIZE, weight="SemiBold", width=indent - 4)
    height = len(labels) * SIZE * LEADING
    if not isinstance(value, tuple):
        return max(
            height,
            gui.paragraph(one_line(str(value)), (row.x + indent, row.y), row.w - indent, SIZE, theme.SOFT),
        )
    step = min(36, (row.w - indent) / 17)
    for number, cell in enumerate(value, 1):
        at = (row.x + indent + number * step - 2, row.y + SIZE * LEADING / 2)
        gui.text(str(cell), at, min(SIZE, step / 1.9), theme.SOFT, anchor="midright")
    return height


class SheetScreen(Page):
    widest = 900

    def __init__(self, host: Host, report: Report) -> None:
        super().__init__(host)
        self.heading, self.report, self.scroll = report.title, report, Scroll()

    def content(self, gui: Gui, area: FRect) -> None:
        paint_report(gui, gui.card(area), self.report, self.scroll)
