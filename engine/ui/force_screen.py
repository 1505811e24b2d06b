"""Choosing a side's force: a ready-made or saved one, or pair by pair."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.preview import plural
from engine.draw import theme
from engine.draw.mecha import mecha
from engine.files.carrying import save_force
from engine.files.forces import Card, Force, card_of, load_force, load_pair
from engine.files.library import UNITS, Library
from engine.ui.gui import Action, Gui, Scroll
from engine.ui.screen import Host, Page
from engine.ui.unit_card import paint_gear

ROW = 52


def paint_pair(gui: Gui, rect: FRect, card: Card, colour: theme.Colour, seat: int) -> None:
    gui.sprite(mecha(card.profile.figure, colour, seat, gui.px(15), 270), (rect.x + 22, rect.centery + 2))
    gui.text(card.name, (rect.x + 50, rect.centery - 9), 14, weight="SemiBold", width=rect.w - 54)
    detail, ink = (f"Damaged: {card.wounds}", theme.HARM) if card.wounds else (card.rank, theme.SOFT)
    gui.text(detail, (rect.x + 50, rect.centery + 10), 12, ink, width=rect.w - 54)


def force_told(force: Force) -> str:
    return f"{plural(len(force.pairs), 'unit')} · {force.points} pts"


class ForceScreen(Page):
    widest = 1400

    def __init__(
        self,
        host: Host,
        library: Library,
        side: str,
        colour: theme.Colour,
        force: Force,
        change: Callable[[Force], None],
    ) -> None:
        super().__init__(host)
        self.heading = f"{side}'s force"
        self.library, self.colour, self.force, self.change = library, colour, force, change
        self.forces = self._listed()
        # NPCs, in their own folder, come after the pairs.
        self.roster = [
            path for kind in UNITS for path in sorted(library.paths(kind), key=lambda path: "npcs" in path.parts)
        ]
        self.scrolls = {name: Scroll() for name in ("forces", "roster", "force")}
        self.shown: Card | None = None
        self._cards: dict[Path, Card | str] = {}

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
        self.library.refresh()
        self.forces = self._listed()
        self.load(path)
        self.host.say(f"Saved as {self.force.name}.")

    def _listed(self) -> list[Path]:
        """The latest saved ones first."""
        library = self.library
        return sorted(library.paths("force"), key=lambda path: 0 if library.is_shipped(path) else -path.stat().st_mtime)

    def _card(self, path: Path) -> Card | str:
        if path not in self._cards:
            try:
                self._cards[path] = card_of(load_pair(path, self.library), self.library)
            except Complaint:
                self._cards[path] = f"{path.name} cannot be used; click to see why"
        return self._cards[path]

    def content(self, gui: Gui, area: FRect) -> None:
        step = (area.w - 220) / 3
        columns = [FRect(area.x + 220 + step * number + 12, area.y, step - 12, area.h) for number in range(3)]
        self._paint_list(
            gui, FRect(area.x, area.y, 220, area.h), "forces", "WHOLE FORCES", len(self.forces), self._paint_force
        )
        self._paint_list(gui, columns[0], "roster", "CLICK TO ADD", len(self.roster), self._paint_recruit)
        own, lost = columns[2], ", ".join(self.force.lost)
        title = f"THIS FORCE: {force_told(self.force).upper()}"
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
        name, card = f"add {path.stem}", self._card(path)
        gui.choice(name, rect, partial(self.add, path), False)
        if isinstance(card, str):
            gui.text(card, (rect.x + 10, rect.centery), 12, theme.ALARM, width=rect.w - 16)
        else:
            paint_pair(gui, rect, card, self.colour, 0)
            self.shown = card if gui.hover == name or self.shown is None else self.shown

    def _paint_member(self, gui: Gui, rect: FRect, number: int) -> None:
        card = card_of(self.force.pairs[number], self.library)
        button = FRect(rect.right - 30, rect.centery - 15, 30, 30)
        gui.button("×", button, lambda: self.become(self.force.without(number)), name=f"remove {number}")
        if card.wounds:
            button = FRect(button.x - 62, button.y, 58, 30)
            gui.button(
                "Repair", button, lambda: self.become(self.force.repaired(number)), name=f"repair {number}", size=12
            )
        paint_pair(gui, FRect(rect.topleft, (button.x - rect.x, rect.h)), card, self.colour, 0)

    def _paint_details(self, gui: Gui, area: FRect) -> None:
        if card := self.shown:
            gui.text(card.name, (area.x, area.y + 12), 18, weight="Bold", width=area.w)
            stats = "   ".join(f"{label[:1]} {value}" for label, value in card.profile.stats)
            gui.text(stats, (area.x, area.y + 38), 14, self.colour, "SemiBold", width=area.w)
            y = 60 + gui.paragraph(card.about, (area.x, area.y + 54), area.w, 13, theme.TEXT)
            with gui.clipped(area):
                paint_gear(gui, FRect(area.x, area.y + y, area.w, area.h - y), card.profile.gear)
