"""What a game must provide to be read from files and set up. Its Ruleset then plays it."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from engine.battle.state import Profile, State
from engine.files.document import Document
from engine.files.library import GAME_OF, UNITS, Library
from engine.files.references import follow
from engine.rules.forms import Flaw, Place
from engine.rules.skirmish.entrant import Built, Entrant

if TYPE_CHECKING:
    from engine.battle.record import Setup
    from engine.files.forces import ForceForm
    from engine.files.lineups import Lineup
    from engine.rules.bench import Bench
    from engine.rules.skirmish.book import Rulebook

GAMES = {"jern": "Jern", "jags": "JAGS"}
"""Each with its title."""
T = TypeVar("T", bound=Built)


@dataclass(frozen=True, slots=True)
class Card:
    """An entrant as set-up shows it."""

    name: str
    profile: Profile
    rank: str
    about: str
    wounds: str


class Switch(NamedTuple):
    """A game's own choice in set-up."""

    label: str
    on: bool
    flipped: "Lineup"


class Game(ABC, Generic[T]):
    kinds: tuple[str, ...]
    points: str
    """What its budgets are counted in."""
    first_scenario: str
    force_form: "type[ForceForm]"
    blank: Mapping[str, Any] | None = None
    """The keys of a new unit, if the window can build one."""

    @abstractmethod
    def read(self, document: Document, library: Library) -> T: ...

    @abstractmethod
    def build(self, form: Any, library: Library) -> tuple[T, list[Flaw]]: ...

    @abstractmethod
    def written(self, sheet: T, name: str) -> dict[str, Any]:
        """The keys of a unit file that builds the sheet."""

    @abstractmethod
    def rebuilt(self, sheet: T, library: Library) -> T:
        """Under that library's packs. Raises Complaint."""

    @abstractmethod
    def card(self, entrant: Entrant[T], library: Library) -> Card: ...

    @abstractmethod
    def check_packs(self, library: Library, extra: Path | None) -> None:
        """Those in force, and then one more."""

    @abstractmethod
    def switch(self, lineup: "Lineup") -> Switch: ...

    @abstractmethod
    def muster(self, lineup: "Lineup", library: Library) -> "tuple[Rulebook, State]":
        """Raises Refusal."""

    @abstractmethod
    def survivors(self, setup: "Setup", end: State, side: str) -> tuple[list[Entrant[T]], list[str]]:
        """What goes on to another battle, and the names of what does not."""

    def unmatched(self, sheet: T, library: Library) -> Iterable[str]:
        """Why matched play bars it."""
        return ()

    def rider(self, sheet: T) -> Built | None:
        return None

    def seated(self, sheet: T, rider: T, library: Library) -> T:
        raise NotImplementedError

    def bench(self, keys: Mapping[str, Any], library: Library) -> "Bench":
        """For a game that has a blank."""
        raise NotImplementedError


def game_named(name: str) -> Game[Any]:
    game: Game[Any] = importlib.import_module(f"engine.files.{name}.game").GAME
    return game


def game_of(sheet: Built) -> Game[Any]:
    return game_named(GAME_OF[sheet.kind])


def load_sheet(path: Path, library: Library, kinds: tuple[str, ...] = UNITS) -> Any:
    document = Document(path)
    sheet = game_named(GAME_OF[document.expect(*kinds)]).read(document, library)
    document.finish()
    return sheet


def follow_sheet(document: Document, place: Place, reference: str, kinds: Iterable[str], library: Library) -> Any:
    """None if it cannot be loaded."""
    kinds = tuple(kinds)
    return follow(document, place, reference, kinds, library, lambda path: load_sheet(path, library, kinds))
