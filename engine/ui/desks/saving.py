"""Saves the battle in another place: when its own has failed, or for a friend."""

import os
import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.journal import Journal
from engine.battle.record import Overtaken
from engine.draw import theme
from engine.draw.theme import Colour
from engine.files.places import saved
from engine.files.saves import SUFFIX, new_record_path
from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.desktop import typed_path
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui

if TYPE_CHECKING:
    from engine.ui.playing import Playing


class SavingDesk(Desk):
    def __init__(self, screen: "Playing", retry: Action | None = None) -> None:
        super().__init__(screen.close_desk)
        self.screen, self.keeper, self.problem, self.retry = screen, screen.keeper, screen.keeper.failed, retry
        self.pending = retry if screen.battle.journal else None
        """With no file yet, what failed was making one."""
        self.title = "Not saved" if self.problem else "Save a copy"
        places = {
            "Documents": platformdirs.user_documents_path(),
            "Desktop": platformdirs.user_desktop_path(),
            "Home": Path.home(),
            "Saved battles": saved("battles"),
            "Temporary": Path(tempfile.gettempdir()),
        }
        self.places = {name: str(path) for name, path in places.items() if os.access(path, os.W_OK)}
        self.focus = self.where = Entry(next(iter(self.places.values()), ""), 400)

    def submit(self) -> None:
        battle, path = self.screen.battle, typed_path(self.where.text)
        if not path.is_absolute():
            raise Complaint("Type the whole path of a folder, or choose one above.")
        if path.suffix.lower() != SUFFIX:
            path /= new_record_path(battle.state.title).name
        self.save_at(path)

    def save_at(self, path: Path) -> None:
        screen, battle = self.screen, self.screen.battle
        journal = Journal.create_beside(path, battle.record())
        if not self.keeper.is_saved:
            battle.move_to(journal)
        self._go_on(self.pending)
        if self.keeper.is_saved:
            screen.host.say(f"Saved as {journal.path}")

    def try_again(self) -> None:
        journal = self.screen.battle.journal
        if journal and not os.path.lexists(journal.path):
            self.save_at(journal.path)
            return
        self._go_on(self.retry)
        if self.keeper.failed:
            raise Complaint(str(self.keeper.failed))

    def catch_up(self, path: Path) -> None:
        self.keeper.failed = None
        self.screen.host.resume(path)

    def without_saving(self) -> None:
        self.screen.battle.journal = None
        self._go_on(self.pending)

    def _go_on(self, change: Action | None) -> None:
        self.close()
        self.keeper.failed = None
        if change:
            self.keeper.safely(change)

    def paint(self, gui: Gui, rect: FRect, accent: Colour = theme.GOLD) -> None:
        super().paint(gui, rect, theme.ALARM if self.problem else accent)

    def fill(self, column: Column) -> None:
        journal, noun = self.screen.battle.journal, self.screen.battle.state.noun
        if self.problem:
            column.note(str(self.problem), theme.TEXT)
            column.note(f"That order has not happened. Save the {noun} in another place, and it goes on there.")
        else:
            column.note(f"Every order is saved in {journal.path}" if journal else f"This {noun} is not saved.")
            column.note("That one file is all that a friend needs, to watch it or to play on.")
        column.heading("Folder")
        column.pills(
            Pill(name, partial(setattr, self.where, "text", path), path == self.where.text)
            for name, path in self.places.items()
        )
        self.entry(column, "folder", self.where, "a folder, or a .battle file", 13)
        column.button("Save there · Enter", self.submit, theme.GOLD)
        if isinstance(self.problem, Overtaken) and journal:
            column.button("Open it as it is now", partial(self.catch_up, journal.path))
        elif self.retry:
            column.button("Try the old place again", self.try_again)
        if self.problem:
            column.button("Play on without saving", self.without_saving)
