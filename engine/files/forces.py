"""Forces: the units that a side brings, with the damage that they carry."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, create_model

from engine.battle.complaint import Complaint
from engine.board.values import Value, replace
from engine.files.document import Document, F
from engine.files.game import GAMES, Card, Game, follow_sheet, game_named, game_of, load_sheet
from engine.files.library import FIGHTERS, GAME_OF, Library
from engine.rules.forms import Flaw, Form, Name, Place, Position, Reference, Sentence, fold, shorthand
from engine.rules.skirmish.entrant import Built, Entrant

LARGEST_FORCE = 40
MOST_SHEETS = 8 * LARGEST_FORCE
Damage = Annotated[int, Field(ge=0, le=100_000)]


class PairForm(Form):
    unit: Reference
    pilot: Reference | None = None
    damage: Damage = 0
    pilot_damage: Damage = 0
    at: tuple[Position, Position] | None = None
    facing: Annotated[float, Field(ge=-360, le=360)] | None = None


Pairs = Annotated[list[Annotated[PairForm, shorthand("unit")]], Field(min_length=1, max_length=LARGEST_FORCE)]


class ForceForm(Form):
    name: Name
    kind: Name
    about: Sentence = ""
    units: Pairs
    lost: Annotated[list[Name], Field(max_length=2000)] = Field(default_factory=list)
    sheets: Any = None
    """`read_with_sheets` gives these their game's type."""


class Absentee(NamedTuple):
    """A unit of a force that cannot fight as its files now are."""

    after: int
    """How many of those that can come before it."""
    form: PairForm
    path: Path | None
    name: str
    cause: str


class Force(Value, frozen=True):
    pairs: tuple[Entrant[Any], ...]
    name: str = ""
    about: str = ""
    lost: tuple[str, ...] = ()
    absent: tuple[Absentee, ...] = ()

    @property
    def size(self) -> int:
        return len(self.pairs) + len(self.absent)

    @property
    def points(self) -> int:
        return sum(pair.sheet.budget for pair in self.pairs)

    def with_pair(self, pair: Entrant[Any]) -> "Force":
        return replace(self, pairs=(*self.pairs, pair)[:LARGEST_FORCE])

    def without(self, index: int) -> "Force":
        absent = tuple(each._replace(after=each.after - (each.after > index)) for each in self.absent)
        return replace(self, pairs=self.pairs[:index] + self.pairs[index + 1 :], absent=absent)

    def without_absentee(self, index: int) -> "Force":
        return replace(self, absent=self.absent[:index] + self.absent[index + 1 :])

    def repaired(self, index: int) -> "Force":
        pairs = (replace(pair, damage=0, pilot_damage=0) if n == index else pair for n, pair in enumerate(self.pairs))
        return replace(self, pairs=tuple(pairs))


def caught_up(force: Force, changed: Iterable[Path], library: Library) -> Force:
    """With each unit that has the name of one of these files as that file now has it."""
    pairs = list(force.pairs)
    for path in changed:
        if library.kind_of(path) not in FIGHTERS or library.is_draft(path):
            continue
        with suppress(Complaint):
            new = load_sheet(path, library)
            for index, pair in enumerate(pairs):
                game, old = game_of(pair.sheet), pair.sheet
                if (old.name, old.kind) == (new.name, new.kind):
                    pairs[index] = replace(pair, sheet=new)
                elif (rider := game.rider(old)) and (rider.name, rider.kind) == (new.name, new.kind):
                    pairs[index] = replace(pair, sheet=game.seated(old, new, library))
    return replace(force, pairs=tuple(pairs))


def card_of(entrant: Entrant[Any], library: Library) -> Card:
    return game_of(entrant.sheet).card(entrant, library)


def load_pair(path: Path, library: Library) -> Entrant[Any]:
    return Entrant(load_sheet(path, library))


@cache
def _with_sheets(form: type[F], unit: type[Form]) -> type[F]:
    sheets = Annotated[list[unit], Field(max_length=MOST_SHEETS)]  # type: ignore[valid-type]
    return create_model(form.__name__, __base__=form, sheets=(sheets, ...))


def read_with_sheets(document: Document, form: type[F], library: Library) -> tuple[F, list[Built]]:
    """The form, and the units that the file holds itself."""
    if not document.root.get("sheets"):
        return document.read(form), []
    game, own = game_named(library.game_of(document.path)), []
    read = document.read(_with_sheets(form, game.unit_form))
    for index, unit in enumerate(vars(read)["sheets"]):
        sheet, flaws = game.built(document, ("sheets", index), unit, library)
        document.flag(Flaw(("sheets", index, *flaw.place), flaw.cause, ("sheets",)) for flaw in flaws)
        own.append(sheet)
    return read, own


def load_force(path: Path, library: Library) -> Force:
    force, document = salvaged(path, library)
    document.finish()
    return force


def salvaged(path: Path, library: Library) -> tuple[Force, Document]:
    """Raises BadFile only if saving it again would lose something. The document has its other problems."""
    document, game = Document(path), game_named(library.game_of(path))
    document.expect("force")
    form, own = read_with_sheets(document, ForceForm, library)
    force = read_units(document, ("units",), form.units, library, own)
    document.flag(Flaw(("units", index), cause, ("units",)) for index, cause in strangers(force.pairs, game))
    named = {fold(name or "") for each in force.absent for name in (each.form.unit, each.form.pilot)}
    if document.has_unread or any(fold(sheet.name) in named for sheet in own):
        document.finish()
    return replace(force, name=form.name, about=form.about, lost=tuple(form.lost)), document


def strangers(entrants: Sequence[Entrant[Any]], game: Game[Any]) -> Iterator[tuple[int, str]]:
    """Those who belong to another game, and why that will not do."""
    for index, entrant in enumerate(entrants):
        if entrant.sheet.kind not in game.kinds:
            theirs, ours = (GAMES[GAME_OF[kind]] for kind in (entrant.sheet.kind, game.kinds[0]))
            yield index, f"{entrant.sheet.name} is a {theirs} unit among {ours} ones; a battle is of one game"


def read_units(
    document: Document, place: Place, forms: Sequence[PairForm], library: Library, own: Sequence[Built]
) -> Force:
    """`own` are sheets in the same file, which come before any other of their name."""

    def find(place: Place, name: str, *kinds: str) -> Any:
        found = next((sheet for sheet in own if fold(sheet.name) == fold(name) and sheet.kind in kinds), None)
        return found or follow_sheet(document, place, name, kinds, library)

    pairs, absent = list[Entrant[Any]](), list[Absentee]()
    for index, form in enumerate(forms):
        with document.gap() as problems:
            sheet = find((*place, index), form.unit, *(["jern"] if form.pilot else FIGHTERS))
            pilot = find((*place, index, "pilot"), form.pilot, "pilot") if form.pilot else None
        if problems:
            path = None
            with suppress(Complaint):
                path = library.find(form.unit, *FIGHTERS, beside=document.path)
            name, cause = library.name_of(path) if path else form.unit, problems[0].brief
            absent.append(Absentee(len(pairs), form, path, name, cause))
        else:
            sheet = game_of(sheet).seated(sheet, pilot, library) if pilot else sheet
            pairs.append(Entrant(sheet, form.damage, form.pilot_damage, form.at, form.facing))
    return Force(tuple(pairs), absent=tuple(absent))
