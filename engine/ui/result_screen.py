"""Who won, and what each unit did."""

from functools import partial

from pygame import FRect

from engine.battle.state import Outcome
from engine.draw import theme
from engine.draw.emblems import paint_emblem
from engine.draw.tokens import paint_portrait
from engine.files.carrying import library_for, save_survivors
from engine.files.forces import Force, load_force
from engine.files.lineups import Seat
from engine.play.battle import Battle
from engine.reports.after_action import AfterAction
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll
from engine.ui.still import Still
from engine.ui.unit_card import life_told

ROW = 44


class ResultScreen(Page):
    heading = "Result"

    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host)
        self.battle = battle
        self.report = AfterAction(battle.history, None)
        self.still, self.scroll = Still(), Scroll()

    def rematch(self) -> None:
        self.host.begin(self.battle.again())

    def carry_on(self) -> None:
        """Each force is saved, so that it can be taken up on another evening too."""
        battle, library, seats = self.battle, library_for(self.battle.setup), []
        teams = [team for team, sides in battle.state.teams().items() if sides[1:]]
        for side in battle.state.sides:
            path = save_survivors(battle.header.rules, battle.setup, battle.state, side.name)
            team = "abcd"[teams.index(side.team)] if side.team in teams else ""
            bot = battle.players[side.name] if battle.is_bot(side.name) else ""
            seats.append(Seat(side.name, "", load_force(path, library) if path else Force(()), team, bot))
        self.host.set_up(seats, library.use_packs, battle.header.rules)
        self.host.say("Each force is saved with its damage. Click one to repair or reinforce it.")

    def content(self, gui: Gui, area: FRect) -> None:
        state, size = self.battle.state, min(area.h, area.w - 600)
        outcome = state.outcome or Outcome(None, "")
        self.still.draw(gui, FRect(area.right - size, area.centery - size / 2, size, size), state)
        area = FRect(area.x, area.centery - size / 2, area.w - size - 32, size)
        words, colour = outcome.verdict, theme.side_colour(state, outcome.winner)
        gui.text(
            words,
            (area.x - 2, area.y + 30),
            min(56, 54 * area.w / gui.measure(words, 56, "Bold")),
            colour,
            "Bold",
            width=area.w,
        )
        gui.text(outcome.reason, (area.x, area.y + 80), 16, width=area.w)
        gui.text(
            f"{state.title} · round {state.turn.round} · {state.score_told()}",
            (area.x, area.y + 106),
            14,
            theme.SOFT,
            width=area.w,
        )
        self._paint_units(gui, gui.card(FRect(area.x, area.y + 132, area.w, area.h - 250)))

        step, y = (area.w + 10) / 3, area.bottom - 104
        report = partial(self.host.report, self.battle.so_far())
        gui.button("After-action report", FRect(area.x, y, step - 10, 46), report, name="Report", size=15)
        wide, errand = FRect(area.x + step, y, area.w - step, 46), self.battle.setup.errand
        if errand:
            gui.button("Back to the story", wide, partial(self.host.back_to_story, errand), theme.GOLD, size=15)
        else:
            gui.button(
                "Next battle, with what is left of these forces", wide, self.carry_on, name="Next battle", size=15
            )
        buttons: tuple[tuple[str, Action], ...] = (
            ("Watch the replay", partial(self.host.watch, self.battle.so_far())),
            ("Rematch", self.rematch),
            ("Title screen", self.host.title),
        )
        for number, (label, action) in enumerate(buttons):
            rect = FRect(area.x + number * step, area.bottom - 48, step - 10, 48)
            gui.button(label, rect, action, None if number or errand else theme.GOLD, size=15)

    def _paint_units(self, gui: Gui, area: FRect) -> None:
        state = self.battle.state
        units = [unit for side in state.sides for unit in state.force(side.name)]
        columns = (area.right - 230, area.right - 140, area.right)
        for x, label in zip(
            columns, ("DEALT", "TAKEN", f"{units[0].profile.gauges[0].label.upper()} LEFT"), strict=True
        ):
            gui.text(label, (x, area.y + 10), 10.5, theme.SOFT, "SemiBold", "midright")
        area = FRect(area.x, area.y + 26, area.w, area.h - 26)
        row = min(ROW, max(24, area.h / len(units) - 0.01))
        self.scroll.watch(gui, "units", area, len(units) * row)
        with gui.clipped(area):
            for number, unit in enumerate(units):
                y = area.y + (number + 0.5) * row - self.scroll.offset
                paint_portrait(gui, state, unit, (area.x + 20, y + 1), row / 3)
                colour = theme.side_colour(state, unit.side)
                paint_emblem(gui, state, unit.side, (area.x + 48, y))
                gui.text(unit.name, (area.x + 58, y), 15, colour, "SemiBold", width=area.w - 336)
                left = life_told(unit)
                for x, value in zip(
                    columns, (self.report.dealt[unit.id].total(), self.report.taken[unit.id], left), strict=True
                ):
                    gui.text(str(value), (x, y), 15, theme.TEXT if unit.standing else theme.SOFT, anchor="midright")
