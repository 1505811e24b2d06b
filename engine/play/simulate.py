"""Many bot battles, on every core. Results come in the order asked for, so the number of jobs changes nothing."""

import gc
import itertools
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path
from typing import Any, NamedTuple

from engine.battle.complaint import Complaint
from engine.battle.journal import Journal
from engine.battle.ruleset import Ruleset
from engine.battle.tally import Result
from engine.board.values import replace
from engine.files.lineups import Scenario
from engine.files.saves import SUFFIX, file_name
from engine.play.battle import Battle

AHEAD = 8
"""Bouts in hand for each worker, so that none waits for a slow one."""


class Bout(NamedTuple):
    scenario: Scenario
    seeds: Sequence[int]
    bots: Sequence[str]
    label: Any = None
    """It comes back with the results."""
    folder: Path | None = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    scenario: Scenario, seeds: Sequence[int], bots: Sequence[str], jobs: int = 1, folder: Path | None = None
) -> Iterator[Result]:
    """One result for each seed. They come singly, so that stopping early loses few."""
    bouts = (Bout(scenario, [seed], bots, None, folder) for seed in seeds)
    return (result for _, result in fought(bouts, jobs))


def fought(bouts: Iterable[Bout], jobs: int) -> Iterator[tuple[Any, Result]]:
    if jobs <= 1:
        for bout in bouts:
            yield from ((bout.label, result) for result in _each(bout))
        return
    lab = Lab(bouts, jobs)
    try:
        while lab.busy:
            yield from lab.finished(patience=0.2)
    finally:
        lab.close()


class Lab:
    """Worker processes, which never make their owner wait longer than it says."""

    def __init__(self, bouts: Iterable[Bout], jobs: int, polite: bool = False) -> None:
        self._bouts, self._room = iter(bouts), AHEAD * jobs
        self._given: deque[tuple[Any, AsyncResult[list[Result]]]] = deque()
        others = set(multiprocessing.active_children())
        self._pool = _workers(jobs, polite)
        self._workers = set(multiprocessing.active_children()) - others
        self.busy = True

    def finished(self, patience: float = 0) -> list[tuple[Any, Result]]:
        """The next results, if they are ready. Raises Complaint."""
        for bout in itertools.islice(self._bouts, min(2, self._room - len(self._given))):
            light = bout if bout.folder else bout._replace(scenario=replace(bout.scenario, pictures=()))
            self._given.append((bout.label, self._pool.apply_async(_all, (light._replace(label=None),))))
            patience = 0
        self.busy = bool(self._given)
        if not self._given:
            return []
        label, first = self._given[0]
        first.wait(patience)
        if first.ready():
            self._given.popleft()
            return [(label, result) for result in first.get()]
        # A pool replaces a worker that dies, but its battles would never come.
        if not all(worker.is_alive() for worker in self._workers):
            raise Complaint("A worker process was ended from outside, perhaps for want of memory")
        return []

    def close(self) -> None:
        self.busy = False
        self._pool.terminate()


def _workers(jobs: int, polite: bool) -> Pool:
    """Spawn is what macOS and Windows have. Workers leave Ctrl+C to their parent from their first instruction."""
    main = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if main else None
    try:
        return multiprocessing.get_context("spawn").Pool(jobs, _settle_in, (polite,))
    finally:
        if main:
            signal.signal(signal.SIGINT, handler)


def _settle_in(polite: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Battles make hardly any cycles, and the caches are large.
    gc.set_threshold(50_000)
    if polite and hasattr(os, "nice"):
        os.nice(15)


_latest: list[tuple[Scenario, Ruleset]] = []
"""Kept for the next bout, with all that its rules have worked out."""


def _each(bout: Bout) -> Iterator[Result]:
    scenario = bout.scenario
    players = dict(zip((side.name for side in scenario.start.sides), bout.bots, strict=True))
    if not (_latest and _latest[0][0] == scenario):
        _latest[:] = [(scenario, Battle.new(scenario, 0, players).rules)]
    scenario, rules = _latest[0]
    for seed in bout.seeds:
        battle = Battle.new(scenario, seed, players, rules)
        battle.play_out()
        if bout.folder:
            Journal.create_beside(bout.folder / f"{file_name(battle.state.title)}-{seed}{SUFFIX}", battle.record())
        yield Result.of(battle.history)


def _all(bout: Bout) -> list[Result]:
    return list(_each(bout))
