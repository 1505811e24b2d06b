"""The build's exact odds against a chosen opponent, before a change and after it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from engine.draw import theme
from engine.files.game import BoardGame, load_sheet
from engine.files.library import UNITS
from engine.files.places import shipped
from engine.files.work import Leaves
from engine.reports.sheets import reporter
from engine.reports.sparring import Odds, Prospects, Spar, prospects_of
from engine.ui.column import Column, Pill
from engine.ui.gui import Gui
from engine.ui.hangar.roster import ChooseScreen, Roster
from engine.ui.scroll import Scroll

if TYPE_CHECKING:
    from engine.ui.hangar.bench_screen import BenchScreen

CELL, LINE = 52, 18
COVERS = {"In the open": None, "Light cover": "light", "Heavy": "heavy"}


class Maybe(NamedTuple):
    title: str
    text: str
    leaves: Leaves


class SparPanel:
    def __init__(self, screen: "BenchScreen", game: BoardGame[Any]) -> None:
        self.screen, self.scroll = screen, Scroll()
        name, distance, self.unit = game.spar
        library = screen.library
        self.spar = Spar(load_sheet(library.find(name, *UNITS, beside=shipped("units", "any")), library), distance)
        self.spar = screen.host.spars.get(screen.game.kinds[0], self.spar)
        self._known: dict[str, Prospects] = {}

    def forget(self) -> None:
        self._known.clear()

    def set(self, spar: Spar) -> None:
        self.spar = self.screen.host.spars[self.screen.game.kinds[0]] = spar
        self.forget()

    def choose(self) -> None:
        screen = self.screen

        def take(path: Path) -> None:
            self.set(self.spar._replace(foe=load_sheet(path, screen.library)))

        screen.host.push(
            ChooseScreen(screen.host, "Choose an opponent", Roster(screen.library, screen.game.kinds), take)
        )

    def step(self, by: int) -> None:
        now = self.spar.range
        self.set(self.spar._replace(range=min(200, max(2, now + by * (2 if now + by < 20 else 4)))))

    def prospects(self, leaves: Leaves) -> Prospects:
        screen = self.screen
        builds = screen.builds(leaves)
        if (key := repr(builds)) not in self._known:
            sheet = screen.game.assembled(builds, screen.library)
            self._known = dict(list(self._known.items())[-40:]) | {key: prospects_of(sheet, self.spar, screen.library)}
        return self._known[key]

    def paint(self, gui: Gui, area: FRect) -> None:
        column, spar = Column(gui, area), self.spar
        column.button(f"Odds against {spar.foe.name}  ›", self.choose, name="Opponent")
        column.stepper("Range", f"{spar.range:g} {self.unit}", self.step)
        column.pills(
            Pill(label, partial(self.set, spar._replace(cover=cover)), cover == spar.cover)
            for label, cover in COVERS.items()
        )
        area = FRect(area.x, column.y, area.w, area.bottom - column.y)
        # What is pointed at is told from the top.
        offset = 0 if self.screen.maybe else self.scroll.offset
        with gui.clipped(area):
            self._paint_odds(column := Column(gui, area.move(0, -offset)))
        if not self.screen.maybe:
            self.scroll.watch(gui, "odds", area, column.y - column.area.y)

    def _paint_odds(self, column: Column) -> None:
        maybe, past = self.screen.maybe, self.screen.work.past
        before, after = map(self.prospects, (past[-1], maybe.leaves) if maybe else (past[-2:][0], past[-1]))
        changes = [(label, before.figures.get(label, "–"), now) for label, now in after.figures.items()]
        changes = [change for change in changes if change[1] != change[2]]
        changes += [(label, was, "–") for label, was in before.figures.items() if label not in after.figures]
        if maybe:
            column.line(maybe.title, 14, theme.GOLD)
            column.note(maybe.text or "It changes no figure." * (before == after), theme.TEXT, 12)
        elif before != after:
            column.line("Your last change", 14, theme.GOLD)
        else:
            column.note("Point at any item, or at − or +, to see what it would do.", size=12)
        for label, was, now in changes[:8]:
            rect = column.take(LINE - 5)
            taken = column.gui.text(f"{was} → {now}", rect.midright, 12.5, theme.GOLD, "SemiBold", "midright")
            column.gui.text(label, rect.midleft, 12.5, width=rect.w - taken - 6)
        for heading in sorted(after.attacks, key=lambda each: after.attacks[each] == before.attacks.get(each)):
            self._paint_attacks(column, heading, before.attacks.get(heading, {}), after.attacks[heading])
        exact = "Exact, for one attack on a fresh unit, before any reaction."
        column.note(f"{exact} {reporter(self.spar.foe).DAMAGE}", theme.FAINT, 11)

    def _paint_attacks(self, column: Column, heading: str, before: dict[str, Odds], after: dict[str, Odds]) -> None:
        def row(label: str, cells: Odds, ink: theme.Colour, size: float = 12.5) -> None:
            rect, taken = column.take(LINE - 5), 0.0
            for number, cell in enumerate(reversed(cells)):
                taken = number * CELL
                taken += column.gui.text(cell, (rect.right - taken, rect.centery), size, ink, anchor="midright")
            column.gui.text(label, rect.midleft, size, ink, width=rect.w - taken - 6)

        column.heading(heading)
        row("", ("To hit", "Damage", "Put out"), theme.FAINT, 11)
        for name in {**after, **before}:
            was, now = before.get(name), after.get(name)
            row("+ " * (not was) + name, now or ("Gone",), theme.TEXT if was == now else theme.GOLD)
            if was and was != now:
                row("    before", was, theme.SOFT, 11.5)
