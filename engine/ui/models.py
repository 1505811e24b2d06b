"""The list of where to put each model on the real table."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.state import State
from engine.board.geometry import Point
from engine.draw import theme
from engine.draw.pen import Pen
from engine.reports.placings import HOW, Placing, placings

if TYPE_CHECKING:
    from engine.play.battle import Battle

ROW = 40


class Models:
    def __init__(self, at: int) -> None:
        self.wanted: bool | None = None
        """None follows whether any dice are real."""
        self.stand_at(at)
        self._known: dict[object, list[Placing]] = {}

    def stand_at(self, at: int) -> None:
        self.since = at
        """The models stand as they did after this many steps."""
        self.done: set[tuple[str, Point]] = set()

    def tick_off(self, shown: Iterable[Placing]) -> None:
        self.done |= {(each.unit.id, each.unit.at) for each in shown}

    def is_wanted(self, battle: "Battle") -> bool:
        return bool(battle.seating.typed) if self.wanted is None else self.wanted

    def listed(self, battle: "Battle") -> list[Placing]:
        """A hidden unit has no model on the table."""
        history = battle.history
        if not self.is_wanted(battle) or self.since >= len(history.steps):
            return []
        key = (self.since, len(history.steps), id(history.state))
        if key not in self._known:
            bots = list(filter(battle.is_bot, battle.players))
            self._known = {key: placings(history, self.since, bots)}
        return [each for each in self._known[key] if (each.unit.id, each.unit.at) not in self.done]


def card_for(area: FRect, count: int) -> FRect:
    """At the top left of the area, and as long as fits."""
    return FRect(area.topleft, (area.w, 58 + ROW * min(count, int((area.h - 58) // ROW))))


def paint_placings(pen: Pen, area: FRect, state: State, placings: Sequence[Placing]) -> Sequence[Placing]:
    """Returns the ones that there was room for."""
    card = card_for(area, len(placings))
    shown, x, width = placings[: round((card.h - 58) / ROW)], card.x + 12, card.w - 24
    pen.box(card, theme.PANEL, 10, theme.GOLD)
    more = f" ({len(shown)} of {len(placings)})" * (len(shown) < len(placings))
    pen.text(f"Move the models{more}", (x, card.y + 19), 14, theme.GOLD, "Bold")
    for number, (unit, way, edges) in enumerate(shown):
        y = card.y + 44 + ROW * number
        taken = pen.text(unit.name, (x, y), 13.5, theme.side_colour(state, unit.side), "SemiBold", width=width / 2)
        pen.text(way, (x + taken + 8, y), 13.5, weight="SemiBold", width=width - taken - 8)
        pen.text(edges, (x, y + 18), 12.5, width=width)
    pen.text(HOW, (x, card.bottom - 14), 10.5, theme.SOFT, width=width)
    return shown
