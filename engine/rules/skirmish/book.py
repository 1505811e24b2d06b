"""All that one battle is fought with, and what the shared rules ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Self, TypeVar

from engine.battle.record import adapter
from engine.battle.state import State, Unit
from engine.rules.skirmish.mission import Mission


class Rulebook(ABC):
    """Each game's is a dataclass, which a record stores."""

    mission: Mission
    packs: tuple[str, ...]
    currency: ClassVar[str]
    """What pays for a reaction."""

    @abstractmethod
    def reach(self, state: State) -> float:
        """Of an arm, in inches."""

    @abstractmethod
    def view(self, state: State, viewer: Unit, target: Unit) -> str: ...

    @abstractmethod
    def reactions(self, state: State, unit: Unit) -> Mapping[str, str]:
        """Each with its description."""

    @abstractmethod
    def matches(self, start: State) -> bool:
        """Whether the units were made from these sheets."""

    def scores(self, unit: Unit) -> bool:
        return True

    def fights_on(self, state: State, unit: Unit) -> bool:
        """Whether a standing unit keeps its team from being beaten."""
        return True

    def is_core(self, unit: Unit) -> bool:
        """Whether its life counts when a battle ends level."""
        return True

    @property
    def beaten(self) -> str:
        return "unit is out"

    def stored(self) -> dict[str, Any]:
        kind: type = type(self)
        stored: dict[str, Any] = adapter(kind).dump_python(self, mode="json", exclude_defaults=True, by_alias=True)
        return stored

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> Self:
        kind: type = cls
        book: Self = adapter(kind).validate_python(stored)
        return book


B = TypeVar("B", bound=Rulebook)
