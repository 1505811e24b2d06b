"""A round-robin: each build meets each other one, on every map and from both ends."""

import itertools
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from engine.battle.complaint import Complaint
from engine.battle.tally import Result, Standings
from engine.battle.wording import listed
from engine.board.table import Table
from engine.board.values import replace
from engine.files.forces import Force, load_force
from engine.files.game import load_sheet
from engine.files.library import GAME_OF, Library
from engine.files.lineups import SIDE_NAMES, Lineup, Scenario, Seat, Unplayable
from engine.files.maps.map_file import load_map
from engine.files.missions import Briefing, load_mission
from engine.files.places import is_shipped
from engine.play.simulate import Bout
from engine.rules.skirmish.entrant import Built, Entrant, numbered

MOST_ENTRANTS = 200
T = TypeVar("T", Force, Table)


class Meeting(NamedTuple):
    pair: tuple[str, str]
    table: str


def entrant_at(path: Path, library: Library) -> Force:
    """A unit alone, or a force."""
    return load_force(path, library) if library.kind_of(path) == "force" else alone(load_sheet(path, library))


def alone(sheet: Built) -> Force:
    return Force((Entrant(sheet),), sheet.name)


def _shipped(kind: str, library: Library) -> list[Force]:
    """Those for a GM are no measure."""
    paths = (path for path in library.paths(kind) if is_shipped(path) and path.parent.name != "npcs")
    return [alone(load_sheet(path, library)) for path in paths]


def _nearest(forces: Sequence[Force], points: int) -> list[Force]:
    nearest = min((force.points for force in forces), key=lambda each: abs(each - points), default=0)
    return [force for force in forces if force.points == nearest]


def mass_produced(library: Library) -> list[Force]:
    """No shipped pair has fewer points."""
    return _nearest(_shipped("jern", library), 0)


def rivals(entrants: Sequence[Force], library: Library) -> list[Force]:
    """The shipped units, or forces, that are most like the first of them, less any that is an entrant unchanged."""
    first, names = entrants[0], {each.name for each in entrants}
    kind = first.pairs[0].sheet.kind
    if first.size > 1:
        shipped = (load_force(path, library) for path in library.paths("force") if is_shipped(path))
        field = [each for each in shipped if GAME_OF[each.pairs[0].sheet.kind] == GAME_OF[kind]]
    else:
        field = _shipped(kind, library)
    field = _nearest([each for each in field if all(each.pairs != other.pairs for other in entrants)], first.points)
    if not field:
        raise Complaint(f"Nothing else like {first.name} ships, so it has nobody to meet.")
    return [replace(each, name=f"{each.name} (shipped)") if each.name in names else each for each in field]


def shipped_maps(forces: Sequence[Force], library: Library) -> list[Table]:
    """Those of the scale that the forces fight at."""
    scale = "jern" if any(pair.sheet.kind == "jern" for force in forces for pair in force.pairs) else "pilot"
    tables = (load_map(path) for path in library.paths("map") if is_shipped(path))
    return [table for table in tables if table.scale == scale]


class League:
    """With a `field`, the entrants meet that alone, and not each other."""

    def __init__(
        self,
        entrants: Sequence[Force],
        library: Library,
        field: Sequence[Force] = (),
        tables: Sequence[Table] = (),
        briefing: Briefing | None = None,
    ) -> None:
        everyone = [*entrants, *field]
        if not 2 <= len(everyone) <= MOST_ENTRANTS:
            raise Complaint(f"A round-robin takes from 2 to {MOST_ENTRANTS} units or forces, not {len(everyone)}")
        self.library = library
        self.briefing = briefing or load_mission(library.find("control", "mission"), library)
        self.forces = _named(everyone)
        self.tables = _named(tables or shipped_maps(everyone, library))
        names = list(self.forces)
        own, others = names[: len(entrants)], names[len(entrants) :]
        self.pairs = list(itertools.product(own, others) if field else itertools.combinations(own, 2))
        self.standings = Standings(own, others or own, list(self.tables))
        self.each_lap = 2 * len(self.tables) * (len(others) or len(own) - 1)
        """The battles that each entrant has once it has met every foe on every map from both ends."""

    def unevenness(self) -> str:
        points = {name: force.points for name, force in self.forces.items()}
        told = listed(f"{name} {each}" for name, each in points.items())
        return f"Their points differ: {told}." * (len({*points.values()}) > 1)

    def check(self) -> None:
        """Raises Complaint now for what would stop it part of the way through."""
        for table in self.tables:
            for name in self.forces:
                self._staged(Meeting(next(pair for pair in self.pairs if name in pair), table))

    def laps(self, battles: int) -> int:
        return math.ceil(battles / self.each_lap)

    def total(self, battles: int) -> int:
        return self.laps(battles) * 2 * len(self.tables) * len(self.pairs)

    def bouts(self, battles: int, seed: int, bot: str, batch: int = 4) -> Iterator[Bout]:
        """So many battles for each entrant, or a few more. Stopped early, it has still favoured nobody much."""
        laps, seeds = self.laps(battles), itertools.count(seed)
        for done in range(0, laps, batch):
            for turn, swapped, (number, pair) in itertools.product(
                range(len(self.tables)), (1, -1), enumerate(self.pairs)
            ):
                first, second = pair[::swapped]
                meeting = Meeting((first, second), list(self.tables)[(turn + number) % len(self.tables)])
                yield Bout(
                    self._staged(meeting), [*itertools.islice(seeds, min(batch, laps - done))], (bot, bot), meeting
                )

    def count(self, meeting: Meeting, result: Result) -> None:
        winner = meeting.pair[SIDE_NAMES.index(result.winners[0])] if result.winners else None
        self.standings.add(meeting.pair, meeting.table, winner, result.rounds)

    def _staged(self, meeting: Meeting) -> Scenario:
        table, forces = self.tables[meeting.table], [self.forces[name] for name in meeting.pair]
        if len(table.zones) < 2:
            raise Complaint(f"{table.name} needs two zones")
        seats = tuple(map(Seat, SIDE_NAMES, (zone.name for zone in table.zones), forces))
        game, rounds = GAME_OF[forces[0].pairs[0].sheet.kind], self.briefing.mission.rounds
        lineup = Lineup(table.name, "", table, self.briefing, seats, rounds, game=game).changed()
        try:
            return lineup.staged(self.library)
        except Unplayable as unplayable:
            raise Complaint(f"{' against '.join(meeting.pair)} on {table.name}: {unplayable}") from unplayable


def _named(things: Sequence[T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for thing in things:
        found[next(each for each in numbered(thing.name) if each not in found)] = thing
    return found
