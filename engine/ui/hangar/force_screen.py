"""Choosing a force: a ready-made or saved one, or unit by unit."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.wording import plural
from engine.board.values import replace
from engine.draw import theme
from engine.files.builds import new_unit, open_unit
from engine.files.filing import own_file, save_force
from engine.files.forces import LARGEST_FORCE, Absentee, Force, card_of, caught_up, load_force, load_pair
from engine.files.game import game_named
from engine.files.library import Library
from engine.files.places import is_shipped, own_files, own_first
from engine.reports.sheets import sheet_of
from engine.ui.dialog import Asking
from engine.ui.gui import Action, Gui
from engine.ui.hangar.printing import offer_pdf
from engine.ui.hangar.roster import ROW, Roster, paint_details, paint_pair
from engine.ui.screen import Host, Page, TopButton
from engine.ui.scroll import Scroll
from engine.ui.sheet_screen import SheetScreen


def force_told(force: Force, game: str) -> str:
    return f"{plural(len(force.pairs), 'unit')} · {force.points} {game_named(game).points}"


def forces_of(game: str, library: Library) -> list[Path]:
    return sorted(library.of_game(game, "force"), key=own_first)


def paint_forces(
    gui: Gui, area: FRect, scroll: Scroll, forces: dict[Path, str], click: Callable[[Path], object], chosen: str = ""
) -> None:
    rows = list(forces.items())
    with scroll.rows(gui, "forces", area, len(rows), ROW) as shown:
        for number, rect in shown:
            path, name = rows[number]
            gui.choice(f"force {name}", rect, partial(click, path), name == chosen)
            first, *rest = gui.lines(name, 14, rect.w - 16) or ("",)
            second = " ".join(rest) or ("Ready-made" if is_shipped(path) else "Yours")
            gui.text(first, (rect.x + 10, rect.centery - 9), 13, weight="SemiBold", width=rect.w - 16)
            gui.text(
                second, (rect.x + 10, rect.centery + 10), 12, theme.TEXT if rest else theme.SOFT, width=rect.w - 16
            )


def replacing(kind: str, library: Library, opened: Path | None = None) -> Callable[[str], tuple[str, str]]:
    """For asking the name to save under."""

    def verb(name: str) -> tuple[str, str]:
        if own_file(name, kind, library, opened):
            return "Replace", f"You have a {kind} of that name. Change the name to keep both."
        return "Save", f"It is saved as a new {kind}."

    return verb


class ForceScreen(Page):
    widest = 1400

    def __init__(
        self,
        host: Host,
        library: Library,
        game: str,
        heading: str,
        colour: theme.Colour,
        force: Force,
        change: Callable[[Force], None],
    ) -> None:
        super().__init__(host)
        self.heading, self.game = heading, game
        self.library, self.colour, self.force, self.change = library, colour, force, change
        self.roster, self.scrolls = Roster(library, game_named(game).kinds), (Scroll(), Scroll())
        self.shown: Path | None = None
        self._look()

    def _look(self) -> None:
        self.library.refresh()
        self.roster.look()
        self.forces = {path: self.library.name_of(path) for path in forces_of(self.game, self.library)}
        self.shown = self.shown if self.shown in self.roster.paths else next(iter(self.roster.paths), None)

    def watched(self) -> Iterable[Path]:
        return own_files()

    def files_changed(self, changed: list[Path]) -> None:
        self._look()
        if (force := caught_up(self.force, changed, self.library)) != self.force:
            self.become(force)

    def typed(self, text: str) -> None:
        self.roster.search.type(text)

    def keys(self) -> dict[str, Action]:
        return super().keys() | self.roster.search.keys() | {"return": self.leave}

    def become(self, force: Force) -> None:
        self.change(force)
        self.force = force

    def add(self, path: Path) -> None:
        if self.force.size == LARGEST_FORCE:
            raise Complaint(f"A force has {LARGEST_FORCE} units at most.")
        self.become(self.force.with_pair(load_pair(path, self.library)))
        self.scrolls[1].offset = self.force.size * ROW

    def load(self, path: Path) -> None:
        self.become(load_force(path, self.library))

    def members(self) -> Force:
        for each in self.force.absent:
            raise Complaint(f"{each.name} cannot fight: {each.cause}. Mend it, or take it out of the force.")
        if not self.force.pairs:
            raise Complaint("Add a unit first.")
        return self.force

    def save(self) -> None:
        def submit(name: str) -> None:
            path = save_force(replace(self.force, name=name), self.library)
            self._look()
            self.load(path)
            self.host.say(f"Saved as {self.force.name}.")

        ready_made = (name for path, name in self.forces.items() if is_shipped(path))
        name = self.heading if self.members().name in ("", *ready_made) else self.force.name
        self.host.push(Asking(self.host, "Name this force", name, submit, replacing("force", self.library)))

    def enlist(self, path: Path) -> None:
        self.shown = path
        self._look()
        self.add(path)
        self.host.say(f"{self.library.name_of(path)} is saved, and has joined this force.")

    def build(self) -> None:
        self.host.work_on(new_unit(game_named(self.game).blanks), self.enlist)

    def edit(self, path: Path) -> None:
        self.host.work_on(open_unit(path, self.library), self.enlist if is_shipped(path) else None)

    def commands(self) -> Iterator[TopButton]:
        def sheets() -> None:
            offer_pdf(
                self.host, self.members().name or self.heading, [each.sheet for each in self.force.pairs], self.library
            )

        yield TopButton("Print", sheets)

    def foot(self) -> tuple[tuple[str, Action], tuple[str, Action]]:
        return ("Save force", self.save), ("Done · Enter", self.leave)

    def content(self, gui: Gui, area: FRect) -> None:
        step = (area.w - 220) / 3
        roster, details, own = (FRect(area.x + 232 + step * number, area.y, step - 12, area.h) for number in range(3))
        forces = self._list(gui, FRect(area.x, area.y, 220, area.h), "WHOLE FORCES")
        paint_forces(gui, forces, self.scrolls[0], self.forces, self.load, self.force.name)
        roster.h -= 58
        gui.button("+ Build a new one", FRect(roster.x, area.bottom - 46, roster.w, 46), self.build, name="Build")
        rows = self._list(gui, roster, "CLICK TO ADD").inflate(-6, 0).move(1, 0)
        self.shown = self.roster.paint(gui, rows, "add", self.add, self.colour) or self.shown
        self._paint_details(gui, gui.card(details))

        lost, count = ", ".join(self.force.lost), self.force.size
        title = f"THIS FORCE: {force_told(self.force, self.game).upper()}"
        rows, scroll = (
            self._list(gui, FRect(own.topleft, (own.w, own.h - 58 - 26 * bool(lost))), title),
            self.scrolls[1],
        )
        with scroll.rows(gui, "force", rows, count, ROW) as shown:
            for number, rect in shown:
                if number < len(self.force.absent):
                    self._paint_absentee(gui, rect, number)
                else:
                    self._paint_member(gui, rect, number - len(self.force.absent))
        if lost:
            gui.text(f"Lost: {lost}", (own.x + 4, own.bottom - 68), 13, theme.HARM, width=own.w - 8)
        (label, click), (chief, act) = self.foot()
        gui.button(label, FRect(own.x, own.bottom - 46, 110, 46), click)
        gui.button(
            chief,
            FRect(own.x + 118, own.bottom - 46, own.w - 118, 46),
            act,
            theme.GOLD,
            name=chief.split(" · ")[0],
            size=16,
        )

    def _list(self, gui: Gui, rect: FRect, title: str) -> FRect:
        area = gui.card(rect)
        gui.text(title, (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold", width=area.w)
        return FRect(area.x - 4, area.y + 26, area.w + 6, area.h - 26)

    def mend(self, absentee: Absentee) -> Action | None:
        return None

    def _paint_absentee(self, gui: Gui, rect: FRect, number: int) -> None:
        absentee, button = self.force.absent[number], FRect(rect.right - 30, rect.centery - 15, 30, 30)
        gui.button("×", button, lambda: self.become(self.force.without_absentee(number)), name=f"drop {number}")
        if mend := self.mend(absentee):
            gui.button("Mend", button := FRect(button.x - 62, button.y, 58, 30), mend, name=f"mend {number}", size=12)
        x, width = rect.x + 8, button.x - rect.x - 12
        gui.text(f"{absentee.name} cannot fight", (x, rect.centery - 9), 14, theme.ALARM, "SemiBold", width=width)
        gui.text(absentee.cause, (x, rect.centery + 10), 12, theme.SOFT, width=width)

    def _paint_member(self, gui: Gui, rect: FRect, number: int) -> None:
        card = card_of(self.force.pairs[number], self.library)
        button = FRect(rect.right - 30, rect.centery - 15, 30, 30)
        gui.button("×", button, lambda: self.become(self.force.without(number)), name=f"remove {number}")
        if card.wounds:
            button = FRect(button.x - 62, button.y, 58, 30)
            gui.button(
                "Heal" if card.profile.figure.upright else "Repair",
                button,
                lambda: self.become(self.force.repaired(number)),
                name=f"repair {number}",
                size=12,
            )
        paint_pair(gui, FRect(rect.topleft, (button.x - rect.x, rect.h)), card, self.colour, 0)

    def _paint_details(self, gui: Gui, area: FRect) -> None:
        if not (path := self.shown):
            return
        entrant, card, _ = self.roster.listed(path)
        if entrant and card:
            buttons: dict[str, Action] = {
                "Full sheet": lambda: self.host.push(SheetScreen(self.host, sheet_of(entrant.sheet, self.library))),
                "Change a copy" if is_shipped(path) else "Change it": partial(self.edit, path),
            }
            step = (area.w + 8) / len(buttons)
            for number, (label, action) in enumerate(buttons.items()):
                gui.button(label, FRect(area.x + number * step, area.bottom - 34, step - 8, 34), action, size=13)
            paint_details(gui, FRect(area.topleft, (area.w, area.h - 42)), card, self.colour)
