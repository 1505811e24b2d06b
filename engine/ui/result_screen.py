"""Who won, and what each unit did."""

from functools import partial

from pygame import FRect

from engine.battle.state import Outcome
from engine.draw import theme
from engine.draw.tokens import paint_portrait
from engine.play.battle import Battle
from engine.reports.log import damage_tally
from engine.ui.gui import Action, Gui, Scroll
from engine.ui.screen import Host, Page
from engine.ui.still import Still
from engine.ui.unit_card import life_told

ROW = 44


class ResultScreen(Page):
    heading = "Result"

    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host)
        self.battle = battle
        self.dealt, self.taken = damage_tally(battle.history)
        self.still, self.scroll = Still(), Scroll()

    def rematch(self) -> None:
        battle = self.battle.again()
        battle.autosave()
        self.host.fight(battle)

    def content(self, gui: Gui, area: FRect) -> None:
        state, size = self.battle.state, min(area.h, area.w - 600)
        outcome = state.outcome or Outcome(None, "")
        self.still.draw(gui, FRect(area.right - size, area.centery - size / 2, size, size), state)
        area = FRect(area.x, area.centery - size / 2, area.w - size - 32, size)
        words, colour = (
            outcome.verdict,
            theme.side_colour(state, outcome.winner),
        )
        gui.text(words, (area.x - 2, area.y + 30), 56, colour, "Bold", width=area.w)
        gui.text(outcome.reason, (area.x, area.y + 80), 16, width=area.w)
        scores = " · ".join(f"{side.name} {state.scores.get(side.name, 0)}" for side in state.sides)
        gui.text(
            f"{state.title} · round {state.turn.round} · Objectives: {scores}",
            (area.x, area.y + 106),
            14,
            theme.SOFT,
            width=area.w,
        )
        self._paint_units(gui, gui.card(FRect(area.x, area.y + 132, area.w, area.h - 196)))

        step = (area.w + 10) / 3
        buttons: tuple[tuple[str, Action], ...] = (
            ("Watch the replay", partial(self.host.watch, self.battle.history)),
            ("Rematch", self.rematch),
            ("Title screen", self.host.title),
        )
        for number, (label, action) in enumerate(buttons):
            rect = FRect(area.x + number * step, area.bottom - 48, step - 10, 48)
            gui.button(label, rect, action, None if number else theme.GOLD, size=15)

    def _paint_units(self, gui: Gui, area: FRect) -> None:
        state = self.battle.state
        units = [unit for side in state.sides for unit in state.force(side.name)]
        columns = (area.right - 220, area.right - 110, area.right)
        for x, label in zip(columns, ("DEALT", "TAKEN", "HEALTH LEFT"), strict=True):
            gui.text(label, (x, area.y + 10), 10.5, theme.SOFT, "SemiBold", "midright")
        area = FRect(area.x, area.y + 26, area.w, area.h - 26)
        self.scroll.watch(gui, "units", area, len(units) * ROW)
        with gui.clipped(area):
            for number, unit in enumerate(units):
                y = area.y + (number + 0.5) * ROW - self.scroll.offset
                paint_portrait(gui, state, unit, (area.x + 20, y + 1), 15)
                colour = theme.side_colour(state, unit.side)
                gui.text(unit.name, (area.x + 52, y), 15, colour, "SemiBold", width=area.w - 330)
                left = life_told(unit)
                for x, value in zip(columns, (self.dealt[unit.id], self.taken[unit.id], left), strict=True):
                    gui.text(str(value), (x, y), 15, theme.TEXT if unit.standing else theme.SOFT, anchor="midright")
