"""The saved battles."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.record import read_record
from engine.draw import theme
from engine.files.places import saved
from engine.files.saves import last_played, saved_battles
from engine.ui.gui import Gui, Scroll
from engine.ui.screen import Host, Page

ROW = 72


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    detail: str
    progress: str = ""
    colour: theme.Colour = theme.SOFT
    finished: bool = True


def _summary(path: Path) -> Summary:
    try:
        state, played = read_record(path).history.state, last_played(path)
    except (Complaint, OSError) as error:
        return Summary(path.name, str(error).removeprefix(f"{path}:").lstrip("0123456789: "))
    sides = " against ".join(f"{name} {points}" for name, points in state.standings().values())
    colour = theme.side_colour(state, state.winner)
    return Summary(state.title, f"{played} · {sides}", state.progress, colour, bool(state.outcome))


class BattlesScreen(Page):
    heading = "Saved battles"
    widest = 900

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.paths = saved_battles()
        self.scroll = Scroll()
        self._summaries: dict[Path, Summary] = {}

    def watch(self, path: Path) -> None:
        record = read_record(path)
        self.host.watch(record.history)
        self.host.say(record.notice)

    def content(self, gui: Gui, area: FRect) -> None:
        gui.text(f"Kept in {saved('battles')}", (area.x, area.bottom - 6), 12, theme.FAINT, width=area.w)
        area = FRect(area.x, area.y, area.w, area.h - 24)
        if not self.paths:
            words = "No battles yet. Each is saved here as you play it."
            gui.text(words, area.center, 16, theme.SOFT, anchor="center")
        self.scroll.watch(gui, "battles", area, len(self.paths) * ROW)
        with gui.clipped(area):
            # Only the rows in view are read.
            for number in self.scroll.rows(area, ROW, len(self.paths)):
                self._paint_row(
                    gui,
                    FRect(area.x, area.y + number * ROW - self.scroll.offset, area.w, ROW - 8),
                    number,
                    self.paths[number],
                )

    def _paint_row(self, gui: Gui, rect: FRect, number: int, path: Path) -> None:
        if path not in self._summaries:
            self._summaries[path] = _summary(path)
        summary, area = self._summaries[path], gui.card(rect)
        width = area.w - 380 if summary.progress else area.w
        gui.text(summary.title, (area.x, area.y + 10), 16, weight="SemiBold", width=width)
        gui.text(summary.detail, (area.x, area.y + 31), 12.5, theme.SOFT, width=width)
        if summary.progress:
            gui.text(
                summary.progress, (area.right - 220, area.centery), 14, summary.colour, "SemiBold", "midright", 150
            )
            gui.button(
                "Watch", FRect(area.right - 96, area.y + 2, 96, 36), partial(self.watch, path), name=f"Watch {number}"
            )
        if not summary.finished:
            button = FRect(area.right - 200, area.y + 2, 96, 36)
            gui.button("Continue", button, partial(self.host.resume, path), theme.GOLD, name=f"Continue {number}")
