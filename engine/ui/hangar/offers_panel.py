"""The catalogue, with a search."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.wording import capitalised, listed
from engine.draw import theme
from engine.rules.bench import Offer
from engine.rules.forms import loosely
from engine.ui.entry import Entry
from engine.ui.gui import Gui
from engine.ui.hangar.spar_panel import Maybe
from engine.ui.scroll import Scroll

if TYPE_CHECKING:
    from engine.ui.hangar.bench_screen import BenchScreen

ROW = 48
Row = dict[int, Offer]
"""One thing, as it is offered to each part that could have it."""


class OffersPanel:
    def __init__(self, screen: "BenchScreen") -> None:
        self.screen, self.search, self.scroll = screen, Entry(longest=40), Scroll()

    def rows(self) -> list[Row]:
        """Those with the words in their names come first."""
        rows: dict[str, Row] = {}
        benches = self.screen.benches
        for index, bench in enumerate(benches):
            for offer in bench.offers:
                rows.setdefault(offer.name, {})[index] = offer
        if not (wanted := loosely(self.search.text).split()):
            return list(rows.values())

        def has(text: str) -> bool:
            return all(word in loosely(text) for word in wanted)

        found = [
            name
            for name, row in rows.items()
            if any(has(f"{name} {offer.text} {benches[index].title}") for index, offer in row.items())
        ]
        return [rows[name] for name in sorted(found, key=lambda name: not has(name))]

    def take(self, index: int, offer: Offer) -> None:
        if offer.taken is None:
            raise Complaint(f"{offer.note or f'It has {offer.name} already'}.")
        self.screen.change(index, offer.taken)
        self.screen.parts[index].wanted = offer.name
        self.screen.focus(self.search)

    def take_first(self) -> None:
        self.screen.refresh()
        for row in self.rows()[: bool(self.search.text.strip())]:
            self.take(*next(iter(row.items())))

    def paint(self, gui: Gui, area: FRect) -> None:
        screen, rows = self.screen, self.rows()
        wake = None if screen.field is self.search else partial(screen.focus, self.search)
        self.search.paint(gui, "Search", FRect(area.x, area.y, area.w, 32), 13, "Search the catalogue", wake)
        area = FRect(area.x, area.y + 40, area.w, area.h - 40)
        with self.scroll.rows(gui, "offers", area, len(rows), ROW) as shown:
            for number, rect in shown:
                self._paint_row(gui, rect, rows[number])
        if not rows:
            gui.text("Nothing matches.", (area.centerx, area.y + 20), 13, theme.SOFT, anchor="center")

    def _paint_row(self, gui: Gui, rect: FRect, row: Row) -> None:
        screen, (first, offer) = self.screen, next(iter(row.items()))
        spots, x = {f"take {offer.name}": first}, rect.right - 4
        gui.choice(
            f"take {offer.name}", rect, partial(self.take, first, offer), any(not each.taken for each in row.values())
        )
        for index, each in reversed(row.items()) if screen.benches[1:] else ():
            title = screen.benches[index].title
            spots[name := f"{title} take {offer.name}"] = index
            label = f"{'+' if each.taken else '✓'} {title}"
            gui.button(
                label,
                FRect(x - 50, rect.y + 22, 50, 19),
                partial(self.take, index, each),
                None,
                not each.taken,
                name,
                10.5,
            )
            x -= 53
        taken = gui.text(offer.price, (rect.right - 8, rect.y + 12), 11, theme.GOLD, "SemiBold", "midright")
        gui.text(offer.name, (rect.x + 8, rect.y + 13), 13, weight="SemiBold", width=rect.w - 20 - taken)
        lacks = offer.note if offer.taken else ""
        gui.text(
            lacks or offer.text,
            (rect.x + 8, rect.y + 31),
            11.5,
            theme.HARM if lacks else theme.SOFT,
            width=x - rect.x - 10,
        )
        if (pointed := spots.get(gui.hover)) is not None:
            offer = row[pointed]
            leaves = screen.supposing(pointed, offer.taken) if offer.taken else screen.work.leaves
            whom = f", for the {screen.benches[pointed].title}" * bool(screen.benches[1:])
            note = offer.note and f"{capitalised(offer.note)}."
            screen.maybe = Maybe(offer.name + whom, listed((offer.text, note), " "), leaves)
