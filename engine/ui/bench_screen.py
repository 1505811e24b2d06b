"""Building a unit, from the dials and offers that its game describes, beside its live sheet."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.draw import theme
from engine.draw.mecha import mecha
from engine.files.game import Game
from engine.files.library import UNITS, Library
from engine.files.saving import save_new
from engine.reports.sheets import sheet_of
from engine.rules.bench import Build, Dial, Offer
from engine.rules.forms import fold
from engine.rules.skirmish.entrant import Entrant, numbered
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui, Scroll
from engine.ui.help_screen import HelpScreen
from engine.ui.screen import Host, Page
from engine.ui.sheet_screen import paint_report

DIAL, OFFER, MOST_ACROSS = 50, 46, 5


HOW = (
    ("Name it", "Just type"),
    ("Add a skill, a trait or gear", "Click it in the middle"),
    ("Spend more or less on it", "− and +, on the left"),
    ("Take it away", "×"),
    ("Undo", "Ctrl+Z"),
)


class BenchScreen(Page):
    heading = "Build"
    widest = 1500

    def __init__(
        self,
        host: Host,
        library: Library,
        game: Game[Any],
        keys: Build,
        colour: theme.Colour,
        saved: Callable[[Path], None],
    ) -> None:
        super().__init__(host)
        self.library, self.game, self.colour, self.saved = library, game, colour, saved
        self.name = Entry(keys["name"], 54)
        self.scrolls = {name: Scroll() for name in ("dials", "offers", "sheet")}
        self.past: list[Build] = []
        self.warned = 0
        self.become(keys)

    def become(self, keys: Build | None) -> None:
        if keys is not None:
            self.past.append(keys)
            self._rebuild()

    def _rebuild(self) -> None:
        self.bench = self.game.bench({**self.past[-1], "name": self.name.text.strip() or "It"}, self.library)
        self.report = sheet_of(self.bench.sheet, self.library)

    def show_help(self) -> None:
        self.host.push(HelpScreen(self.host, self.bench.rules, HOW))

    def undo(self) -> None:
        if self.past[1:]:
            self.past.pop()
            self.become(self.past.pop())

    def leave(self) -> None:
        if self.past[1:] and self.warned != len(self.past):
            self.warned = len(self.past)
            raise Complaint("This build is not saved. Go back again to drop it.")
        self.host.back()

    def save(self) -> None:
        if not (name := " ".join(self.name.text.split())):
            raise Complaint("Type a name first.")
        if self.bench.flaws:
            raise Complaint("\n".join(self.bench.flaws))
        taken = {fold(self.library.name_of(path)) for path in self.library.paths(*UNITS)}
        free = next(each for each in numbered(name) if fold(each) not in taken)
        path = save_new("units", free, self.past[-1])
        self.host.back()
        self.saved(path)
        self.host.say(f"{free} is saved, and has joined this force.")

    def typed(self, text: str) -> None:
        self.name.type(text)
        self._rebuild()

    def rub_out(self) -> None:
        self.name.rub_out()
        self._rebuild()

    def keys(self) -> dict[str, Action]:
        return super().keys() | {
            "return": self.save,
            "backspace": self.rub_out,
            "ctrl+z": self.undo,
            "f1": self.show_help,
        }

    def content(self, gui: Gui, area: FRect) -> None:
        left = FRect(area.x, area.y, 420, area.h)
        middle = FRect(left.right + 12, area.y, 290, area.h)
        self._paint_dials(gui, gui.card(left))
        self._paint_offers(gui, gui.card(middle))
        self._paint_sheet(gui, gui.card(FRect(middle.right + 12, area.y, area.right - middle.right - 12, area.h)))

    def _paint_dials(self, gui: Gui, area: FRect) -> None:
        figure = self.game.card(Entrant(self.bench.sheet), self.library).profile.figure
        gui.sprite(mecha(figure, self.colour, 0, gui.px(19), 270), (area.x + 26, area.y + 32))
        self.name.paint(gui, "Name", FRect(area.x + 70, area.y + 8, area.w - 70, 38), hint="Type a name")
        area, scroll = FRect(area.x, area.y + 62, area.w, area.h - 62), self.scrolls["dials"]
        scroll.watch(gui, "dials", area, self._height(len(self.bench.bought)))
        y = area.y - scroll.offset
        with gui.clipped(area):
            for heading, dials in self.bench.basics.items():
                gui.text(heading, (area.x, y + 10), 10.5, theme.SOFT, "SemiBold")
                y = self._paint_row(gui, FRect(area.x, y + 20, area.w, 0), "", dials) + 4
            for head, *rest in self.bench.bought:
                gui.fill(FRect(area.x, y + 2, area.w, 1), theme.RAISED)
                taken = gui.text(head.label, (area.x, y + 20), 14, weight="SemiBold", width=area.w - 60)
                gui.text(head.detail, (area.x + taken + 8, y + 20), 12, theme.SOFT, width=area.w - taken - 44)
                gui.button(
                    "×",
                    FRect(area.right - 26, y + 8, 26, 24),
                    partial(self.become, head.without),
                    name=f"remove {head.label}",
                )
                y = self._paint_row(gui, FRect(area.x, y + 34, area.w, 0), f"{head.label} ", rest) + 4

    def _height(self, bought: int) -> float:
        """Of the dials, down to the end of this many bought things."""
        rows = [(24, dials) for dials in self.bench.basics.values()] + [
            (38, each[1:]) for each in self.bench.bought[:bought]
        ]
        return sum(head + DIAL * math.ceil(len(dials) / MOST_ACROSS) for head, dials in rows)

    def _paint_row(self, gui: Gui, area: FRect, owner: str, dials: Sequence[Dial]) -> float:
        """Returns where it ends."""
        across = min(MOST_ACROSS, max(3, len(dials)))
        step = (area.w + 6) / across
        for number, dial in enumerate(dials):
            rect = FRect(area.x + number % across * step, area.y + number // across * DIAL, step - 6, DIAL - 5)
            gui.box(rect, theme.WELL)
            gui.text(dial.label, (rect.centerx, rect.y + 10), 10.5, theme.SOFT, "SemiBold", "center")
            gui.text(
                dial.value, (rect.centerx, rect.y + 30), 13.5, weight="SemiBold", anchor="center", width=rect.w - 40
            )
            for sign, x, keys in (("−", rect.x + 2, dial.less), ("+", rect.right - 22, dial.more)):
                label = sign if dial.value[0].isdigit() else {"−": "‹", "+": "›"}[sign]
                button = FRect(x, rect.y + 19, 20, 24)
                gui.button(
                    label,
                    button,
                    partial(self.become, keys),
                    dimmed=not keys,
                    name=f"{owner}{dial.label} {sign}",
                    size=13,
                )
        return area.y + math.ceil(len(dials) / across) * DIAL

    def take(self, offer: Offer) -> None:
        if offer.taken is None:
            raise Complaint(f"It has {offer.name} already.")
        self.become(offer.taken)
        names = [dials[0].label for dials in self.bench.bought]
        self.scrolls["dials"].offset = self._height(names.index(offer.name) if offer.name in names else len(names))

    def _paint_offers(self, gui: Gui, area: FRect) -> None:
        gui.text("CLICK TO ADD", (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold")
        area, scroll, offers = (
            FRect(area.x - 4, area.y + 26, area.w + 6, area.h - 26),
            self.scrolls["offers"],
            self.bench.offers,
        )
        scroll.watch(gui, "offers", area, len(offers) * OFFER)
        with gui.clipped(area):
            for number in scroll.rows(area, OFFER, len(offers)):
                offer, rect = offers[number], FRect(area.x, area.y + number * OFFER - scroll.offset, area.w, OFFER - 4)
                gui.choice(f"take {offer.name}", rect, partial(self.take, offer), offer.taken is None, self.colour)
                taken = gui.text(offer.price, (rect.right - 8, rect.y + 13), 11, theme.GOLD, "SemiBold", "midright")
                gui.text(offer.name, (rect.x + 8, rect.y + 13), 13, weight="SemiBold", width=rect.w - 20 - taken)
                gui.text(offer.text, (rect.x + 8, rect.y + 30), 11.5, theme.SOFT, width=rect.w - 14)

    def _paint_sheet(self, gui: Gui, area: FRect) -> None:
        data, flaws = self.report.data, self.bench.flaws
        spent = f"{data['points_spent']} of {data['points']} {self.game.points}"
        gui.text(spent, (area.x, area.y + 14), 22, theme.ALARM if flaws else theme.GOOD, "Bold")
        gui.text("Not legal yet" if flaws else "Legal", (area.right, area.y + 16), 13, theme.SOFT, anchor="midright")
        y = area.y + 34
        for flaw in flaws[:4]:
            y += gui.paragraph(f"{flaw}.", (area.x, y), area.w, 13, theme.ALARM) + 4
        paint_report(gui, FRect(area.x, y, area.w, area.bottom - 52 - y), self.report, self.scrolls["sheet"])
        gui.button("Undo", FRect(area.x, area.bottom - 42, 90, 42), self.undo, dimmed=not self.past[1:])
        gui.button("Help F1", FRect(area.x + 98, area.bottom - 42, 80, 42), self.show_help, name="Help")
        button = FRect(area.x + 186, area.bottom - 42, area.w - 186, 42)
        gui.button(
            "Save and add · Enter",
            button,
            self.save,
            None if flaws else theme.GOLD,
            bool(flaws),
            "Save",
            15,
        )
