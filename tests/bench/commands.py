"""Starting, and the command line, against the bare import of our libraries."""

from tests.bench.inputs import hot_seat, played, scenario_of
from tests.bench.timing import FIRST_FRAME, JERN

BARE = "import pygame, pygame_gui, pymunk, numpy, shapely, yaml; from pydantic import BaseModel; import os; os._exit(0)"
DUELS = {"crossroads": ("warden", "reaver", "beam cannon"), "rooftops": ("dolores", "ripper", "revolver")}


def commands(run, name):
    scenario, usual = scenario_of(run, name), name in DUELS and not run.large
    record = run.made(played, scenario, run.sized(150))
    hot_seat(scenario, run.seed).autosave()  # so that the title has a battle to continue
    lines = {
        "First frame of `jern`": (1.5, "-c", FIRST_FRAME),
        "First frame of `play`": (1.5, "-c", FIRST_FRAME, "play", scenario),
        "First frame of `replay`": (1.5, "-c", FIRST_FRAME, "replay", record),
        "`check` of the scenario": (1, *JERN, "check", scenario),
        "`log`": (None, *JERN, "log", record),
        "`verify`": (None, *JERN, "verify", record),
        "`render` of a PNG": (None, *JERN, "render", record, "--out", record.with_suffix(".png")),
    }
    if usual:
        unit, target, weapon = DUELS[name]
        lines["`check` of a unit"] = (1, *JERN, "check", unit)
        lines["`sheet`"] = (1, *JERN, "sheet", unit)
        lines["`sheet --pdf`"] = (None, *JERN, "sheet", unit, "--pdf", record.with_suffix(".pdf"))
        lines["`odds`"] = (None, *JERN, "odds", unit, target, "--weapon", weapon, "--range", 12)
    # In turns, so that a busy moment slows them all alike.
    for _ in run.repeats(5 if usual else 3):
        run.time_process("The bare import", "-c", BARE, count=1)
        for row, (_, *arguments) in lines.items():
            run.time_process(row, *arguments, count=1)
    for row, (target, *_) in lines.items():
        taken, bare = run.figures.pop(row).median, run.figures["The bare import"].median
        run.note(row, taken / bare, "×", target if usual else None, aside=f"{taken:,.0f} ms")
