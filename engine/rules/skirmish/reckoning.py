"""What every game's Reckoner shares."""

from functools import cached_property
from typing import ClassVar, Generic

from engine.battle.state import State, Unit
from engine.board.ground import ground_of
from engine.board.sight import Sight, sight
from engine.board.table import Base
from engine.board.values import replace
from engine.rules.skirmish.book import B
from engine.rules.skirmish.conditions import unaimed

# What is supposed of a target that an attacker has yet to come round a corner to see.
GLIMPSE = Sight(0.4)


class Reckoning(Generic[B]):
    MOVED: ClassVar[str]

    def __init__(self, book: B, state: State) -> None:
        self.book, self.state = book, state
        self.ground, self.bases = ground_of(state.table), state.bases()
        self.scores = book.scores

    @cached_property
    def for_holding(self) -> int:
        scores = self.book.mission.scores
        return scores.hold if sum(vars(scores).values()) == scores.hold else 0

    def is_core(self, unit: Unit) -> bool:
        return self.book.is_core(unit) or (self.book.mission.scores.kill > 0 and self.book.scores(unit))

    def walked(self, unit: Unit, to: Base) -> Unit:
        used = (*unit.used, self.MOVED)
        return replace(unit, at=to.at, elevation=to.elevation, conditions=unaimed(unit), used=used)

    def seen(self, unit: Unit, target: Unit, nearer: float) -> Sight:
        seen = sight(self.ground, unit.base, target.base, self.bases)
        return GLIMPSE if nearer and seen.hidden == 1 else seen
