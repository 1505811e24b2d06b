"""The Hangar: every unit and force, and the ways to make more."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.draw import theme
from engine.files.builds import new_unit, open_unit
from engine.files.forces import Force, load_pair
from engine.files.game import BOARD_GAMES, GAMES, game_named
from engine.files.library import Library
from engine.files.places import SUFFIXES, is_shipped, own_files, saved
from engine.files.unsaved import unsaved_work
from engine.reports.sheets import sheet_of
from engine.rules.skirmish.entrant import Entrant
from engine.ui.browse_screen import BrowseScreen
from engine.ui.column import Column, Pill
from engine.ui.deleting import offer_delete
from engine.ui.desktop import show_file
from engine.ui.dialog import Asking
from engine.ui.gui import Action, Gui
from engine.ui.hangar.filed_force import FiledForce
from engine.ui.hangar.force_screen import forces_of, paint_forces
from engine.ui.hangar.printing import offer_pdf
from engine.ui.hangar.roster import Roster, paint_details
from engine.ui.hangar.testing import show_trial, trial_label
from engine.ui.screen import Host, Page, TopButton
from engine.ui.scroll import Scroll
from engine.ui.sheet_screen import SheetScreen


class HangarScreen(Page):
    heading = "Hangar"
    widest = 1400

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.library, self.scroll = Library(), Scroll()
        self.show_game(next(iter(GAMES)))

    def show_game(self, game: str) -> None:
        self.game, self.roster = game, Roster(self.library, game_named(game).kinds, drafts=True)
        self.chosen: Path | None = None
        self.files_changed([])

    def watched(self) -> Iterable[Path]:
        return [*own_files(), saved("unsaved")]

    def files_changed(self, changed: list[Path]) -> None:
        self.library.refresh()
        self.roster.look()
        self.forces = {path: self.library.name_of(path) for path in forces_of(self.game, self.library)}
        self.unsaved = [work for work in unsaved_work() if work.subject == "unit"]
        paths = self.roster.paths
        self.chosen = next(
            (path for path in paths if path in changed), self.chosen if self.chosen in paths else paths[0]
        )
        if self.chosen in changed:
            self.roster.search.text, self.roster.scroll.offset = "", 0

    def typed(self, text: str) -> None:
        self.roster.search.type(text)

    def keys(self) -> dict[str, Action]:
        return super().keys() | self.roster.search.keys()

    def build(self, first: int) -> None:
        self.host.work_on(new_unit(game_named(self.game).blanks[first:]))

    def edit(self, path: Path, copying: bool = False) -> None:
        self.host.work_on(open_unit(path, self.library, copying))

    def new_force(self) -> None:
        def submit(name: str) -> None:
            force = Force((), self.library.free_name(name, "force"))
            self.host.push(FiledForce(self.host, self.library, self.game, force))

        self.host.push(Asking(self.host, "Name the new force", "My force", submit))

    def _finished(self, path: Path) -> Entrant[Any]:
        if self.library.is_draft(path):
            raise Complaint("It is a draft. Change it, and save it when it breaks no rule.")
        return load_pair(path, self.library)

    def fight(self, path: Path) -> None:
        pair = self._finished(path)
        self.host.setting_up(self.game).use_unit(pair)

    def test(self, path: Path) -> None:
        show_trial(self.host, self._finished(path).sheet, self.library)

    def commands(self) -> Iterator[TopButton]:
        yield TopButton(
            "Open a file…",
            lambda: self.host.push(BrowseScreen(self.host, "Open a unit or a force", SUFFIXES, self.host.take_file)),
        )

    def content(self, gui: Gui, area: FRect) -> None:
        left, right = FRect(area.x, area.y, 400, area.h), FRect(area.right - 260, area.y, 260, area.h)
        column, blanks = Column(gui, gui.card(left)), game_named(self.game).blanks
        column.pills(
            Pill(title, partial(self.show_game, game), game == self.game, colour=theme.GOLD)
            for game, title in GAMES.items()
        )
        rect = column.take(40)
        chief = rect.move_to(w=rect.w - 126 * bool(blanks[1:]))
        gui.button(
            f"+ {blanks[0]['name']}{' and Pilot' * bool(blanks[1:])}",
            chief,
            partial(self.build, 0),
            theme.GOLD,
            name="Build",
        )
        if blanks[1:]:
            gui.button(
                "+ Pilot alone", FRect(chief.right + 6, rect.y, 120, 40), partial(self.build, 1), name="Build a Pilot"
            )
        for work in self.unsaved[:3]:
            column.pills(
                [Pill(f"Unsaved: {work.name}", partial(self.host.recover, work.spare), True, colour=theme.HARM)]
            )
        rows = FRect(rect.x + 4, column.y + 2, rect.w - 6, column.area.bottom - column.y - 2)
        found = self.roster.found()
        self.chosen = self.chosen if self.chosen in found or not found else found[0]
        self.roster.paint(gui, rows, "unit", partial(setattr, self, "chosen"), theme.SKY, self.chosen)
        if self.chosen and self.chosen in found:
            self._paint_chosen(
                gui, gui.card(FRect(left.right + 12, area.y, right.x - left.right - 24, area.h)), self.chosen
            )
        column = Column(gui, gui.card(right))
        if self.game not in BOARD_GAMES:
            column.heading("Stories")
            column.button("Begin a story", self.host.stories)
            column.note("Personas play in stories, and do not fight on the board.")
            return
        column.heading("Forces")
        column.button("+ New force", self.new_force, name="New force")
        rows = FRect(column.area.x, column.y, column.area.w, column.area.bottom - column.y)
        paint_forces(gui, rows, self.scroll, self.forces, self.host.edit)

    def _paint_chosen(self, gui: Gui, area: FRect, path: Path) -> None:
        host, library, (entrant, card, problem) = self.host, self.library, self.roster.listed(path)
        buttons: dict[str, Action] = {}
        if entrant and card:
            buttons["Change a copy" if is_shipped(path) else "Change it"] = partial(self.edit, path)
            buttons |= {} if is_shipped(path) else {"Copy": partial(self.edit, path, True)}
            buttons["Full sheet"] = lambda: host.push(SheetScreen(host, sheet_of(entrant.sheet, library)))
            buttons["Print"] = lambda: offer_pdf(host, entrant.sheet.name, [load_pair(path, library).sheet], library)
        if entrant and card and self.game in BOARD_GAMES:
            buttons[trial_label(host, entrant.sheet)] = partial(self.test, path)
            buttons["Fight"] = partial(self.fight, path)
        if problem:
            buttons["Show its folder"] = partial(show_file, path.parent)
        if not is_shipped(path):
            buttons["Delete"] = lambda: offer_delete(host, path, library, partial(self.files_changed, []))
        # The last few go on a row of their own where one row is too short.
        wide = sum(gui.span(label) + 22 for label in buttons) <= area.w
        labels = list(buttons)
        for row in [labels] if wide else [labels[-3:], labels[:-3]]:
            spare, x = (area.w + 6 - sum(gui.span(label) + 6 for label in row)) / max(1, len(row)), area.x
            for label in row:
                rect = FRect(x, area.bottom - 38, gui.span(label) + spare, 38)
                accent, name = theme.SKY if card and label == labels[0] else None, "Test" * label.startswith("Test")
                gui.button(label, rect, buttons[label], accent, name=name, size=13)
                x = rect.right + 6
            area.h -= 46
        if card is None:
            column = Column(gui, area)
            column.line(f"{path.name} cannot be read", 18, theme.ALARM)
            column.note("Mend it in a text editor. It is read again as soon as you save it.", size=13)
            for line in problem.splitlines()[:6]:
                column.note(line.removeprefix(f"{path.parent}{os.sep}"), theme.TEXT, 13)
            return
        for line in reversed(problem.splitlines()[:4]):
            words = line.split(": ", 1)[-1]
            area.h -= 4 + 18.2 * len(gui.lines(words, 13, area.w))
            gui.paragraph(words, area.bottomleft, area.w, 13, theme.ALARM)
        paint_details(gui, area, card, theme.SKY)
