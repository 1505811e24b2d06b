"""Many bot battles of one scenario."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.battle.journal import Journal
from engine.files.lineups import Scenario
from engine.files.saves import SUFFIX, file_name
from engine.play.battle import Battle


class Result(NamedTuple):
    winners: tuple[str, ...]
    rounds: int
    activations: int


def simulate(
    scenario: Scenario, seeds: Sequence[int], bots: Sequence[str], jobs: int = 1, folder: Path | None = None
) -> Iterator[Result]:
    """One result for each seed, in order, whatever the number of jobs."""
    play = partial(_play, scenario, bots, folder)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    # Spawn is what macOS and Windows have. Workers leave Ctrl+C to the parent, which ends them.
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, seeds)


def _play(scenario: Scenario, bots: Sequence[str], folder: Path | None, seed: int) -> Result:
    sides = (side.name for side in scenario.start.sides)
    battle = Battle.new(scenario, seed, dict(zip(sides, bots, strict=True)))
    battle.play_out()
    state = battle.state
    if folder:
        Journal.create_beside(folder / f"{file_name(state.title)}-{seed}{SUFFIX}", battle.record())
    activations = sum(event.kind == "activate" for event in battle.history.events())
    return Result(state.outcome.winners if state.outcome else (), state.turn.round, activations)
