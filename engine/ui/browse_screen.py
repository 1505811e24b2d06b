"""Choosing a file. It only reads folders."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

import platformdirs
import pygame
from pygame import FRect, Surface

from engine.battle.complaint import Complaint
from engine.draw import theme
from engine.draw.photos import surface_of
from engine.files.places import PICTURES, stamp_of
from engine.rules.forms import fold
from engine.ui.desktop import typed_path
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll

ROW = 34
GLANCED = 12 * 2**20
"""A larger picture would keep the pointer waiting."""


class BrowseScreen(Page):
    last: ClassVar[dict[Sequence[str], Path]] = {}
    """The folder that each kind of file last came from."""

    def __init__(self, host: Host, heading: str, suffixes: Sequence[str], take: Callable[[Path], object]) -> None:
        super().__init__(host)
        self.heading, self.suffixes, self.take = heading, suffixes, take
        places = {
            "Pictures": platformdirs.user_pictures_path(),
            "Downloads": platformdirs.user_downloads_path(),
            "Desktop": platformdirs.user_desktop_path(),
            "Documents": platformdirs.user_documents_path(),
            "Home": Path.home(),
        }
        self.places = {name: path for name, path in places.items() if path.is_dir()}
        self.scroll, self.glance = Scroll(), (Path(), Surface((0, 0)))
        likely = (self.last.get(suffixes), self.places.get("Pictures" if suffixes == PICTURES else "Downloads"))
        self.enter(next((path for path in likely if path and path.is_dir()), Path.home()))

    def enter(self, folder: Path) -> None:
        self.folder, self.where, self.scroll.offset = folder, Entry(str(folder), 1000), 0
        self.files_changed([])

    def watched(self) -> Iterable[Path]:
        return [self.folder]

    def files_changed(self, changed: list[Path]) -> None:
        folders, files = [], []
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in (entry for entry in entries if not entry.name.startswith(".")):
                with suppress(OSError):
                    if entry.is_dir():
                        folders.append(Path(entry.path))
                    elif entry.name.lower().endswith(tuple(self.suffixes)) and entry.is_file():
                        files.append(Path(entry.path))
        # The file that is wanted is most often the one just made.
        self.files = sorted(files, key=stamp_of, reverse=True)
        self.folders = sorted(folders, key=lambda path: fold(path.name))

    def choose(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            self.enter(path)
            return
        if not os.path.isfile(path):  # noqa: PTH113
            raise Complaint(f"There is no file or folder at {path}")
        self.last[self.suffixes] = path.parent
        self.host.back()
        try:
            self.take(path)
        except Complaint:
            self.host.push(self)
            raise

    def take_file(self, path: Path) -> bool:
        self.choose(path)
        return True

    def typed(self, text: str) -> None:
        self.where.type(text)

    def keys(self) -> dict[str, Action]:
        return (
            super().keys()
            | self.where.keys()
            | {"return": lambda: self.choose(self.folder / typed_path(self.where.text))}
        )

    def content(self, gui: Gui, area: FRect) -> None:
        for number, (name, path) in enumerate(self.places.items()):
            gui.pill(
                name, name, FRect(area.x, area.y + 40 * number, 140, 34), partial(self.enter, path), path == self.folder
            )
        middle = FRect(area.x + 152, area.y, area.w - 152 - 352, area.h)
        gui.button("‹ Up", FRect(middle.x, middle.y, 64, 36), partial(self.enter, self.folder.parent), name="Up")
        self.where.paint(gui, "path", FRect(middle.x + 70, middle.y, middle.w - 70, 36), 14)
        rows, paths, pointed = (
            gui.card(FRect(middle.x, middle.y + 44, middle.w, middle.h - 44)),
            self.files + self.folders,
            None,
        )
        with self.scroll.rows(gui, "files", rows, len(paths), ROW) as shown:
            for number, rect in shown:
                path = paths[number]
                is_file, name = number < len(self.files), f"file {path.name}"
                gui.choice(name, rect, partial(self.choose, path), False)
                ink = theme.TEXT if is_file else theme.SOFT
                gui.text(path.name + "  ›" * (not is_file), (rect.x + 10, rect.centery), 14, ink, width=rect.w - 20)
                pointed = path if is_file and gui.hover == name else pointed
        if not paths:
            gui.text("Nothing of that kind is in this folder.", rows.center, 14, theme.SOFT, anchor="center")
        side = gui.card(FRect(area.right - 340, area.y, 340, area.h))
        kinds = ", ".join(each for each in self.suffixes if not each.startswith(".hei"))
        words = (
            f"Click a file, type or paste its path, or drop it on this window. Shown here, the newest first: {kinds}"
        )
        top = 12 + gui.paragraph(words, side.topleft, side.w, 13, theme.SOFT)
        if pointed and pointed.suffix.lower() in PICTURES:
            picture = self._glance(pointed, gui.px(side.w))
            gui.sprite(picture, (side.centerx, side.y + top + picture.height / gui.scale / 2))

    def _glance(self, path: Path, pixels: int) -> Surface:
        from engine.files.pictures import opened

        if self.glance[0] != path:
            self.glance = path, Surface((0, 0), pygame.SRCALPHA)
            with suppress(Complaint):
                if stamp_of(path)[1] <= GLANCED:
                    self.glance = path, surface_of(opened(path, pixels))
        return self.glance[1]
