"""The bots of a battle in the window."""

import time
from typing import TYPE_CHECKING

from engine.ui.pondering import Pondering

if TYPE_CHECKING:
    from engine.ui.battle_screen import BattleScreen

SKIP = 0.2
"""The frame, in seconds, whose share a bot gets at once when it is skipped through."""


class Opponents:
    def __init__(self, screen: "BattleScreen") -> None:
        self.screen, self.battle, self.pondering = screen, screen.battle, Pondering(screen.battle)
        self.hurried = ""
        """The side whose orders are not being shown, until another's turn."""

    def hurry(self) -> None:
        self.hurried = self.battle.state.turn.side if self.screen.bots_turn else ""
        self.run(SKIP)

    def run(self, frame: float) -> None:
        """A bot thinks while its last order is still being shown."""
        screen, until = self.screen, self.pondering.until(frame)
        while screen.bot_may_go and (bot := self.battle.bot_for(self.battle.state)):
            # If it fails, it must not fail again in every frame.
            screen.halted = True
            advice, hurried = self.pondering.think(bot, until), self.hurried
            screen.halted = False
            if advice is None or screen.stage.queue:
                return
            screen.give_for_bot(advice.command)
            if hurried:
                screen.stage.skip()
            if self.battle.state.turn.side != hurried:
                self.hurried = ""
            if not self.hurried or time.perf_counter() > until:
                return
