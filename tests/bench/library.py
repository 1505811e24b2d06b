"""The library of saved battles."""

import shutil

from engine.files.places import saved
from tests.bench.inputs import played
from tests.bench.timing import FIRST_FRAME, JERN
from tests.bench.window import opened, pause


def library(run):
    """All are finished, so that the title looks through every one for a battle to continue."""
    names = ("crossroads",) if run.tiny else ("crossroads", "rooftops", "the-prototype")
    records = [run.made(played, name, 1500) for name in names]
    saved("battles").mkdir(parents=True)
    for number in range(run.sized(50, 12)):
        shutil.copy(run.chance.choice(records), saved("battles", f"{number}.battle"))
    run.time_process("First frame of `jern`", "-c", FIRST_FRAME)
    run.time_process("`list`", *JERN, "list")
    with opened(run) as player:
        with run.once("Opening the list"):
            player.click("Saved battles")
        pause(player.app)
        player.point("Watch 1")
        for _ in run.repeats(100):
            with run.timed("A frame while scrolling it", run.frame_target):
                player.wheel(-1 if run.large else -0.5)
        with run.once("Going back to the title"):
            player.click("Back")
        run.note_peak_memory()
