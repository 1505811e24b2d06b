"""A story after some step, with what its last command did."""

from collections.abc import Iterator
from functools import cached_property

from engine.battle.events import Event
from engine.battle.history import History
from engine.battle.questions import ANSWER
from engine.battle.state import Unit
from engine.battle.story import WORDS, Frame
from engine.battle.telling import power_of, story_of
from engine.reports.story_lines import Line, lines_of


class Moment:
    def __init__(self, history: History, at: int) -> None:
        self.history, self.at, self.state = history, at, history.states[at]
        self.story = story_of(self.state)
        places = list(self._last_deed())[::-1]
        self.events: list[Event] = [event for place in places for event in history.steps[place].events]
        self._before = history.states[places[0]] if places else self.state

    def _last_deed(self) -> Iterator[int]:
        """Backwards. Its dice stay in view while the players tell what they meant."""
        for place in self.history.trail(self.at):
            if (name := self.history.steps[place].command.name) not in WORDS:
                yield place
                if name != ANSWER:
                    return

    @cached_property
    def lines(self) -> list[Line]:
        return lines_of(self.history, self.at)

    def shift(self, unit: Unit, frame: Frame) -> int:
        return power_of(unit, frame) - power_of(self._before.units.get(unit.id, unit), frame)
