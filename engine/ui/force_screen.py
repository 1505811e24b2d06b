"""Choosing a side's force: a ready-made or saved one, or pair by pair."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.preview import plural
from engine.board.values import replace
from engine.draw import theme
from engine.draw.mecha import mecha
from engine.files.carrying import save_force
from engine.files.forces import Force, card_of, load_force, load_pair
from engine.files.game import Card, game_named
from engine.files.library import Library
from engine.reports.sheets import sheet_of
from engine.rules.bench import Build
from engine.rules.skirmish.entrant import Entrant
from engine.ui.bench_screen import BenchScreen
from engine.ui.gui import Action, Gui, Scroll
from engine.ui.screen import Host, Page
from engine.ui.sheet_screen import SheetScreen
from engine.ui.unit_card import paint_gear

ROW = 52


def paint_pair(gui: Gui, rect: FRect, card: Card, colour: theme.Colour, seat: int) -> None:
    gui.sprite(
        mecha(card.profile.figure, colour, seat, gui.px(13 if card.profile.figure.upright else 15), 270),
        (rect.x + 22, rect.centery + 2),
    )
    gui.text(card.name, (rect.x + 50, rect.centery - 9), 14, weight="SemiBold", width=rect.w - 54)
    detail, ink = (f"Damaged: {card.wounds}", theme.HARM) if card.wounds else (card.rank, theme.SOFT)
    gui.text(detail, (rect.x + 50, rect.centery + 10), 12, ink, width=rect.w - 54)


def force_told(force: Force, game: str) -> str:
    return f"{plural(len(force.pairs), 'unit')} · {force.points} {game_named(game).points}"


class ForceScreen(Page):
    widest = 1400

    def __init__(
        self,
        host: Host,
        library: Library,
        game: str,
        side: str,
        colour: theme.Colour,
        force: Force,
        change: Callable[[Force], None],
    ) -> None:
        super().__init__(host)
        self.heading = f"{side}'s force"
        self.library, self.colour, self.force, self.change = library, colour, force, change
        self.game = game
        self._look()
        self.scrolls = {name: Scroll() for name in ("forces", "roster", "force")}
        self.shown: tuple[Entrant[Any], Card] | None = None
        self._entrants: dict[Path, tuple[Entrant[Any], Card] | None] = {}

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"return": self.host.back}

    def become(self, force: Force) -> None:
        self.change(force)
        self.force = force

    def add(self, path: Path) -> None:
        self.become(self.force.with_pair(load_pair(path, self.library)))

    def load(self, path: Path) -> None:
        self.become(load_force(path, self.library))

    def save(self) -> None:
        if not self.force.pairs:
            raise Complaint("Add a unit first.")
        ready_made = (self.library.name_of(path) for path in self.forces if self.library.is_shipped(path))
        name = self.heading if self.force.name in ("", *ready_made) else self.force.name
        path = save_force(replace(self.force, name=name))
        self._look()
        self.load(path)
        self.host.say(f"Saved as {self.force.name}.")

    def _look(self) -> None:
        library = self.library
        library.refresh()
        # The latest saved forces come first. NPCs, in their own folder, come after the pairs.
        self.forces = sorted(
            library.of_game(self.game, "force"),
            key=lambda path: 0 if library.is_shipped(path) else -path.stat().st_mtime,
        )
        self.roster = [
            path
            for kind in game_named(self.game).kinds
            for path in sorted(library.paths(kind), key=lambda path: "npcs" in path.parts)
        ]

    def build(self, keys: Build) -> None:
        def enlist(path: Path) -> None:
            self._look()
            self.add(path)
            self.shown = self._entrant(path)

        self.host.push(BenchScreen(self.host, self.library, game_named(self.game), keys, self.colour, enlist))

    def _entrant(self, path: Path) -> tuple[Entrant[Any], Card] | None:
        if path not in self._entrants:
            self._entrants[path] = None
            with suppress(Complaint):
                entrant = load_pair(path, self.library)
                self._entrants[path] = entrant, card_of(entrant, self.library)
        return self._entrants[path]

    def content(self, gui: Gui, area: FRect) -> None:
        step = (area.w - 220) / 3
        columns = [FRect(area.x + 220 + step * number + 12, area.y, step - 12, area.h) for number in range(3)]
        self._paint_list(
            gui, FRect(area.x, area.y, 220, area.h), "forces", "WHOLE FORCES", len(self.forces), self._paint_force
        )
        if blank := game_named(self.game).blank:
            columns[0].h -= 58
            gui.button(
                "+ Build a new one",
                FRect(columns[0].x, area.bottom - 46, columns[0].w, 46),
                partial(self.build, blank),
                name="Build",
            )
        self._paint_list(gui, columns[0], "roster", "CLICK TO ADD", len(self.roster), self._paint_recruit)
        own, lost = columns[2], ", ".join(self.force.lost)
        title = f"THIS FORCE: {force_told(self.force, self.game).upper()}"
        self._paint_list(
            gui,
            FRect(own.topleft, (own.w, own.h - 58 - 26 * bool(lost))),
            "force",
            title,
            len(self.force.pairs),
            self._paint_member,
        )
        if lost:
            gui.text(f"Lost: {lost}", (own.x + 4, own.bottom - 68), 13, theme.HARM, width=own.w - 8)
        save, done = FRect(own.x, own.bottom - 46, 110, 46), FRect(own.x + 118, own.bottom - 46, own.w - 118, 46)
        gui.button("Save force", save, self.save)
        gui.button("Done · Enter", done, self.host.back, theme.GOLD, name="Done", size=16)
        self._paint_details(gui, gui.card(columns[1]))

    def _paint_list(
        self, gui: Gui, rect: FRect, name: str, title: str, count: int, paint: Callable[[Gui, FRect, int], None]
    ) -> None:
        area, scroll = gui.card(rect), self.scrolls[name]
        gui.text(title, (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold", width=area.w)
        area = FRect(area.x - 4, area.y + 26, area.w + 6, area.h - 26)
        scroll.watch(gui, name, area, count * ROW)
        with gui.clipped(area):
            for number in scroll.rows(area, ROW, count):
                paint(gui, FRect(area.x, area.y + number * ROW - scroll.offset, area.w, ROW - 4), number)

    def _paint_force(self, gui: Gui, rect: FRect, number: int) -> None:
        path = self.forces[number]
        name = self.library.name_of(path)
        gui.choice(f"force {name}", rect, partial(self.load, path), name == self.force.name, self.colour)
        first, *rest = gui.lines(name, 14, rect.w - 16)
        second = " ".join(rest) or ("Ready-made" if self.library.is_shipped(path) else "Saved")
        gui.text(first, (rect.x + 10, rect.centery - 9), 13, weight="SemiBold", width=rect.w - 16)
        gui.text(second, (rect.x + 10, rect.centery + 10), 12, theme.TEXT if rest else theme.SOFT, width=rect.w - 16)

    def _paint_recruit(self, gui: Gui, rect: FRect, number: int) -> None:
        path = self.roster[number]
        name, entrant = f"add {path.stem}", self._entrant(path)
        gui.choice(name, rect, partial(self.add, path), False)
        if entrant is None:
            words = f"{path.name} cannot be used; click to see why"
            gui.text(words, (rect.x + 10, rect.centery), 12, theme.ALARM, width=rect.w - 16)
        else:
            paint_pair(gui, rect, entrant[1], self.colour, 0)
            self.shown = entrant if gui.hover == name or self.shown is None else self.shown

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
        if self.shown:
            card, sheet, game = self.shown[1], self.shown[0].sheet, game_named(self.game)
            buttons: dict[str, Action] = {
                "Full sheet": lambda: self.host.push(SheetScreen(self.host, sheet_of(sheet, self.library)))
            }
            if game.blank:
                buttons["Change a copy"] = lambda: self.build(game.written(sheet, sheet.name))
            step = (area.w + 8) / len(buttons)
            for number, (label, action) in enumerate(buttons.items()):
                gui.button(label, FRect(area.x + number * step, area.bottom - 34, step - 8, 34), action, size=13)
            area = FRect(area.topleft, (area.w, area.h - 42))
            gui.text(card.name, (area.x, area.y + 12), 18, weight="Bold", width=area.w)
            stats = "  ".join(
                f"{label if label.isupper() else label[:1]} {value}" for label, value in card.profile.stats
            )
            gui.text(stats, (area.x, area.y + 38), 12.5, self.colour, "SemiBold", width=area.w)
            y = 60 + gui.paragraph(card.about, (area.x, area.y + 54), area.w, 13, theme.TEXT)
            with gui.clipped(area):
                paint_gear(gui, FRect(area.x, area.y + y, area.w, area.h - y), card.profile.gear)
