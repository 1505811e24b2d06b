"""Plays on from any moment of a replay, in a battle of its own."""

from functools import partial
from typing import TYPE_CHECKING

from engine.battle.complaint import Complaint
from engine.battle.wording import plural
from engine.draw import theme
from engine.ui.column import Column
from engine.ui.desks.desk import Desk
from engine.ui.seats import fill_seats

if TYPE_CHECKING:
    from engine.ui.replay_screen import ReplayScreen


class BranchingDesk(Desk):
    title = "Play on from here"

    def __init__(self, screen: "ReplayScreen") -> None:
        from engine.rules.registry import revision_of

        super().__init__(screen.close_desk)
        if screen.record.header.revision != revision_of(screen.record.header.rules):
            raise Complaint(
                "This battle was played under other rules than this Jern Table's, so it can only be watched."
            )
        self.screen, self.seating = screen, screen.record.seating

    def submit(self) -> None:
        # The rules are loaded only now, so that a replay opens without them.
        from engine.play.battle import Battle

        screen = self.screen
        if screen.history.states[screen.at].outcome:
            raise Complaint("The battle is over here. Step back, or click the timeline, to choose an earlier moment.")
        screen.host.begin(Battle.branch(screen.record, screen.at, self.seating))

    def fill(self, column: Column) -> None:
        state = self.screen.stage.state
        column.line(f"{state.progress}, after {plural(self.screen.at, 'order')}", 14)
        column.note("It becomes a battle of its own, with new dice. The file that you are watching is not changed.")
        fill_seats(column, state, self.seating, partial(setattr, self, "seating"))
        column.take(4)
        column.button("Start · Enter", self.submit, theme.GOLD, "Branch", dimmed=state.outcome is not None)
