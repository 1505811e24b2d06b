"""Choosing a scenario, and who plays each side."""

from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.preview import plural
from engine.battle.record import HUMAN
from engine.battle.state import Side, State
from engine.bots.roster import BOTS
from engine.draw import theme
from engine.draw.tokens import paint_portrait
from engine.files.library import Library
from engine.files.scenarios import Scenario, load_scenario
from engine.play.battle import Battle, fresh_seed
from engine.ui.gui import Action, Gui, Scroll
from engine.ui.screen import Host, Page
from engine.ui.still import Still

PLAYERS = {HUMAN: "Person"} | {name: f"{name.title()} bot" for name in BOTS}
ROW = 46


class SetupScreen(Page):
    heading = "New battle"
    widest = 1400

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.library = Library()
        self.paths = self.library.paths("scenario")
        self.players: dict[str, str] = {}
        self.still, self.scenarios, self.forces = Still(), Scroll(), Scroll()
        self.pick(self.paths[0])

    def pick(self, path: Path) -> None:
        self.path, self.problem = path, ""
        self.scenario: Scenario | None = None
        try:
            self.scenario = load_scenario(path, self.library)
        except Complaint as complaint:
            self.problem = str(complaint)

    def start(self) -> None:
        if self.scenario:
            battle = Battle.new(self.scenario, fresh_seed(), self.players)
            battle.autosave()
            self.host.fight(battle)

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"return": self.start}

    def content(self, gui: Gui, area: FRect) -> None:
        left = FRect(area.x, area.y, 240, area.h)
        right = FRect(area.right - 400, area.y, 400, area.h)
        middle = FRect(left.right + 20, area.y, right.x - left.right - 40, area.h)
        self._paint_scenarios(gui, gui.card(left))
        if self.scenario is None:
            inside, y = gui.card(middle.union(right)), 40.0
            gui.text("This scenario cannot be played yet", (inside.x, inside.y + 14), 18, theme.ALARM, "Bold")
            for line in self.problem.splitlines()[:12]:
                y += gui.paragraph(line, (inside.x, inside.y + y), inside.w, 13, theme.TEXT) + 6
            return
        start, table = self.scenario.start, self.scenario.start.table
        gui.text(start.title, (middle.x, middle.y + 16), 26, weight="Bold", width=middle.w - 170)
        facts = f'{plural(start.last_round, "round")} · {table.width:g}" × {table.depth:g}"'
        gui.text(facts, (middle.right, middle.y + 19), 14, theme.SOFT, anchor="midright")
        y = 48 + gui.paragraph(self.scenario.about, (middle.x, middle.y + 38), middle.w, 14, theme.SOFT)
        self.still.draw(gui, FRect(middle.x, middle.y + y, middle.w, min(middle.w, middle.h - y)), start)

        inside = gui.card(right)
        gui.button(
            "Start battle · Enter",
            FRect(inside.x, inside.bottom - 46, inside.w, 46),
            self.start,
            theme.GOLD,
            name="Start",
            size=16,
        )
        inside.h -= 56
        self.forces.watch(gui, "forces", inside, sum(88 + ROW * len(start.force(side.name)) for side in start.sides))
        with gui.clipped(inside):
            y = inside.y - self.forces.offset
            for side in start.sides:
                y = self._paint_side(gui, FRect(inside.x, y, inside.w, 0), start, side)

    def _paint_scenarios(self, gui: Gui, area: FRect) -> None:
        gui.text("SCENARIO", (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold")
        area = FRect(area.x, area.y + 26, area.w, area.h - 26)
        self.scenarios.watch(gui, "scenarios", area, len(self.paths) * 50)
        with gui.clipped(area):
            for number, path in enumerate(self.paths):
                rect = FRect(area.x, area.y + number * 50 - self.scenarios.offset, area.w, 44)
                gui.choice(f"scenario {path.stem}", rect, partial(self.pick, path), path == self.path)
                gui.text(
                    self.library.name_of(path), (rect.x + 14, rect.centery), 15, weight="SemiBold", width=rect.w - 24
                )

    def _paint_side(self, gui: Gui, area: FRect, start: State, side: Side) -> float:
        colour, step = theme.side_colour(start, side.name), (area.w + 6) / len(PLAYERS)
        gui.text(side.name, (area.x, area.y + 12), 18, colour, "Bold", width=area.w / 2)
        gui.text(
            f"deploys in {side.zone}", (area.right, area.y + 13), 12, theme.SOFT, anchor="midright", width=area.w / 2
        )
        for number, (player, label) in enumerate(PLAYERS.items()):
            rect = FRect(area.x + number * step, area.y + 30, step - 6, 34)
            chosen = self.players.get(side.name, HUMAN) == player
            gui.choice(f"{side.name} {player}", rect, partial(self.players.update, {side.name: player}), chosen, colour)
            gui.text(label, rect.center, 13, theme.TEXT if chosen else theme.SOFT, "SemiBold", "center")
        y = area.y + 72
        for unit in start.force(side.name):
            paint_portrait(gui, start, unit, (area.x + 21, y + 25), 16)
            stats = "  ".join(f"{label[:1]}{value}" for label, value in unit.profile.stats)
            taken = gui.text(stats, (area.right, y + 15), 12, theme.SOFT, anchor="midright")
            gui.text(unit.name, (area.x + 52, y + 15), 14, weight="SemiBold", width=area.w - 60 - taken)
            gear = ", ".join(name for name, _ in unit.profile.gear)
            gui.text(gear, (area.x + 52, y + 33), 12, theme.SOFT, width=area.w - 52)
            y += ROW
        return y + 16
