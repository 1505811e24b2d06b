"""`simulate` and `round-robin`."""

import time
from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import TypeVar

from tqdm import tqdm

from engine.battle.complaint import Complaint
from engine.battle.tally import Tally
from engine.battle.wording import plural
from engine.board.values import replace
from engine.bots.roster import BOTS
from engine.cli.output import report, warn
from engine.files import atomic
from engine.files.library import FIGHTERS, Library
from engine.files.lineups import Scenario
from engine.files.maps.map_file import load_map
from engine.files.missions import load_mission
from engine.files.scenarios import load_lineup, load_scenario
from engine.play import simulate as lab
from engine.play.league import League, entrant_at, mass_produced, rivals
from engine.reports import lab as reports
from engine.rules.forms import chosen

# Starting a worker takes about as long as this many battles.
BATTLES_PER_JOB = 4
T = TypeVar("T")


def simulate(options: Namespace) -> None:
    scenario = _scenario(options, Library())
    start, count, tally = scenario.start, options.battles, Tally()
    sides = [side.name for side in start.sides]
    bots = [chosen("bot", name, BOTS) for name in options.bots.split(",")]
    if len(bots) not in (1, len(sides)):
        raise Complaint(f"--bots takes one bot for all, or one for each side: {', '.join(sides)}")
    bots *= len(sides) // len(bots)
    results = lab.simulate(
        scenario, range(options.seed, options.seed + count), bots, _jobs(options, count), options.save
    )
    seconds = _follow(results, count, tally.add, lambda: f"{sides[0]} {tally.rate(sides[0])}")
    lines = [
        _heading(start.title, tally.battles, seconds, tally.rounds),
        *reports.tally_lines(tally, start, bots),
        *([f"Saved in {options.save}"] if options.save else []),
    ]
    _finish(options, reports.tally_data(tally, start), lines, seconds, tally.battles, count)


def _scenario(options: Namespace, library: Library) -> Scenario:
    path = library.find(options.scenario, "scenario")
    scenario = load_scenario(path, library)
    if not options.mirror:
        return scenario
    lineup = load_lineup(path, library)
    for index in range(1, len(lineup.seats)):
        lineup = lineup.with_seat(index, force=lineup.seats[0].force)
    return replace(lineup, title=f"{scenario.start.title}, mirrored").staged(library)


def round_robin(options: Namespace) -> None:
    library, bot = Library(), chosen("bot", options.bot, BOTS)
    if options.chart and options.chart.suffix.lower() != ".svg":
        raise Complaint(f"{options.chart}: a chart is an .svg file")
    if options.csv and options.csv == options.chart:
        raise Complaint("Give --csv and --chart a file each")
    for path in filter(None, (options.csv, options.chart)):
        if not path.parent.is_dir() or path.is_dir():
            raise Complaint(f"{path}: {'it is a folder' if path.is_dir() else 'there is no such folder'}")
    named = [entrant_at(library.find(name, *FIGHTERS, "force"), library) for name in options.entrants]
    field = rivals(named, library) if named and (options.field or len(named) == 1) else []
    tables = [load_map(library.find(name.strip(), "map")) for name in options.maps.split(",")] if options.maps else []
    briefing = load_mission(library.find(options.mission, "mission"), library)
    league = League(named or mass_produced(library), library, field, tables, briefing)
    league.check()
    standings, count = league.standings, league.total(options.battles)
    results = lab.fought(league.bouts(options.battles, options.seed, bot), _jobs(options, count))
    seconds = _follow(results, count, lambda each: league.count(*each), str)
    title = f"{briefing.mission.name} on {plural(len(standings.maps), 'map')}, played by {bot}"
    lines = [_heading(title, standings.battles, seconds, standings.rounds), *reports.standings_lines(standings)]
    written = [f"Wrote {path}" for path in (options.csv, options.chart) if path and standings.battles]
    lines += filter(None, [league.unevenness(), *written])
    if options.csv and standings.battles:
        atomic.write(options.csv, reports.standings_csv(standings))
    if options.chart and standings.battles:
        from engine.reports.page import standings_svg

        atomic.write(options.chart, standings_svg(standings, f"{title}: {plural(standings.battles, 'battle')}"))
    _finish(options, reports.standings_data(standings), lines, seconds, standings.battles, count)


def _jobs(options: Namespace, count: int) -> int:
    jobs: int = options.jobs or min(lab.cores(), count // BATTLES_PER_JOB)
    return max(1, min(count, jobs))


def _follow(results: Iterable[T], count: int, take: Callable[[T], None], so_far: Callable[[], str]) -> float:
    """Until they end, or Ctrl+C. Gives the seconds taken."""
    started = time.perf_counter()
    try:
        with tqdm(total=count, unit=" battles", leave=False, disable=None, smoothing=0.02) as progress:
            for result in results:
                take(result)
                progress.set_postfix_str(so_far(), refresh=False)
                progress.update()
    except KeyboardInterrupt:
        pass
    return time.perf_counter() - started


def _heading(title: str, battles: int, seconds: float, rounds: int) -> str:
    return f"{title}: {plural(battles, 'battle')} in {seconds:.1f} s, {rounds / max(1, battles):.1f} rounds on average"


def _finish(
    options: Namespace, data: dict[str, object], lines: list[str], seconds: float, done: int, count: int
) -> None:
    report(
        options, data | {"seconds": round(seconds, 3), "stopped": done < count}, "\n".join(lines if done else lines[:1])
    )
    if done < count:
        warn(f"Stopped after {done} of {plural(count, 'battle')}.")
        raise KeyboardInterrupt
