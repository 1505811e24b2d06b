"""Standing orders: which reactions each unit asks about, and which it makes by itself."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from engine.battle.advice import Habit
from engine.battle.commands import Command
from engine.battle.fog import view_of
from engine.draw import theme
from engine.draw.tokens import paint_portrait
from engine.play.battle import Battle
from engine.ui.explain import rules_for
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll

ROW, CHOICE = 46, 84


class HabitsScreen(Page):
    heading = "Standing orders"
    widest = 1040

    def __init__(self, host: Host, battle: Battle, viewer: str | None, give: Callable[[Command], None]) -> None:
        super().__init__(host)
        self.battle, self.viewer, self.give, self.scroll = battle, viewer, give, Scroll()
        self.rule = "".join(rule.text for rule in rules_for(["Reactions"], battle.rules.summary()))
        self.habits = self._habits()

    def _habits(self) -> Sequence[Habit]:
        state = self.battle.state
        known = view_of(view_of(state, self.viewer), state.team_to_play)
        return self.battle.rules.habits(known)

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"o": self.host.back}

    def set_all(self, habits: Sequence[Habit], option: str) -> None:
        for habit in habits:
            if habit.now != option:
                self.give(dict(habit.options)[option])
        self.habits = self._habits()

    def content(self, gui: Gui, area: FRect) -> None:
        state, area = self.battle.state, gui.card(area)
        top = 12 + gui.paragraph(f"House rule. {self.rule}", area.topleft, area.w, 13.5, theme.SOFT)
        area = FRect(area.x, area.y + top, area.w, area.h - top)
        people = [side.name for side in state.sides if not self.battle.is_bot(side.name)]
        by_side = {
            side: own for side in people if (own := [h for h in self.habits if state.units[h.unit].side == side])
        }
        self.scroll.watch(gui, "habits", area, sum(ROW * (len(own) + 1) + 10 for own in by_side.values()))
        y = area.y - self.scroll.offset
        with gui.clipped(area):
            for side, own in by_side.items():
                colour = theme.side_colour(state, side)
                gui.text(f"{side}: every unit", (area.x, y + ROW / 2), 17, colour, "Bold", width=area.w / 2)
                self._paint_options(gui, FRect(area.x, y, area.w, ROW), side, own, colour)
                for habit in own:
                    y += ROW
                    if area.y - ROW < y < area.bottom:
                        paint_portrait(gui, state, state.units[habit.unit], (area.x + 20, y + ROW / 2), 14)
                        name, width = f"{habit.unit} · {habit.reaction}", area.w - 60 - CHOICE * len(habit.options)
                        gui.text(name, (area.x + 50, y + 14), 14, weight="SemiBold", width=width)
                        gui.text(habit.detail, (area.x + 50, y + 32), 12, theme.SOFT, width=width)
                        self._paint_options(gui, FRect(area.x, y, area.w, ROW), name, [habit], colour)
                y += ROW + 10

    def _paint_options(self, gui: Gui, row: FRect, name: str, habits: Sequence[Habit], colour: theme.Colour) -> None:
        options = [option for option, _ in habits[0].options]
        for number, option in enumerate(options):
            rect = FRect(row.right - CHOICE * (len(options) - number) + 4, row.y + 6, CHOICE - 4, ROW - 12)
            chosen = all(habit.now == option for habit in habits)
            gui.pill(f"{name} {option}", option, rect, partial(self.set_all, habits, option), chosen, colour)
