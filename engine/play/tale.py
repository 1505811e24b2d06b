"""A story in play, and the battles that it sends to the board."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.record import HUMAN, Record, RecordError, Seating, Setup, read_record
from engine.battle.referee import BRANCH
from engine.battle.story import Fight, Story
from engine.battle.telling import DRAWN, FIGHT, FOUGHT, StoryRules, story_of
from engine.board.values import replace
from engine.files.saves import saved_with
from engine.play.driver import Driver, fresh_seed, header_for

if TYPE_CHECKING:
    from engine.files.library import Library
    from engine.files.lineups import Scenario
    from engine.files.stories import Plot
    from engine.play.battle import Battle


class Tale(Driver[StoryRules]):
    @classmethod
    def new(cls, plot: "Plot", seed: int, library: "Library") -> "Tale":
        from engine.files.stories import RULES

        rulebook, start = plot.staged(library)
        players = {side.name: HUMAN for side in start.sides}
        return cls(header_for(RULES), Setup(seed, players, start, rulebook))

    @property
    def story(self) -> Story:
        return story_of(self.state)

    @property
    def mark(self) -> int:
        """Tells it from any other story, its own branches too, whatever its file is called."""
        branches = (step.command.number for step in reversed(self.history.steps) if step.command.name == BRANCH)
        return next(branches, None) or self.setup.seed

    def fight(self, scenario: "Scenario", team: str, seating: Seating) -> "Battle":
        """A battle, not yet saved, for the scene's conflict, in which `team` fights for the story's first side."""
        from engine.play.battle import Battle

        fight = Fight(uuid4().hex, scenario.start.title, team)
        battle = Battle.new(scenario, fresh_seed(), seating.players)
        battle.setup = replace(battle.setup, errand=fight.errand)
        battle.seat(seating)
        battle.notice = (
            f"{scenario.start.standings()[team][0]} fights for the {self.state.sides[0].name}. {self.story.conflict}"
        )
        self.push(Command(FIGHT, fight=fight))
        return battle

    def battle(self) -> Record | None:
        """Of the fight that is going on: the latest played, should it have branches."""
        errand = self.story.fight.errand if self.story.fight else None
        return next((each for each in _marked(errand) if each.setup.errand == errand), None) if errand else None

    def verdict(self) -> Command | None:
        """What carries the winner back, once there is one."""
        return self.verdict_of(self.battle())

    def verdict_of(self, battle: Record | None) -> Command | None:
        fight = self.story.fight
        if not (fight and battle and (outcome := battle.history.state.outcome)) or self.state.question:
            return None
        ours, theirs = (side.name for side in self.state.sides[:2])
        winner = DRAWN if outcome.winner is None else ours if outcome.winner == fight.team else theirs
        return Command(FOUGHT, winner, words=f"{outcome.verdict}: {outcome.reason}")


def _marked(errand: str) -> Iterator[Record]:
    """Both a battle and the story that sent it."""
    for path in saved_with(errand):
        with suppress(RecordError):
            yield read_record(path)


def story_for(errand: str) -> Path:
    """The file of the story that sent a battle to the board."""
    stories = [(each.path, story) for each in _marked(errand) if each.path and (story := each.history.state.story)]
    if not stories:
        raise Complaint("The story that this battle belongs to is not among your saved battles.")
    # Of a story and its branches, one that is still waiting.
    return next((path for path, story in stories if story.fight and story.fight.errand == errand), stories[0][0])
