"""What a game must provide to be read from files and set up. Its Ruleset then plays it."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from engine.battle.album import TOKEN_SIDE
from engine.battle.complaint import Complaint
from engine.battle.state import Profile, State
from engine.board.values import Value
from engine.files.document import Document
from engine.files.library import GAME_OF, UNITS, Library
from engine.files.problems import Problem
from engine.files.references import follow, follow_picture
from engine.rules.forms import Flaw, Place
from engine.rules.skirmish.entrant import Built, Entrant
from engine.rules.skirmish.model import Model

if TYPE_CHECKING:
    from engine.battle.advice import Rule
    from engine.battle.record import Setup
    from engine.files.lineups import Lineup
    from engine.rules.bench import Bench, Build
    from engine.rules.skirmish.book import Rulebook

BOARD_GAMES = {"jern": "Jern", "jags": "JAGS"}
GAMES = {**BOARD_GAMES, "hounds": "Jackals & Hounds"}
"""Each with its title."""
T = TypeVar("T", bound=Built)


class Card(Value, frozen=True):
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
    """How its units are read and built."""

    kinds: tuple[str, ...]
    points: str
    """What its budgets are counted in."""
    unit_form: type[Model]
    blanks: tuple[Mapping[str, Any], ...]
    """The keys of a new unit, and of any rider."""
    for_both: tuple[tuple[str, ...], ...] = ()
    """Keys that the builder keeps the same in a unit and its rider. Those in a group say one thing between them."""

    @abstractmethod
    def read(self, document: Document, library: Library) -> T: ...

    def built(self, document: Document, place: Place, form: Model, library: Library) -> tuple[T, list[Flaw]]:
        """From a form in a file, whose photo is beside it."""
        photo = follow_picture(document, (*place, "photo"), form.photo, TOKEN_SIDE)
        return self.build(form.model_copy(update={"photo": photo}) if form.photo else form, library)

    def assembled(self, builds: "Sequence[Build]", library: Library) -> T:
        """A unit with any rider seated, legal or not."""
        sheet, *riders = (self.build(self.unit_form(**keys), library)[0] for keys in builds)
        return self.seated(sheet, riders[0], library) if riders else sheet

    @abstractmethod
    def benches(self, builds: "Sequence[Build]", library: Library) -> "list[Bench]": ...

    @abstractmethod
    def building_rules(self, library: Library) -> "Iterable[Rule]": ...

    @abstractmethod
    def build(self, form: Any, library: Library) -> tuple[T, list[Flaw]]: ...

    @abstractmethod
    def card(self, entrant: Entrant[T], library: Library) -> Card: ...

    @abstractmethod
    def pack_problems(self, packs: Sequence[Path]) -> Iterable[Problem]:
        """In the parts of them that are for this game."""

    def rider(self, sheet: T) -> Built | None:
        return None

    def seated(self, sheet: T, rider: T, library: Library) -> T:
        raise NotImplementedError


class BoardGame(Game[T]):
    """One whose units fight in forces, on a map."""

    first_scenario: str
    spar: tuple[str, float, str]
    """A shipped unit to try a build against, at what range, and what that is measured in."""

    @abstractmethod
    def written(self, sheet: T, name: str) -> dict[str, Any]:
        """The keys of a unit file that builds the sheet."""

    @abstractmethod
    def rebuilt(self, sheet: T, library: Library) -> T:
        """Under that library's packs. Raises Complaint."""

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


def game_named(name: str) -> Game[Any]:
    game: Game[Any] = importlib.import_module(f"engine.files.{name}.game").GAME
    return game


def game_of(sheet: Built) -> Game[Any]:
    return game_named(GAME_OF[sheet.kind])


def board_game(name: str) -> BoardGame[Any]:
    if not isinstance(game := game_named(name), BoardGame):
        raise Complaint("A Persona plays in stories, and does not fight on the board.")
    return game


def board_game_of(sheet: Built) -> BoardGame[Any]:
    return board_game(GAME_OF[sheet.kind])


def load_sheet(path: Path, library: Library, kinds: tuple[str, ...] = UNITS) -> Any:
    document = Document(path)
    sheet = game_named(GAME_OF[document.expect(*kinds)]).read(document, library)
    document.finish()
    return sheet


def follow_sheet(document: Document, place: Place, reference: str, kinds: Iterable[str], library: Library) -> Any:
    """None if it cannot be loaded."""
    kinds = tuple(kinds)
    return follow(document, place, reference, kinds, library, lambda path: load_sheet(path, library, kinds))
