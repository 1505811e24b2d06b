"""A new contest, and the next roll of an extended one."""

from functools import partial
from typing import TYPE_CHECKING

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.state import Unit
from engine.battle.story import GM, MOST_PARTIES, MOST_WINS, Contest, Frame
from engine.battle.telling import CONTEST, ROLL_ON, YIELD, called
from engine.battle.wording import plural
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.story.frames import colour_of
from engine.ui.story.parties import PartiesDesk

if TYPE_CHECKING:
    from engine.ui.story.story_screen import StoryScreen


class _Contesting(PartiesDesk):
    verb = "Roll"

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen)
        if self.story.frame is None:
            raise Complaint("Set the first scene before a contest.")
        self.frame = self.story.frame

    def frame_of(self, side: int) -> Frame:
        return self.frame


class ContestDesk(_Contesting):
    title = "Contest"

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen)
        self.focus = self.stakes = screen.drafts.stakes
        self.needs, self.parties = 1, []
        free = self.free(0)
        first = next((name for name in (screen.chosen, self.story.holder, *free) if name in free), GM)
        self.parties.append(self.fresh(first, 0))
        self.add_side()
        self.open = ""

    def add_side(self) -> None:
        side = len(self.parties)
        self.parties.append(self.fresh(self.rival(side, self.parties[0].unit), side))
        self.open = f"who {side}"

    def drop_side(self, side: int) -> None:
        del self.parties[side]
        self.open = ""

    def pick(self, unit: Unit, frame: Frame | None) -> None:
        """For the side whose list is open; or else the first for a friend of its, and the second for a foe."""
        what, _, side = self.open.partition(" ")
        first = self.state.units.get(self.parties[0].unit)
        if what == "princes" and unit.id in self.free(int(side)):
            self.add_prince(int(side), unit.id)
        else:
            self.seat(int(side) if what == "who" else int(first is not None and first.side != unit.side), unit.id)

    def command(self) -> Command:
        return Command(CONTEST, contest=Contest(tuple(self.parties), self.stakes.text, self.needs))

    def fill(self, column: Column) -> None:
        self.passage(column, "stakes", self.stakes, "At stake, if not the scene's conflict", 1)
        column.pills(
            Pill(
                {1: "One roll", 2: "Extended: first to 2"}.get(needs, str(needs)),
                partial(setattr, self, "needs", needs),
                needs == self.needs,
                f"needs {needs}",
                theme.GOLD,
            )
            for needs in range(1, MOST_WINS + 1)
        )
        for side in range(len(self.parties)):
            column.heading("Against" if side else "Who starts it")
            self.fill_roller(column, side, fixed=False)
            drop = Pill("Take this side out", partial(self.drop_side, side), name=f"drop side {side}")
            self.fill_help(column, side, more=(drop,) * (side > 1))
        if len(self.parties) < MOST_PARTIES:
            column.take(2)
            column.button("Add another side", self.add_side)
        column.note(
            "Each side adds a skill to a d4, and a Prince is a helper. At 0 Power, a Persona is in limbo there."
        )


class RollOnDesk(_Contesting):
    title = "Extended contest"

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen)
        if self.story.contest is None:
            raise Complaint("No extended contest is going on in this scene.")
        self.contest = self.story.contest
        self.parties = list(self.contest.parties)

    def command(self) -> Command:
        return Command(ROLL_ON, contest=Contest(tuple(self.parties)))

    def fill(self, column: Column) -> None:
        column.note(f"{self.contest.stakes} · first to {self.contest.needs} rolls", theme.TEXT, 13.5)
        for side, party in enumerate(self.contest.parties):
            name = called(self.state, party.unit)
            column.heading(f"{name}: {plural(party.wins, 'roll')} won", colour_of(self.state, party.unit))
            self.fill_roller(column, side, fixed=True)
            gives_up = Pill(
                "Yield", partial(self.screen.give, Command(YIELD, party.unit or None)), name=f"yield {side}"
            )
            self.fill_help(column, side, tuple(each for each in party.princes if not each.uses), (gives_up,))
