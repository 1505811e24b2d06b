"""Setting a battle up: a scenario to start from, then any map, mission, sides, teams and forces."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.preview import plural
from engine.board.table import Table
from engine.board.values import replace
from engine.draw import theme
from engine.files.forces import Force, caught_up
from engine.files.game import GAMES, game_named
from engine.files.library import Library, same_file
from engine.files.lineups import Lineup, Scenario, Seat
from engine.files.maps.map_file import load_map
from engine.files.missions import load_mission
from engine.files.places import is_shipped, own_files, shipped
from engine.files.saving import Keys
from engine.files.scenarios import load_lineup
from engine.play.battle import Battle, fresh_seed
from engine.rules.skirmish.entrant import Entrant
from engine.ui.deleting import offer_delete
from engine.ui.dialog import Asking
from engine.ui.gui import Action, Gui, Scroll
from engine.ui.hangar.force_screen import replacing
from engine.ui.picker_screen import Pick, PickerScreen
from engine.ui.screen import Host, Page, TopButton
from engine.ui.sides_panel import SidesPanel
from engine.ui.still import Still

ROW = 44


class SetupScreen(Page):
    heading = "New battle"
    widest = 1400

    def __init__(self, host: Host, carried: Sequence[Seat], use_packs: bool, game: str) -> None:
        super().__init__(host)
        self.library = Library(use_packs)
        self.carried = bool(carried)
        """The sides come from another battle, so a scenario gives only its map and its mission."""
        self.still, self.scroll, self.sides = Still(), Scroll(), SidesPanel(self)
        self.real_dice = False
        self.lineup: Lineup | None = None
        self.loaded: Lineup | None = None
        """As the scenario's file has it."""
        self.drawn: Keys | None = None
        """The last random map."""
        self.scenario: Scenario | None = None
        self.show_game(game, tuple(carried))

    def show_game(self, game: str, seats: tuple[Seat, ...] = ()) -> None:
        """A map that was chosen stays."""
        lineup, loaded = self.lineup, self.loaded
        self.game, self.scroll.offset = game, 0
        self._look()
        self.pick(self.paths[0], seats)
        if lineup and loaded and self.lineup and lineup.map_path != loaded.map_path:
            self._move_to(lineup.table, lineup.map_path)

    def _look(self) -> None:
        """The player's own scenarios follow the first one."""
        self.library.refresh()
        first = game_named(self.game).first_scenario
        found = self.library.of_game(self.game, "scenario")
        self.paths = sorted(found, key=lambda path: (path.stem != first or not is_shipped(path), is_shipped(path)))

    def pick(self, path: Path, seats: tuple[Seat, ...] = ()) -> None:
        seats = seats or (self.lineup.seats if self.carried and self.lineup else ())
        self.path = path
        try:
            lineup = self.loaded = load_lineup(path, self.library)
        except Complaint as complaint:
            if seats and self.lineup:
                raise
            self.lineup, self.loaded, self.scenario, self.problem = None, None, None, str(complaint)
        else:
            self.become(lineup.with_seats(seats) if seats else lineup)

    def watched(self) -> Iterable[Path]:
        return [*own_files(), self.path, *filter(None, [self.lineup.map_path if self.lineup else None])]

    def files_changed(self, changed: list[Path]) -> None:
        """What has been chosen here stays, unless it is the scenario itself that has changed."""
        self._look()
        lineup = self.lineup
        if not self.path.exists() or lineup is None:
            self.pick(self.path if self.path.exists() else self.paths[0])
        elif lineup is self.loaded or (self.path in changed and load_lineup(self.path, self.library) != self.loaded):
            self.pick(self.path)
        else:
            seats = tuple(replace(seat, force=caught_up(seat.force, changed, self.library)) for seat in lineup.seats)
            self.become(replace(lineup, seats=seats))
            if lineup.map_path in changed and lineup.map_path:
                self.use_map(lineup.map_path)

    def _now(self) -> Lineup:
        if self.lineup is None:
            raise Complaint(self.problem)
        return self.lineup

    def use_map(self, path: Path) -> None:
        table, lineup = load_map(path), self._now()
        if table != lineup.table or not (lineup.map_path and same_file(path, lineup.map_path)):
            self._move_to(table, path)

    def _move_to(self, table: Table, path: Path | None) -> None:
        lineup, told = self._now().changed(table=table, map_path=path), []
        scores = lineup.briefing.mission.scores
        if (scores.hold or scores.hack) and not table.objectives:
            briefing = load_mission(shipped("maps", "missions", "last-stand.yaml"), self.library)
            lineup = lineup.changed(briefing=briefing, rounds=briefing.mission.rounds)
            told.append(f"{table.name} has no objectives, so the mission is now {briefing.mission.name}.")
        riders = (game_named(self.game).rider(pair.sheet) for seat in lineup.seats for pair in seat.force.pairs)
        if table.scale == "pilot" and any(riders):
            told.append("It is at Pilot scale, so the Pilots fight on foot and their Jern wait outside.")
        self.become(lineup)
        if told:
            self.host.say("\n".join(told))

    def random_map(self) -> None:
        from engine.files.maps.editing import Plan
        from engine.files.maps.generator import LARGEST_SEED, generated

        self.drawn = generated(1 + fresh_seed() % LARGEST_SEED, "pilot" if self.game == "jags" else "jern")
        self._move_to(Plan(self.drawn).table, None)

    def use_force(self, force: Force) -> None:
        """For the first side."""
        self.become(self._now().with_seat(0, force=force))

    def use_unit(self, entrant: Entrant[Any]) -> None:
        """One against one."""
        other = self._now().seats[1].force
        self.become(self._now().with_seat(1, force=Force(other.pairs[:1])))
        self.use_force(Force((entrant,)))

    def save(self) -> None:
        from engine.files.filing import save_scenario

        def submit(name: str) -> None:
            path = save_scenario(self._now(), name, self.library, self.drawn, self.path)
            self._look()
            self.pick(path)
            self.host.say(f"{self.library.name_of(path)} is saved, and is listed on the left.\n{path}")

        if self.scenario is None:
            raise Complaint(self.problem)
        lineup = self._now()
        same = not is_shipped(self.path) and self.loaded and self.loaded.map_path == lineup.map_path
        name = self.library.name_of(self.path) if same else lineup.title
        self.host.push(
            Asking(self.host, "Name this scenario", name, submit, replacing("scenario", self.library, self.path))
        )

    def commands(self) -> Iterator[TopButton]:
        if not is_shipped(path := self.path):
            yield TopButton(
                "Delete scenario", lambda: offer_delete(self.host, path, self.library, partial(self.files_changed, []))
            )
        yield TopButton("Random map", self.random_map)
        yield TopButton("Save scenario", self.save, dimmed=self.scenario is None)

    def become(self, lineup: Lineup) -> None:
        self.lineup, self.scenario, self.problem = lineup, None, ""
        try:
            self.scenario = lineup.staged(self.library)
        except Complaint as complaint:
            self.problem = str(complaint)

    def start(self) -> None:
        if self.scenario is None:
            raise Complaint(self.problem)
        battle = Battle.new(self.scenario, fresh_seed(), {})
        battle.seat(replace(battle.seating, typed=tuple(side for side in battle.players if self.real_dice)))
        self.host.begin(battle)

    def switch_packs(self) -> None:
        library = Library(not self.library.use_packs)
        lineup = self.lineup and self.lineup.under(library)
        self.library = library
        if lineup:
            self.become(lineup)
        else:
            self.pick(self.path)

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

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"return": self.start}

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
        in_pack = any(self.problem.startswith(str(path)) for path in self.library.packs())
        return (
            "Mend this pack, or turn packs off at the lower left" if in_pack else "This scenario cannot be played yet"
        )

    def _paint_problem(self, gui: Gui, rect: FRect, title: str) -> None:
        inside, y = gui.card(rect), 40.0
        gui.text(title, (inside.x, inside.y + 14), 18, theme.ALARM, "Bold")
        with gui.clipped(inside):
            for line in self.problem.splitlines()[:12]:
                y += gui.paragraph(line[:1].upper() + line[1:], (inside.x, inside.y + y), inside.w, 13, theme.TEXT) + 6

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

        y = area.bottom - 30
        for label, x, by in (("−", 0, -1), ("+", 120, 1)):
            change = partial(self.become, replace(lineup, rounds=min(100, max(1, lineup.rounds + by))))
            gui.button(label, FRect(area.x + x, y, 32, 30), change, name=f"rounds {label}")
        gui.text(plural(lineup.rounds, "round"), (area.x + 76, y + 15), 14, anchor="center")
        switch = game_named(self.game).switch(lineup)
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
            step = (area.w + 6) / len(GAMES)
            for number, (game, title) in enumerate(GAMES.items()):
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
        self.scroll.watch(gui, "scenarios", area, len(self.paths) * ROW)
        with gui.clipped(area):
            for number in self.scroll.rows(area, ROW, len(self.paths)):
                path = self.paths[number]
                rect = FRect(area.x, area.y + number * ROW - self.scroll.offset, area.w, ROW - 5)
                name = self.library.name_of(path)
                chosen = path == self.path and (self.lineup is None or self.lineup.title == name)
                gui.choice(f"scenario {path.stem}", rect, partial(self.pick, path), chosen)
                gui.text(name, (rect.x + 12, rect.centery), 14, weight="SemiBold", width=rect.w - 20)
