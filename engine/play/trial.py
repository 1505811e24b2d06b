"""One build against the shipped ones, in worker processes, while its owner does something else."""

from collections import Counter
from collections.abc import Iterator

from engine.battle.complaint import Complaint
from engine.battle.tally import Rate, Result, Tally
from engine.files.library import Library
from engine.files.lineups import SIDE_NAMES
from engine.play.league import League, alone, rivals
from engine.play.simulate import Bout, Lab, cores
from engine.rules.skirmish.entrant import Built

BATTLES, BOT = 240, "tactician"


class Trial:
    """Each starts from the same seed, so that two differ less by luck."""

    def __init__(self, sheet: Built, library: Library, before: Rate | None = None) -> None:
        self.sheet, self.tally = sheet, Tally()
        self.league = League([alone(sheet)], library, rivals([alone(sheet)], library))
        self.standings, self.name = self.league.standings, self.league.standings.names[0]
        self.before = before
        """What the last test of a build of this name gave."""
        self.units: list[str] = []
        """Its own, with any riders."""
        self.total, self.problem = 0, ""
        self._seed = 1
        self._lab: Lab | None = None

    @property
    def running(self) -> bool:
        return self._lab is not None

    @property
    def rate(self) -> Rate:
        return self.standings.overall[self.name]

    def go_on(self) -> None:
        """With new battles. One core is left for the window."""
        self.stop()
        more = self.league.total(BATTLES)
        self._lab = Lab(self._bouts(self._seed), max(1, cores() - 1), polite=True)
        self.total, self._seed, self.problem = self.standings.battles + more, self._seed + more, ""

    def _bouts(self, seed: int) -> Iterator[Bout]:
        for bout in self.league.bouts(BATTLES, seed, BOT, batch=1):
            side = SIDE_NAMES[bout.label.pair.index(self.name)]
            own = [unit.id for unit in bout.scenario.start.units.values() if unit.side == side]
            self.units = self.units or own
            yield bout._replace(label=(bout.label, dict(zip(own, self.units, strict=True))))

    def poll(self) -> bool:
        """Whether there is any news. It never waits."""
        if self._lab is None:
            return False
        try:
            finished = self._lab.finished()
        except Complaint as complaint:
            finished, self.problem = [], str(complaint)
        for (meeting, names), result in finished:
            self.league.count(meeting, result)
            own = {
                (names[unit], weapon, what): count
                for (unit, weapon, what), count in result.counts.items()
                if unit in names
            }
            self.tally.add(Result(result.winners, result.rounds, Counter(own)))
        if self.problem or not self._lab.busy:
            self.stop()
        return bool(finished) or not self.running

    def stop(self) -> None:
        if self._lab:
            self._lab.close()
        self._lab = None
