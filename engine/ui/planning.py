"""The choices that make a battle, kept in step with the files that they came from."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.battle.complaint import Complaint
from engine.board.table import Table
from engine.board.values import replace
from engine.files.forces import Force, caught_up
from engine.files.game import board_game
from engine.files.library import Library, same_file
from engine.files.lineups import Lineup, Scenario, Seat, Unplayable
from engine.files.maps.map_file import load_map
from engine.files.missions import load_mission
from engine.files.places import is_shipped, own_files, shipped
from engine.files.scenarios import load_lineup, salvaged_lineup
from engine.rules.skirmish.entrant import Entrant
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll


class Planning(Page):
    def __init__(self, host: Host, carried: Sequence[Seat], use_packs: bool, game: str) -> None:
        super().__init__(host)
        self.library = Library(use_packs)
        self.carried = bool(carried)
        """The sides come from another battle, so a scenario gives only its map and its mission."""
        self.scroll = Scroll()
        self.lineup: Lineup | None = None
        self.loaded: Lineup | None = None
        """As the scenario's file has it."""
        self.broken = ""
        """What is wrong with that file, if it is set up with gaps to fill."""
        self.scenario: Scenario | None = None
        self.show_game(game, tuple(carried))

    def show_game(self, game: str, seats: tuple[Seat, ...] = ()) -> None:
        """A map that was chosen stays."""
        lineup, loaded = self.lineup, self.loaded
        self.game, self.scroll.offset = game, 0
        self.look()
        self.pick(self.paths[0], seats)
        if lineup and loaded and self.lineup and lineup.map_path != loaded.map_path:
            self.move_to(lineup.table, lineup.map_path)

    def look(self) -> None:
        """The player's own scenarios follow the first one."""
        self.library.refresh()
        first = board_game(self.game).first_scenario
        found = self.library.of_game(self.game, "scenario")
        self.paths = sorted(found, key=lambda path: (path.stem != first or not is_shipped(path), is_shipped(path)))

    def pick(self, path: Path, seats: tuple[Seat, ...] = ()) -> None:
        seats = seats or (self.lineup.seats if self.carried and self.lineup else ())
        self.path, self.broken = path, ""
        try:
            lineup = self.loaded = load_lineup(path, self.library)
        except Complaint as complaint:
            if seats and self.lineup:
                raise
            self.lineup, self.loaded, self.scenario, self.problem = None, None, None, str(complaint)
            with suppress(Complaint):
                self._salvage()
        else:
            self.become(lineup.with_seats(seats) if seats else lineup)

    @property
    def pack_at_fault(self) -> bool:
        return any(self.problem.startswith(str(path)) for path in self.library.packs())

    def _salvage(self) -> None:
        """What the scenario still has is set up, so that the rest can be chosen again."""
        if not self.pack_at_fault:
            lineup = salvaged_lineup(self.path, self.library)
            try:
                lineup.staged(self.library)
            except Unplayable:
                self.loaded, self.broken = lineup, self.problem
                self.become(lineup)

    def watched(self) -> Iterable[Path]:
        return [*own_files(), self.path, *filter(None, [self.lineup.map_path if self.lineup else None])]

    def files_changed(self, changed: list[Path]) -> None:
        """What has been chosen here stays, unless it is the scenario itself that has changed."""
        self.look()
        lineup = self.lineup
        if not self.path.exists() or lineup is None:
            self.pick(self.path if self.path.exists() else self.paths[0])
        elif lineup is self.loaded or (
            self.path in changed and salvaged_lineup(self.path, self.library) != self.loaded
        ):
            self.pick(self.path)
        else:
            seats = tuple(replace(seat, force=caught_up(seat.force, changed, self.library)) for seat in lineup.seats)
            self.become(replace(lineup, seats=seats))
            if lineup.map_path in changed and lineup.map_path:
                self.use_map(lineup.map_path)

    def now(self) -> Lineup:
        if self.lineup is None:
            raise Complaint(self.problem)
        return self.lineup

    def use_map(self, path: Path) -> None:
        table, lineup = load_map(path), self.now()
        zoned = all(seat.zone for seat in lineup.seats)
        if table != lineup.table or not (zoned and lineup.map_path and same_file(path, lineup.map_path)):
            self.move_to(table, path)

    def move_to(self, table: Table, path: Path | None) -> None:
        lineup, told = self.now().changed(table=table, map_path=path), []
        scores = lineup.briefing.mission.scores
        if (scores.hold or scores.hack) and not table.objectives:
            briefing = load_mission(shipped("maps", "missions", "last-stand.yaml"), self.library)
            lineup = lineup.changed(briefing=briefing, rounds=briefing.mission.rounds)
            told.append(f"{table.name} has no objectives, so the mission is now {briefing.mission.name}.")
        riders = (board_game(self.game).rider(pair.sheet) for seat in lineup.seats for pair in seat.force.pairs)
        if table.scale == "pilot" and any(riders):
            told.append("It is at Pilot scale, so the Pilots fight on foot and their Jern wait outside.")
        self.become(lineup)
        if told:
            self.host.say("\n".join(told))

    def use_force(self, force: Force) -> None:
        """For the first side."""
        self.become(self.now().with_seat(0, force=force))

    def use_unit(self, entrant: Entrant[Any]) -> None:
        """One against one."""
        other = self.now().seats[1].force
        self.become(self.now().with_seat(1, force=Force(other.pairs[:1])))
        self.use_force(Force((entrant,)))

    def switch_packs(self) -> None:
        library = Library(not self.library.use_packs)
        lineup = self.lineup and self.lineup.under(library)
        self.library = library
        if lineup:
            self.become(lineup)
        else:
            self.pick(self.path)

    def become(self, lineup: Lineup) -> None:
        self.lineup, self.scenario, self.problem = lineup, None, ""
        try:
            self.scenario = lineup.staged(self.library)
        except Complaint as complaint:
            self.problem = str(complaint)
