"""All that one battle is fought with, and what the shared rules ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import TypeAdapter

from engine.battle.state import State, Unit
from engine.rules.skirmish.entrant import Built
from engine.rules.skirmish.mission import Mission


@cache
def adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def stored(value: object) -> dict[str, Any]:
    """A book or a sheet, as a record keeps it."""
    kind: type = type(value)
    keys: dict[str, Any] = adapter(kind).dump_python(value, mode="json", exclude_defaults=True, by_alias=True)
    return keys


class Rulebook(ABC):
    """Each game's is a dataclass, which a record stores."""

    mission: Mission
    sheets: Mapping[str, Built]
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
        return stored(self)

    @classmethod
    def restored(cls, keys: Mapping[str, Any]) -> Self:
        kind: type = cls
        book: Self = adapter(kind).validate_python(keys)
        return book


B = TypeVar("B", bound=Rulebook)
