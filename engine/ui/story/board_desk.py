"""Sending the scene's conflict to the board, and bringing its winner back."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.record import HUMAN, Seating
from engine.battle.telling import DRAWN, FOUGHT, Outlook
from engine.draw import theme
from engine.files.library import Library
from engine.files.places import is_shipped
from engine.ui.column import Column, Pill
from engine.ui.seats import fill_seats
from engine.ui.story.desk import StoryDesk

if TYPE_CHECKING:
    from engine.ui.story.story_screen import StoryScreen

FIRST = "narmer"


class BoardDesk(StoryDesk):
    title, verb = "Fight it on the board", "Start the battle"

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen)
        if self.story.frame is None:
            raise Complaint("Set the first scene before a battle.")
        self.library, self.listing = Library(), False
        self.paths = sorted(
            self.library.paths("scenario"),
            key=lambda path: (not is_shipped(path) or path.stem != FIRST, is_shipped(path)),
        )
        self.load(self.paths[0])

    def load(self, path: Path) -> None:
        from engine.files.scenarios import load_scenario

        self.scenario = load_scenario(path, self.library)
        self.path, self.listing, sides = path, False, self.scenario.start.sides
        self.team, self.seating = (
            sides[0].team,
            Seating({side.name: self.scenario.bots.get(side.name, HUMAN) for side in sides}),
        )

    def outlook(self) -> Outlook:
        start, ours = self.scenario.start, self.state.sides[0].name
        notes = (
            f"{start.title}: {self.scenario.about} {start.briefing}",
            f"If {start.standings()[self.team][0]} wins, the {ours} win this scene's conflict. No Power moves.",
        )
        return Outlook(notes)

    def submit(self) -> None:
        screen = self.screen
        if not screen.keeper.is_saved:
            raise Complaint("Save the story first, so that the battle has something to come back to.")
        screen.check_leaving()
        screen.keeper.safely(lambda: screen.host.begin(screen.battle.fight(self.scenario, self.team, self.seating)))

    def fill(self, column: Column) -> None:
        start = self.scenario.start
        column.pills(
            [
                Pill(
                    f"{start.title}  ›",
                    partial(setattr, self, "listing", not self.listing),
                    self.listing,
                    "Scenario",
                    theme.GOLD,
                )
            ]
        )
        if self.listing:
            column.opened(
                Pill(self.library.name_of(path), partial(self.load, path), path == self.path, f"scenario {path.stem}")
                for path in self.paths
            )
            column.note("For other forces or another map, save a scenario under New battle.")
        column.heading(f"Who fights for the {self.state.sides[0].name}")
        column.pills(
            Pill(
                name,
                partial(setattr, self, "team", team),
                team == self.team,
                f"team {team}",
                theme.side_colour(start, team),
            )
            for team, (name, _) in start.standings().items()
        )
        fill_seats(column, start, self.seating, partial(setattr, self, "seating"))


class FightDesk(StoryDesk):
    """For a battle that has yet to end."""

    title = "On the board"

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen)
        self.record = screen.battle.battle()
        self.verdict = screen.battle.verdict_of(self.record)
        self.verb = "Bring its winner back" if self.verdict else "Go to the battle" * bool(self.record)

    def submit(self) -> None:
        if self.verdict:
            self.screen.give(self.verdict)
        elif self.record and self.record.path:
            self.screen.host.resume(self.record.path)

    def fill(self, column: Column) -> None:
        if self.record:
            state = self.record.history.state
            column.line(state.title)
            column.note(f"{state.progress} · {state.score_told()}. When it ends, its winner comes back to the story.")
        else:
            column.note("Its battle is not among your saved battles.", theme.TEXT, 13.5)
        column.heading("Or settle it by hand")
        results = {
            **{f"The {side.name} won": side.name for side in self.state.sides},
            "A draw": DRAWN,
            "Call it off": None,
        }
        for label, winner in results.items():
            column.button(label, partial(self.screen.give, Command(FOUGHT, winner)))
