"""Whether the battle in play is on disk, and what happens when it cannot be."""

import math
import time
from collections.abc import Callable
from typing import Any

from engine.battle.complaint import Complaint
from engine.battle.record import Unsaved
from engine.play.driver import Driver
from engine.ui.gui import Action

HEEDED = 7
"""Seconds for which a warning stands."""


class Keeper:
    def __init__(self, battle: Driver[Any], ask: Callable[[Action], object]) -> None:
        """`ask` is given a change that failed, and asks the players for another place."""
        self.battle, self.ask = battle, ask
        self.failed: Unsaved | None = None
        self._warned = (0, -math.inf)
        """At which step and when the players were told that leaving would lose the battle."""

    @property
    def is_saved(self) -> bool:
        return self.battle.journal is not None and self.failed is None

    def safely(self, change: Action) -> None:
        try:
            change()
        except Unsaved as unsaved:
            self.failed = unsaved
            self.ask(change)
        else:
            self.failed = None

    def check_leaving(self) -> None:
        steps, (at, when) = len(self.battle.history.steps), self._warned
        if not self.is_saved and steps and (at != steps or time.monotonic() > when + HEEDED):
            self._warned = steps, time.monotonic()
            raise Complaint(
                f"The {self.battle.state.noun} in play is not saved. Keep it with its “Not saved” button, or do that "
                "again to drop it."
            )
