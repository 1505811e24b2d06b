"""A page of cards to pick one from: the maps, or the missions."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.state import State
from engine.board.values import Value
from engine.draw import theme
from engine.files.library import Library
from engine.files.places import own_files, own_first, saved
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll
from engine.ui.still import Still

ACROSS, GAP = 3, 14


class Pick(Value, frozen=True):
    name: str
    facts: str
    text: str
    take: Action
    picture: State | None = None


class PickerScreen(Page):
    def __init__(
        self, host: Host, heading: str, library: Library, kind: str, load: Callable[[Path], Pick], now: str
    ) -> None:
        super().__init__(host)
        self.heading, self.library, self.kind, self.load, self.now = heading, library, kind, load, now
        self.scroll = Scroll()
        self.files_changed([])

    def watched(self) -> Iterable[Path]:
        return own_files()

    def files_changed(self, changed: list[Path]) -> None:
        self.library.refresh()
        broken = [
            path for path in self.library.paths(None) if self.kind == "map" and path.is_relative_to(saved("maps"))
        ]
        paths = self.library.paths(self.kind) + broken
        self.paths = sorted(paths, key=own_first)
        self._loaded: dict[Path, tuple[Pick, Still]] = {}

    def take(self, pick: Pick) -> None:
        pick.take()
        self.host.back()

    def _pick(self, path: Path) -> tuple[Pick, Still]:
        if path not in self._loaded:
            try:
                pick = self.load(path)
            except Complaint as complaint:
                pick = Pick(path.stem, "Cannot be used", str(complaint), partial(self.load, path))
            self._loaded[path] = pick, Still()
        return self._loaded[path]

    def content(self, gui: Gui, area: FRect) -> None:
        pitch, step = (area.h + GAP) / (2 if len(self.paths) <= 2 * ACROSS else 2.2), (area.w + GAP) / ACROSS
        self.scroll.watch(gui, "picks", area, math.ceil(len(self.paths) / ACROSS) * pitch - GAP - 0.01)
        with gui.clipped(area):
            for number, path in enumerate(self.paths):
                row, column = divmod(number, ACROSS)
                rect = FRect(area.x + column * step, area.y + row * pitch - self.scroll.offset, step - GAP, pitch - GAP)
                if rect.colliderect(area):
                    self._paint_card(gui, rect, *self._pick(path))
                    self.paint_extras(gui, rect, path)

    def paint_extras(self, gui: Gui, rect: FRect, path: Path) -> None:
        pass

    def _paint_card(self, gui: Gui, rect: FRect, pick: Pick, still: Still) -> None:
        gui.choice(f"pick {pick.name}", rect, partial(self.take, pick), pick.name == self.now)
        inside = rect.inflate(-32, -28)
        gui.text(pick.name, (inside.x, inside.y + 12), 19, weight="Bold", width=inside.w)
        gui.text(pick.facts, (inside.x, inside.y + 36), 12.5, theme.SOFT, width=inside.w)
        inside = FRect(inside.x, inside.y + 54, inside.w, inside.h - 54)
        if pick.picture:
            side = min(inside.h, inside.w * 0.53)
            still.draw(gui, FRect(inside.x, inside.y, side, side), pick.picture)
            inside = FRect(inside.x + side + 12, inside.y, inside.w - side - 12, inside.h)
        with gui.clipped(inside.move_to(h=inside.h - 30 * (self.kind == "map"))):
            gui.paragraph(pick.text, inside.topleft, inside.w, 13 if pick.picture else 16, theme.TEXT)
