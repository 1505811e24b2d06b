"""A bot's thinking, a slice of each frame at a time. The clock decides when it pauses, and never what it chooses."""

import time

from engine.bots.choices import Advice
from engine.play.battle import Battle

LEAST, SHARE = 0.004, 0.35
"""Seconds in a frame, and the share of a slow one."""


class Pondering:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._about: tuple[object, ...] = ()
        self.advice: Advice | None = None

    def until(self, frame: float) -> float:
        return time.perf_counter() + max(LEAST, SHARE * frame)

    def think(self, bot: str, until: float) -> Advice | None:
        """It starts again if the battle has changed."""
        battle = self.battle
        if self._about != (about := (bot, len(battle.history.steps), battle.state)):
            self._about, self._thinking, self.advice = about, battle.ponder(bot), None
        try:
            while self.advice is None:
                next(self._thinking)
                if time.perf_counter() > until:
                    break
        except StopIteration as stop:
            self.advice = stop.value
        except BaseException:
            self._about = ()
            raise
        return self.advice
