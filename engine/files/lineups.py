"""A battle as it is being set up, from a scenario file or in the window, and its staging."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.battle import album
from engine.battle.advice import Lesson
from engine.battle.commands import Refusal
from engine.battle.complaint import Complaint
from engine.battle.state import Side, State
from engine.board.geometry import inches
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.table import Base, Table
from engine.board.values import Value, replace
from engine.files.forces import Force, strangers
from engine.files.game import board_game, board_game_of
from engine.files.library import Library
from engine.files.missions import Briefing
from engine.rules.forms import Flaw
from engine.rules.skirmish.entrant import Built, Entrant
from engine.rules.skirmish.mission import Mission
from engine.rules.skirmish.muster import Misfit

SIDE_NAMES = ("Blue", "Orange", "Green", "Pink")
MOST_SIDES = 4


class Seat(Value, frozen=True):
    name: str
    zone: str
    force: Force
    team: str = ""
    """Any label; a side with none is on its own."""
    bot: str = ""

    def gaps(self, table: Table) -> Iterator[str]:
        if not self.zone:
            yield f"{self.name} has no zone on {table.name}; choose the map again" if table.zones else "choose a map"
        if not self.force.size:
            yield f"{self.name} has no units"
        for each in self.force.absent:
            yield f"{self.name}'s {each.name} cannot fight: {each.cause}"

    def with_each(self, change: Callable[[Entrant[Any]], Entrant[Any]]) -> "Seat":
        return replace(self, force=replace(self.force, pairs=tuple(map(change, self.force.pairs))))


class Scenario(Value, frozen=True):
    about: str
    rules: str
    start: State
    rulebook: Mapping[str, Any]
    bots: Mapping[str, str]
    lessons: tuple[Lesson, ...] = ()
    pictures: tuple[bytes, ...] = ()


class Unplayable(Complaint):
    def __init__(self, flaws: Sequence[Flaw]) -> None:
        super().__init__("\n".join(dict.fromkeys(flaw.cause for flaw in flaws)))
        self.flaws = flaws


class Lineup(Value, frozen=True):
    title: str
    about: str
    table: Table
    briefing: Briefing
    seats: tuple[Seat, ...]
    rounds: int
    matched: bool = False
    lessons: tuple[Lesson, ...] = ()
    game: str = "jern"
    hidden: bool = False
    """Each side's units start unknown to the other teams."""
    map_path: Path | None = None
    """None for a map that is in no file."""

    @property
    def mission(self) -> Mission:
        return self.briefing.mission.model_copy(update={"rounds": self.rounds})

    def changed(self, **changes: Any) -> "Lineup":
        """No longer the scenario that it came from, so it drops that one's name, places and lessons."""
        lineup = replace(self, **changes)
        zones = [zone.name for zone in lineup.table.zones]
        if lineup.table is self.table and len(lineup.seats) == len(self.seats):
            zones = [seat.zone for seat in lineup.seats]
        elif len(zones) < len(lineup.seats):
            raise Complaint(f"{lineup.table.name} has zones for {len(zones)} sides, not {len(lineup.seats)}")
        elif len(lineup.seats) > 2:
            zones = zones[-4:]
        zoned = (replace(seat, zone=zone) for seat, zone in zip(lineup.seats, zones, strict=False))
        seats = tuple(seat.with_each(lambda pair: replace(pair, at=None)) for seat in zoned)
        title = f"{lineup.table.name}: {lineup.briefing.mission.name}"
        return replace(lineup, title=title, about="", seats=seats, lessons=())

    def under(self, library: Library) -> "Lineup":
        """With every sheet built again, for that library's packs."""
        prize = self.briefing.prize

        def again(sheet: Built) -> Any:
            return board_game_of(sheet).rebuilt(sheet, library)

        seats = tuple(seat.with_each(lambda pair: replace(pair, sheet=again(pair.sheet))) for seat in self.seats)
        return replace(self, seats=seats, briefing=self.briefing._replace(prize=prize and again(prize)))

    def with_seats(self, seats: tuple[Seat, ...]) -> "Lineup":
        return replace(self, seats=()).changed(seats=seats)

    def with_seat(self, index: int, **changes: Any) -> "Lineup":
        seats = tuple(replace(seat, **changes) if number == index else seat for number, seat in enumerate(self.seats))
        return self.changed(seats=seats) if "force" in changes else replace(self, seats=seats)

    def with_another_side(self, force: Force) -> "Lineup":
        name = next(name for name in SIDE_NAMES if name.lower() not in (seat.name.lower() for seat in self.seats))
        return self.changed(seats=(*self.seats, Seat(name, "", force)))

    def without_side(self, index: int) -> "Lineup":
        seats = self.seats[:index] + self.seats[index + 1 :]
        return self.changed(seats=tuple(replace(seat, team="") for seat in seats) if len(seats) == 2 else seats)

    def _teams(self) -> list[str]:
        named = list(dict.fromkeys(seat.team for seat in self.seats if seat.team))
        return ["", *sorted([*named, *(label for label in "ab" if label not in named)][: max(2, len(named))])]

    def team_told(self, index: int) -> str:
        team = self.seats[index].team
        return f"Team {team.title()}" if team else "No team"

    def next_team(self, index: int) -> str:
        teams = self._teams()
        return teams[(teams.index(self.seats[index].team) + 1) % len(teams)]

    def sides(self) -> list[Side]:
        first = {seat.team: seat.name for seat in reversed(self.seats) if seat.team}
        return [Side(seat.name, first.get(seat.team, seat.name), seat.zone) for seat in self.seats]

    def forces(self) -> dict[Side, Sequence[Entrant[Any]]]:
        return {side: seat.force.pairs for side, seat in zip(self.sides(), self.seats, strict=True)}

    def staged(self, library: Library) -> Scenario:
        """Raises Unplayable."""
        game, sides = board_game(self.game), self.sides()
        flaws = [
            Flaw(("sides", index), cause) for index, seat in enumerate(self.seats) for cause in seat.gaps(self.table)
        ]
        if len({side.team for side in sides}) < 2:
            flaws.append(Flaw(("sides",), "every side is on one team, so there is nobody to fight"))
        for index, seat in enumerate(self.seats):
            flaws += (Flaw(("sides", index, "units", n), cause) for n, cause in strangers(seat.force.pairs, game))
        flaws += unmatched(self.seats, library) if self.matched else ()
        if flaws:
            raise Unplayable(flaws)
        try:
            book, start = game.muster(self, library)
        except Refusal as refusal:
            place = ("sides", refusal.side, "units", refusal.entrant) if isinstance(refusal, Misfit) else ("map",)
            raise Unplayable([Flaw(place, refusal.reason)]) from refusal
        if flaws := list(_crowding(start)):
            raise Unplayable(flaws)
        if self.hidden:
            units = {name: replace(unit, hidden=bool(unit.side)) for name, unit in start.units.items()}
            start = replace(start, units=units)
        bots = {seat.name: seat.bot for seat in self.seats if seat.bot}
        pictures = tuple(map(album.picture, album.shown_in(start)))
        return Scenario(self.about, self.game, start, book.stored(), bots, self.lessons, pictures)


def unmatched(seats: Sequence[Seat], library: Library) -> Iterator[Flaw]:
    for index, seat in enumerate(seats):
        for number, pair in enumerate(seat.force.pairs):
            causes = board_game_of(pair.sheet).unmatched(pair.sheet, library)
            yield from (Flaw(("sides", index, "units", number), cause) for cause in causes)


def _crowding(start: State) -> Iterator[Flaw]:
    """Packs each force into its zone, to show that it can fit."""
    placed: Sequence[Base] = start.bases()
    outlines = {zone.name: zone.outline for zone in start.table.zones}
    for index, side in enumerate(start.sides):
        force = [unit for unit in start.force(side.name) if unit.status == "reserve"]
        for count, unit in enumerate(force):
            spot = next(Room(ground_of(start.table), unit.radius, placed).spots_in(outlines[side.zone]), None)
            if spot is None:
                bases = f"{len(force)} bases of {inches(2 * unit.radius)}"
                yield Flaw(("sides", index, "zone"), f"zone {side.zone} has room for {count} of {side.name}'s {bases}")
                break
            placed = (*placed, Base(unit.id, spot, unit.radius))
