"""Whose secrets the laptop is showing, and the screen that covers it while it changes hands."""

from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.fog import NOBODY, hiding, is_fogged
from engine.battle.ruleset import Ruleset
from engine.battle.state import State
from engine.draw import theme
from engine.ui.gui import Action, Gui

if TYPE_CHECKING:
    from engine.play.battle import Battle


class Veil:
    def __init__(self) -> None:
        self.viewer: str | None = NOBODY
        self.awaited: str | None = None
        """The team that the laptop is being passed to."""
        self.peeking = False
        self._holder: str | None = None
        """The last team to have had the laptop to itself."""

    def follow(self, battle: "Battle") -> None:
        """For whenever the table is at rest."""
        state, self.awaited = battle.state, None
        people = {side.team for side in state.sides if not battle.is_bot(side.name)}
        team = state.team_to_play
        if self.peeking or not is_fogged(state):
            self.viewer = None
        elif len(people) == 1:
            (only,) = people
            self._holder = only if self._holder is None else self._holder
            self.viewer, self.awaited = (only, None) if self._holder == only else (NOBODY, only)
        elif not people:
            self.viewer = NOBODY
        elif team not in people:
            self.viewer = self.viewer or NOBODY
        elif team not in hiding(state) or is_open_business(battle.rules, state):
            self.viewer = NOBODY
        elif self.viewer != team:
            self.viewer, self.awaited = NOBODY, team
        if len(people) > 1:
            self._holder = self.viewer or NOBODY

    def lift(self) -> None:
        self.viewer = self._holder = self.awaited
        self.awaited = None

    def paint(self, gui: Gui, state: State, lift: Action, menu: Action) -> None:
        name, colour = state.standings()[self.awaited or ""][0], theme.side_colour(state, self.awaited)
        (x, y), width = gui.bounds.center, gui.bounds.w - 80
        gui.forget()
        gui.fill(gui.bounds, theme.NIGHT)
        gui.text(f"{state.title} · {state.progress}", (x, y - 130), 16, theme.SOFT, anchor="center", width=width)
        gui.text(f"Pass the laptop to {name}", (x, y - 70), 48, colour, "Bold", "center", width)
        gui.text("Everyone else: look away.", (x, y - 16), 18, anchor="center")
        gui.button(f"Only {name} is looking · Y", FRect(x - 220, y + 30, 440, 52), lift, colour, name="Look", size=16)
        gui.button("‹ Title", FRect(12, gui.bounds.h - 44, 64, 32), menu, name="Menu", size=13)


def is_open_business(rules: Ruleset, state: State) -> bool:
    """The side to play needs none of its secrets for this: initiative, or answering another team's attack."""
    if state.question:
        return not state.active or state.team_of(state.active) != state.team_to_play
    return not state.active and all(order.role in ("proceed", "choose") for order in rules.orders(state))
