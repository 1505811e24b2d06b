"""Mission files."""

from pathlib import Path
from typing import Any, NamedTuple

from engine.files.document import Document
from engine.files.game import follow_sheet
from engine.files.library import Library
from engine.rules.forms import Flaw
from engine.rules.skirmish.mission import Mission


class Briefing(NamedTuple):
    mission: Mission
    prize: Any
    """A Jern's sheet, or None."""


def load_mission(path: Path, library: Library) -> Briefing:
    document = Document(path)
    document.expect("mission")
    mission = document.read(Mission)
    scores = mission.scores
    if scores.hold and scores.hack:
        document.flag([Flaw(("scores", "hack"), "objectives are either held or hacked; give hold or hack, not both")])
    if (scores.crew or scores.recover) and not mission.prize:
        document.flag(
            [Flaw(("scores",), "crew and recover need a Jern to fight over, such as 'prize: Wisp'", ("prize",))]
        )
    prize = follow_sheet(document, ("prize",), mission.prize, ["jern"], library) if mission.prize else None
    document.finish()
    return Briefing(mission, prize)
