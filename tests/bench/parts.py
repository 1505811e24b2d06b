"""The benchmark's tables and their columns. A part's module is imported only by the process that runs it."""

import gc
import importlib
import os
import tempfile
from typing import NamedTuple

from engine.files.settings import keep
from tests.bench.timing import FULL_HD


class Column(NamedTuple):
    name: str
    arguments: tuple = ()
    ten_times: str = ""
    """The column that this is ten times the size of. If the table lacks it, no growth is worked out."""


class Part(NamedTuple):
    title: str
    function: str
    columns: tuple[Column, ...]

    def measure(self, run, column):
        module, name = self.function.split(".")
        getattr(importlib.import_module(f"tests.bench.{module}"), name)(run, *column.arguments)
        return run.figures


def measure_alone(part, run, column):
    """For a new process: with a new home, a 1920x1080 window, and collecting garbage as the jern command does."""
    os.environ["JERN_TABLE_HOME"] = tempfile.mkdtemp(dir=run.folder)
    keep(window=FULL_HD)
    gc.set_threshold(10_000)
    return part.measure(run, column)


def pair(usual, large, *arguments):
    return Column(usual, arguments), Column(large, arguments, usual)


USUAL, LARGE = pair("Usual", "Large", "crossroads")
JAGS, LARGE_JAGS = pair("JAGS", "Large JAGS", "rooftops")
DENSE, IMPORTED = Column("Dense", ("the-prototype",)), Column("Imported", ("imported",))
BATTLES = (USUAL, DENSE, JAGS, IMPORTED, LARGE, LARGE_JAGS)
PARTS = {
    "battles": Part("Battles at 1920x1080", "battles.battles", BATTLES),
    "4k": Part("Battles at 3840x2160", "battles.at_4k", BATTLES),
    "hours": Part("Memory over a three-hour battle", "battles.three_hours", (USUAL, LARGE)),
    "commands": Part(
        "Starting and commands, over the bare import", "commands.commands", (USUAL, JAGS, IMPORTED, LARGE)
    ),
    "importing": Part(
        "Importing a dungeon",
        "making.importing",
        (
            *pair("Small JPEG", "JPEG", "JPEG"),
            Column("WebP", ("WEBP",), "Small WebP"),
            Column("PNG", ("PNG",), "Small PNG"),
        ),
    ),
    "editor": Part("The editor", "making.editor", (USUAL, IMPORTED, LARGE)),
    "builder": Part(
        "The builder",
        "making.builder",
        (*pair("Jern, 20 saved", "Jern, 200", "Jern", "warden"), *pair("JAGS, 20", "JAGS, 200", "JAGS", "dolores")),
    ),
    "records": Part("Long records", "records.records", (*pair("10,000 events", "100,000", "crossroads"), JAGS)),
    "library": Part("Saved battles", "library.library", pair("50 battles", "500")),
    "stories": Part("Stories", "story.stories", pair("200 commands", "2,000")),
    "bots": Part(
        "Bots",
        "thinking.bots",
        (USUAL, Column("Jern, 12 a side", ("jern", 12)), Column("JAGS, 12 a side", ("jags", 12)), LARGE),
    ),
    "wesnoth": Part("Beside Wesnoth", "thinking.beside_wesnoth", (Column("Usual"),)),
}
