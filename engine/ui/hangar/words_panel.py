"""In the builder, for a unit that has no attacks to weigh: what is told of it in words."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.draw import theme
from engine.ui.column import Column
from engine.ui.entry import Entry
from engine.ui.gui import Gui

if TYPE_CHECKING:
    from engine.ui.hangar.bench_screen import BenchScreen


class WordsPanel:
    def __init__(self, screen: "BenchScreen") -> None:
        self.screen = screen
        self.fields: dict[str, Entry] = {}

    def show(self) -> None:
        """Follows an undo, but leaves the spaces that are being typed."""
        for each in self.screen.benches[0].words:
            field = self.fields.setdefault(each.label, Entry(longest=each.longest))
            if field.text.split() != each.text.split():
                field.text = each.text

    def edited(self, field: Entry) -> None:
        for each in self.screen.benches[0].words:
            if self.fields[each.label] is field:
                self.screen.change(0, each.typed(field.text), field)

    def paint(self, gui: Gui, area: FRect) -> None:
        screen, column = self.screen, Column(gui, area)
        for each in screen.benches[0].words:
            field = self.fields[each.label]
            column.heading(each.label)
            wake = None if screen.field is field else partial(screen.focus, field)
            field.paint(gui, each.label, column.take(34), 13.5, each.example, wake)
        if maybe := screen.maybe:
            column.take(8)
            column.line(maybe.title, 14, theme.GOLD)
            column.note(maybe.text, theme.TEXT)
