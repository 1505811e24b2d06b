"""“Test this build”: how it does against the shipped units, as the battles come in."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from engine.battle.tally import Rate
from engine.battle.wording import listed, plural
from engine.draw import theme
from engine.play.trial import Trial
from engine.reports import charts
from engine.reports.lab import DEEDS, deeds
from engine.ui.column import Column
from engine.ui.gui import Gui
from engine.ui.hangar.testing import run_alone
from engine.ui.screen import Host, Page, TopButton
from engine.ui.shapes import paint_shapes

GAP, TOP_CARD = 12, 150


def verdict(rate: Rate) -> tuple[str, theme.Colour]:
    (low, high), (weak, strong) = rate.interval, charts.FAIR
    if low > strong or high < weak:
        return f"{'Stronger' if low > strong else 'Weaker'} than the shipped builds", theme.HARM
    if high - low > 0.2:
        return "Too few battles to say yet", theme.SOFT
    if weak <= rate.share <= strong:
        return "A fair match for the shipped builds", theme.GOOD
    return f"Perhaps a little {'strong' if rate.share > strong else 'weak'}; more battles would tell", theme.GOLD


class TrialScreen(Page):
    widest = 1400

    def __init__(self, host: Host, trial: Trial) -> None:
        super().__init__(host)
        self.trial, self.heading = trial, f"Test of {trial.name}"

    def commands(self) -> Iterator[TopButton]:
        trial = self.trial
        yield (
            TopButton("Stop", trial.stop)
            if trial.running
            else TopButton("More battles", partial(run_alone, self.host, trial), True)
        )

    def content(self, gui: Gui, area: FRect) -> None:
        trial, standings = self.trial, self.trial.standings
        self._paint_headline(gui, gui.card(area.move_to(h=TOP_CARD)))
        below = FRect(area.x, area.y + TOP_CARD + GAP, (area.w - GAP) / 2, area.h - TOP_CARD - GAP)
        self._paint_rates(gui, below, "Against", [(foe, standings.against[trial.name, foe]) for foe in standings.foes])
        right, tall = below.move(below.w + GAP, 0), 76 + charts.RATE_ROW * len(standings.maps)
        self._paint_rates(
            gui, right.move_to(h=tall), "On", [(each, standings.on_map[trial.name, each]) for each in standings.maps]
        )
        self._paint_deeds(gui, FRect(right.x, right.y + tall + GAP, right.w, right.h - tall - GAP))

    def _paint_headline(self, gui: Gui, area: FRect) -> None:
        trial, rate = self.trial, self.trial.rate
        (low, high), (words, colour) = rate.interval, verdict(rate)
        gui.text(f"{rate.share:.0%}" if rate.battles else "…", (area.x, area.y + 32), 54, colour, "Bold")
        gui.text("of its battles won", (area.x, area.y + 74), 13, theme.SOFT)
        column = Column(gui, FRect(area.x + 180, area.y, area.w - 180, area.h))
        column.line(words, 18, colour)
        known = f"The true rate is very likely from {low:.0%} to {high:.0%}. " * bool(rate.battles)
        column.note(
            known + (f"The last build of this name won {trial.before}." if trial.before else ""), theme.TEXT, 13.5
        )
        how = "Duels for the objectives, with the tactician bot on both sides. The pale band, 40% to 60%, is fair."
        column.note(
            trial.problem or listed((how, trial.league.unevenness()), " "), theme.ALARM if trial.problem else theme.SOFT
        )
        bar = FRect(area.x, area.bottom - 6, area.w, 6)
        gui.box(bar, theme.WELL, 3)
        gui.box(bar.move_to(w=max(6, bar.w * rate.battles / trial.total)), theme.SKY, 3)
        going = f"{rate.battles} of {trial.total} battles. It goes on if you go back."
        gui.text(
            going if trial.running else plural(rate.battles, "battle"), (column.area.x, bar.y - 14), 12.5, theme.SOFT
        )

    def _paint_rates(self, gui: Gui, rect: FRect, title: str, rates: Sequence[tuple[str, Rate]]) -> None:
        area = gui.card(rect)
        gui.text(
            f"Wins {title.lower()} each {'map' if title == 'On' else 'shipped build'}",
            (area.x, area.y + 6),
            14,
            weight="Bold",
        )
        row = min(44.0, (area.h - 26 - charts.AXIS) / len(rates))
        paint_shapes(gui, (area.x, area.y + 24), charts.rate_chart(rates, area.w, row))

    def _paint_deeds(self, gui: Gui, rect: FRect) -> None:
        area, trial = gui.card(rect), self.trial
        active = [name for name in trial.units if trial.tally.of_unit(name)["activations"]]
        rows = [
            ("In a battle, on average", *DEEDS),
            *(row for name in active for row in deeds(trial.tally, name, name)),
        ]
        for number, (label, *cells) in enumerate(rows[: int(area.h // 21)]):
            y, whole = area.y + 8 + 21 * number, not label.startswith(" ")
            ink, step = theme.TEXT if whole else theme.SOFT, min(70.0, area.w / 10)
            gui.text(label, (area.x, y), 13, ink, "Bold" if whole else "Regular", width=area.w - step * len(cells))
            for place, cell in enumerate(reversed(cells)):
                gui.text(cell, (area.right - step * place, y), 13, ink if number else theme.SOFT, anchor="midright")
