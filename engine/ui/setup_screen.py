"""Setting a battle up: a scenario to start from, then any map, mission, sides, teams and forces."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.wording import capitalised, plural
from engine.board.values import replace
from engine.draw import theme
from engine.files.game import BOARD_GAMES, board_game
from engine.files.library import Library
from engine.files.lineups import Lineup, Seat
from engine.files.missions import load_mission
from engine.files.places import is_shipped
from engine.files.saving import Keys
from engine.play.battle import Battle
from engine.play.driver import fresh_seed
from engine.ui.deleting import offer_delete
from engine.ui.dialog import Asking
from engine.ui.explain import rules_for
from engine.ui.gui import Action, Gui
from engine.ui.hangar.force_screen import replacing
from engine.ui.help_screen import HelpScreen
from engine.ui.picker_screen import Pick, PickerScreen
from engine.ui.planning import Planning
from engine.ui.screen import Host, TopButton
from engine.ui.sides_panel import SidesPanel
from engine.ui.still import Still

ROW = 44
HOW = (
    ("Start from a scenario", "Click one on the left"),
    ("Another map or mission", "The two buttons over the map"),
    ("Change a side's units", "The button beside its name"),
    ("Play against the laptop", "Tactician bot is the strongest"),
    ("Three or four sides", "Add a side, and give it a team"),
    ("Roll your own dice", "Real dice; you type what they show"),
    ("Keep it for another evening", "Save scenario"),
)


class SetupScreen(Planning):
    heading = "New battle"
    widest = 1400

    def __init__(self, host: Host, carried: Sequence[Seat], use_packs: bool, game: str) -> None:
        super().__init__(host, carried, use_packs, game)
        self.still, self.sides, self.real_dice = Still(), SidesPanel(self), False
        self.drawn: Keys | None = None
        """The last random map."""

    def random_map(self) -> None:
        from engine.files.maps.editing import Plan
        from engine.files.maps.generator import LARGEST_SEED, generated

        self.drawn = generated(1 + fresh_seed() % LARGEST_SEED, "pilot" if self.game == "jags" else "jern")
        self.move_to(Plan(self.drawn).table, None)

    def save(self) -> None:
        from engine.files.filing import save_scenario

        def submit(name: str) -> None:
            path = save_scenario(self.now(), name, self.library, self.drawn, self.path)
            self.look()
            self.pick(path)
            self.host.say(f"{self.library.name_of(path)} is saved, and is listed on the left.\n{path}")

        if self.scenario is None:
            raise Complaint(self.problem)
        lineup = self.now()
        same = not is_shipped(self.path) and (self.broken or (self.loaded and self.loaded.map_path == lineup.map_path))
        name = self.library.name_of(self.path) if same else lineup.title
        self.host.push(
            Asking(self.host, "Name this scenario", name, submit, replacing("scenario", self.library, self.path))
        )

    def commands(self) -> Iterator[TopButton]:
        if not is_shipped(path := self.path):
            yield TopButton(
                "Delete scenario", lambda: offer_delete(self.host, path, self.library, partial(self.files_changed, []))
            )
        yield TopButton("Help F1", self.show_help, name="Help")
        yield TopButton("Random map", self.random_map)
        yield TopButton("Save scenario", self.save, dimmed=self.scenario is None)

    def start(self) -> None:
        if self.scenario is None:
            raise Complaint(self.problem)
        battle = Battle.new(self.scenario, fresh_seed(), {})
        battle.seat(replace(battle.seating, typed=tuple(side for side in battle.players if self.real_dice)))
        self.host.begin(battle)

    def choose_map(self, lineup: Lineup) -> None:
        from engine.ui.editor.maps_screen import MapsScreen

        self.host.push(MapsScreen(self.host, self.use_map, lineup.table.name))

    def choose_mission(self, lineup: Lineup) -> None:
        def load(path: Path) -> Pick:
            briefing = load_mission(path, self.library)
            mission, picture = briefing.mission, None
            facts = f"{plural(mission.rounds, 'round')} · house rule"
            changed = lineup.changed(briefing=briefing, rounds=mission.rounds)
            try:
                picture = changed.staged(self.library).start
            except Complaint as complaint:
                facts = str(complaint).splitlines()[0]
            return Pick(mission.name, facts, mission.about, partial(self.become, changed), picture)

        now = lineup.briefing.mission.name
        self.host.push(PickerScreen(self.host, "Choose a mission", self.library, "mission", load, now))

    def show_help(self) -> None:
        rules = [*board_game(self.game).building_rules(self.library)]
        rules += Battle.new(self.scenario, 0, {}).rules.summary() if self.scenario else ()
        chosen = rules_for(("mission", "Matched play", "Darkness", "Hidden units"), rules)
        self.host.push(HelpScreen(self.host, chosen, HOW))

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"return": self.start, "f1": self.show_help}

    def content(self, gui: Gui, area: FRect) -> None:
        left = FRect(area.x, area.y, 220, area.h)
        right = FRect(area.right - 420, area.y, 420, area.h)
        middle = FRect(left.right + 20, area.y, right.x - left.right - 40, area.h)
        self._paint_scenarios(gui, gui.card(left))
        if self.lineup is None:
            self._paint_problem(gui, middle.union(right), self._blame())
            return
        self._paint_choices(gui, middle, self.lineup)
        inside = gui.card(right)
        button = FRect(inside.x, inside.bottom - 46, inside.w, 46)
        ready = self.scenario is not None
        gui.button("Start battle · Enter", button, self.start, theme.GOLD if ready else None, not ready, "Start", 16)
        self.sides.paint(gui, FRect(inside.topleft, (inside.w, inside.h - 56)), self.lineup)

    def _blame(self) -> str:
        if self.pack_at_fault:
            return "Mend this pack, or turn packs off at the lower left"
        return "This scenario cannot be played yet"

    def _paint_problem(self, gui: Gui, rect: FRect, title: str) -> None:
        inside, y = gui.card(rect), 40.0
        gui.text(title, (inside.x, inside.y + 14), 18, theme.ALARM, "Bold")
        with gui.clipped(inside):
            for line in self.problem.splitlines()[:12]:
                y += gui.paragraph(capitalised(line), (inside.x, inside.y + y), inside.w, 13, theme.TEXT) + 6
            advice = "Choose what is missing, and Save scenario keeps the change. What is wrong with its files:"
            for line in (advice, *self.broken.splitlines()[:6]) if self.broken else ():
                y += gui.paragraph(line, (inside.x, inside.y + y + 12), inside.w, 12, theme.SOFT) + 6

    def _paint_choices(self, gui: Gui, area: FRect, lineup: Lineup) -> None:
        mission, half = lineup.briefing.mission, (area.w - 8) / 2
        gui.text(lineup.title, (area.x, area.y + 14), 24, weight="Bold", width=area.w)
        for name, value, x, act in (
            ("Map", lineup.table.name, area.x, self.choose_map),
            ("Mission", mission.name, area.right - half, self.choose_mission),
        ):
            gui.button(f"{name}: {value}  ›", FRect(x, area.y + 38, half, 36), partial(act, lineup), name=name)
        words = f"{lineup.about} {mission.about}".strip()
        top = area.y + 88 + gui.paragraph(words, (area.x, area.y + 82), area.w, 13, theme.SOFT)
        if mission.scores.hold and not lineup.table.objectives and self.scenario:
            words = f"{lineup.table.name} has no objectives to hold. Add some to the map, or choose another mission."
            top += gui.paragraph(words, (area.x, top - 4), area.w, 13, theme.GOLD) + 2

        y = area.bottom - 30
        for label, x, by in (("−", 0, -1), ("+", 120, 1)):
            change = partial(self.become, replace(lineup, rounds=min(100, max(1, lineup.rounds + by))))
            gui.button(label, FRect(area.x + x, y, 32, 30), change, name=f"rounds {label}")
        gui.text(plural(lineup.rounds, "round"), (area.x + 76, y + 15), 14, anchor="center")
        switch = board_game(self.game).switch(lineup)
        gui.pill(
            "Switch", switch.label, FRect(area.right - 240, y, 240, 30), partial(self.become, switch.flipped), switch.on
        )
        y -= 36
        hide = partial(self.become, replace(lineup, hidden=not lineup.hidden))
        for name, x, click, on in (
            ("Hidden units", area.x, hide, lineup.hidden),
            ("Real dice", area.right - half, partial(setattr, self, "real_dice", not self.real_dice), self.real_dice),
        ):
            gui.pill(name, f"{name}: {'on' if on else 'off'}", FRect(x, y, half, 30), click, on)
        picture = FRect(area.x, top, area.w, y - 10 - top)
        if self.scenario:
            self.still.draw(gui, picture, self.scenario.start)
        else:
            self._paint_problem(gui, picture, "This cannot be played yet")

    def _paint_scenarios(self, gui: Gui, area: FRect) -> None:
        if not self.carried:
            step = (area.w + 6) / len(BOARD_GAMES)
            for number, (game, title) in enumerate(BOARD_GAMES.items()):
                rect = FRect(area.x + number * step, area.y + 2, step - 6, 34)
                gui.pill(title, title, rect, partial(self.show_game, game), game == self.game, theme.GOLD)
            area = FRect(area.x, area.y + 48, area.w, area.h - 48)
        gui.text(
            "NEXT MAP AND MISSION" if self.carried else "START FROM", (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold"
        )
        packs = Library().packs()
        if packs:
            on, rect = self.library.use_packs, FRect(area.x, area.bottom - 50, area.w, 50)
            gui.choice("Packs", rect, self.switch_packs, on, theme.GOLD)
            gui.text(f"Your rules packs: {'on' if on else 'off'}", (rect.x + 10, rect.y + 16), 13, weight="SemiBold")
            gui.text(
                ", ".join(map(self.library.name_of, packs)),
                (rect.x + 10, rect.y + 35),
                12,
                theme.SOFT,
                width=rect.w - 16,
            )
        area = FRect(area.x, area.y + 26, area.w, area.h - 26 - 58 * bool(packs))
        with self.scroll.rows(gui, "scenarios", area, len(self.paths), ROW, 5) as shown:
            for number, rect in shown:
                path = self.paths[number]
                name = self.library.name_of(path)
                chosen = path == self.path and (self.lineup is None or self.lineup.title == name)
                gui.choice(f"scenario {path.stem}", rect, partial(self.pick, path), chosen)
                gui.text(name, (rect.x + 12, rect.centery), 14, weight="SemiBold", width=rect.w - 20)
