"""A list of unit files that can be searched, and the card of one of them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.board.values import replace
from engine.draw import theme
from engine.draw.mecha import mecha
from engine.files.builds import open_unit
from engine.files.forces import card_of, load_pair
from engine.files.game import Card, game_named
from engine.files.library import Library
from engine.files.places import is_shipped, stamp_of
from engine.rules.forms import loosely
from engine.rules.skirmish.entrant import Entrant
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll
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


def paint_details(gui: Gui, area: FRect, card: Card, colour: theme.Colour) -> None:
    radius = 20 if card.profile.figure.upright and not card.profile.figure.photo else 26
    gui.sprite(mecha(card.profile.figure, colour, 0, gui.px(radius), 270), (area.x + 36, area.y + 42))
    x, width = area.x + 84, area.w - 84
    gui.text(card.name, (x, area.y + 16), 18, weight="Bold", width=width)
    gui.text(card.rank, (x, area.y + 40), 12.5, theme.SOFT, width=width)
    stats = " · ".join(f"{label if label.isupper() else label[:1]} {value}" for label, value in card.profile.stats)
    y = 56 + gui.paragraph(stats, (x, area.y + 54), width, 12.5, colour)
    y = max(y, 84) + 6 + gui.paragraph(card.about, (area.x, area.y + max(y, 84)), area.w, 13, theme.TEXT)
    with gui.clipped(area):
        y = paint_gear(gui, FRect(area.x, area.y + y, area.w, area.h - y), card.profile.gear)
        # In steps, so that few sizes are drawn.
        if (radius := int(min(area.w, area.bottom - y) / 75) * 20) >= 60:
            upright = card.profile.figure.upright and not card.profile.figure.photo
            large = mecha(card.profile.figure, colour, 0, gui.px(min(radius, 120) * (0.8 if upright else 1)), 270)
            gui.sprite(large, (area.centerx, (y + area.bottom) / 2 + radius * 0.2))


class Listed(NamedTuple):
    entrant: Entrant[Any] | None
    card: Card | None
    """None if it cannot be read at all."""
    problem: str = ""


class Roster:
    def __init__(self, library: Library, kinds: Sequence[str], drafts: bool = False) -> None:
        self.library, self.kinds, self.drafts = library, kinds, drafts
        self.search, self.scroll = Entry(longest=40), Scroll()
        self.look()

    def look(self) -> None:
        """The player's own come first, the latest at the top. NPCs, in their own folder, come after the pairs."""
        library = self.library
        kinds = {path: kind for kind in self.kinds for path in library.paths(kind)}
        kinds |= {path: "" for path in library.paths(None) if self.drafts and "units" in path.parts}

        def order(path: Path) -> tuple[int, ...]:
            rank = self.kinds.index(kinds[path]) if kinds[path] else len(self.kinds)
            return (1, rank, "npcs" in path.parts) if is_shipped(path) else (0, rank, -stamp_of(path)[0])

        self.paths = sorted((path for path in kinds if self.drafts or not library.is_draft(path)), key=order)
        self._listed: dict[Path, Listed] = {}

    def listed(self, path: Path) -> Listed:
        if path not in self._listed:
            self._listed[path] = self._load(path)
        return self._listed[path]

    def _load(self, path: Path) -> Listed:
        library, entrant, problem = self.library, None, ""
        try:
            entrant = load_pair(path, library)
        except Complaint as complaint:
            problem = str(complaint)
            with suppress(Complaint):
                builds = [leaf.keys for leaf in open_unit(path, library).leaves]
                entrant = Entrant(game_named(library.game_of(path)).assembled(builds, library))
        card = card_of(entrant, library) if entrant else None
        if card and (problem or library.is_draft(path)):
            card = replace(card, rank=f"{'Draft' if library.is_draft(path) else 'Not legal'} · {card.rank}")
        return Listed(entrant, card, problem)

    def found(self) -> list[Path]:
        def words(path: Path) -> str:
            card = self.listed(path).card
            return loosely(" ".join((card.name, card.rank, *dict(card.profile.gear))) if card else path.stem)

        wanted = loosely(self.search.text).split()
        return [path for path in self.paths if all(word in words(path) for word in wanted)] if wanted else self.paths

    def paint(
        self,
        gui: Gui,
        area: FRect,
        verb: str,
        click: Callable[[Path], object],
        colour: theme.Colour,
        chosen: object = None,
    ) -> Path | None:
        """Returns the one that is pointed at."""
        self.search.paint(gui, "Search", FRect(area.x - 4, area.y, area.w + 6, 32), 13, "Type to search")
        area, paths, pointed = FRect(area.x - 4, area.y + 38, area.w + 6, area.h - 38), self.found(), None
        with self.scroll.rows(gui, "roster", area, len(paths), ROW) as shown:
            for number, rect in shown:
                path = paths[number]
                name, card = f"{verb} {path.stem}", self.listed(path).card
                gui.choice(name, rect, partial(click, path), path == chosen, colour)
                pointed = path if gui.hover == name else pointed
                if card is None:
                    words = f"{path.name} cannot be read; click to see why"
                    gui.text(words, (rect.x + 10, rect.centery), 12, theme.ALARM, width=rect.w - 16)
                    continue
                if not is_shipped(path):
                    rect.w -= 12 + gui.text(
                        "Yours", (rect.right - 8, rect.y + 15), 11, theme.GOLD, "SemiBold", "midright"
                    )
                paint_pair(gui, rect, card, colour, 0)
        if not paths:
            gui.text("Nothing matches.", (area.centerx, area.y + 30), 13, theme.SOFT, anchor="center")
        return pointed


class ChooseScreen(Page):
    """One unit, for whoever asked."""

    widest = 860

    def __init__(self, host: Host, heading: str, roster: Roster, take: Callable[[Path], object]) -> None:
        super().__init__(host)
        self.heading, self.roster, self.take = heading, roster, take
        self.shown: Path | None = None

    def choose(self, path: Path) -> None:
        self.take(path)
        self.host.back()

    def typed(self, text: str) -> None:
        self.roster.search.type(text)

    def keys(self) -> dict[str, Action]:
        first: dict[str, Action] = {"return": partial(self.choose, found[0])} if (found := self.roster.found()) else {}
        return super().keys() | self.roster.search.keys() | first

    def content(self, gui: Gui, area: FRect) -> None:
        left = FRect(area.x, area.y, area.w / 2 - 6, area.h)
        self.shown = self.roster.paint(gui, gui.card(left), "choose", self.choose, theme.SKY) or self.shown
        right = gui.card(left.move_to(right=area.right))
        if self.shown and (card := self.roster.listed(self.shown).card):
            paint_details(gui, right, card, theme.SKY)
