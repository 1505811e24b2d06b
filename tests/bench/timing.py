"""What a part of the benchmark is given, and how it notes its figures."""

import multiprocessing
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

FIRST_FRAME = """
import os, sys
from engine.cli.main import main
from engine.ui.app import App
App.run = lambda app: (app.step(0), os._exit(0))
main(sys.argv[1:])
"""
JERN = ("-c", "import sys; from engine.cli.main import main; sys.exit(main())")
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
STATUS = Path("/proc/self/status")


class Skipped(Exception):
    """This machine lacks something that a part needs."""


@dataclass
class Figure:
    values: list[float]
    unit: str = "ms"
    target: float | None = None
    spread: bool = False
    """It is judged by its 99th percentile, and not its median."""
    least: bool = False
    """More is better."""
    aside: str = ""

    @property
    def median(self):
        return statistics.median(self.values)

    @property
    def judged(self):
        return sorted(self.values)[int(len(self.values) * 0.99)] if self.spread else self.median

    @property
    def gap(self):
        """Over 1 is a miss."""
        if self.target is None:
            return 0
        return self.target / self.judged if self.least else self.judged / self.target


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def megabytes(kind):
    """VmRSS is the memory in use now, and VmHWM its peak."""
    if not STATUS.exists():
        raise Skipped("memory is read from /proc, which only Linux has")
    return int(re.search(rf"{kind}:\s*(\d+)", STATUS.read_text())[1]) / 1024


@dataclass
class Run:
    """One column of one table."""

    folder: Path
    """Of the generated inputs, which all the runs share."""
    seed: int
    large: bool = False
    tiny: bool = False
    """It is only to show that the part works."""
    cpu: bool = False
    figures: dict[str, Figure] = field(default_factory=dict)

    def __post_init__(self):
        self.chance = Random(self.seed)

    @property
    def frame_target(self):
        return 16 if self.large else 8

    @property
    def preview_target(self):
        return 33 if self.large else 8

    def sized(self, usual, tiny=1):
        return tiny if self.tiny else usual * 10 if self.large else usual

    def repeats(self, count):
        return range(1 if self.tiny else count)

    def made(self, make, *arguments):
        """An input. It is made once, and elsewhere, so that its making is not in this process's memory or caches."""
        folder = self.folder / re.sub(r"\W", "-", " ".join(map(str, (make.__name__, *arguments))))
        noted = folder / "path.txt"
        if not noted.exists():
            folder.mkdir()
            job = (folder, Random(self.seed), *arguments)
            noted.write_text(str(make(*job) if self.tiny else in_new_process(make, *job)), encoding="utf-8")
        return Path(noted.read_text(encoding="utf-8"))

    def note(self, row, value, unit="ms", target=None, **more):
        self.figures.setdefault(row, Figure([], unit, target, **more)).values.append(value)

    def now(self):
        return (time.thread_time() if self.cpu else time.perf_counter()) * 1000

    @contextmanager
    def timed(self, row, target=None, spread=True):
        started = self.now()
        yield
        self.note(row, self.now() - started, target=target, spread=spread)

    def once(self, row, target=None):
        return self.timed(row, target, spread=False)

    def time_process(self, row, *arguments, target=None, count=3):
        for _ in self.repeats(count):
            started = time.perf_counter()
            done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True)
            assert not done.returncode, done.stderr
            self.note(row, (time.perf_counter() - started) * 1000, target=target)

    def note_peak_memory(self, limited=True):
        if STATUS.exists():
            self.note("Peak memory", megabytes("VmHWM"), "MB", 200 if limited and not self.large else None)
