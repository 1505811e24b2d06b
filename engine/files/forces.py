"""Forces: the units that a side brings, with the damage that they carry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engine.battle.state import Profile
from engine.files.document import Document
from engine.files.jern import follow_sheet, load_sheet
from engine.files.library import UNITS, Library
from engine.files.maps import Position
from engine.files.packs import rules_in
from engine.rules.forms import Flaw, Form, Name, Place, Sentence, fold
from engine.rules.jern.build import UnitForm, build, seat
from engine.rules.jern.cards import profile_of
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.describe import listed
from engine.rules.jern.muster import Pair
from engine.rules.jern.sheet import Sheet

LARGEST_FORCE = 40
Reference = Annotated[str, Field(max_length=300)]
Damage = Annotated[int, Field(ge=0, le=100_000)]


class PairForm(Form):
    unit: Reference
    pilot: Reference | None = None
    damage: Damage = 0
    pilot_damage: Damage = 0
    at: tuple[Position, Position] | None = None
    facing: Annotated[float, Field(ge=-360, le=360)] | None = None


def _pair(value: Any) -> Any:
    return {"unit": value} if isinstance(value, str) else value


Pairs = Annotated[list[Annotated[PairForm, BeforeValidator(_pair)]], Field(min_length=1, max_length=LARGEST_FORCE)]


class ForceForm(Form):
    name: Name
    kind: Name
    about: Sentence = ""
    units: Pairs
    lost: Annotated[list[Name], Field(max_length=2000)] = Field(default_factory=list)
    sheets: Annotated[list[UnitForm], Field(max_length=2 * LARGEST_FORCE)] = Field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Force:
    pairs: tuple[Pair, ...]
    name: str = ""
    about: str = ""
    lost: tuple[str, ...] = ()

    @property
    def points(self) -> int:
        return sum(pair.sheet.budget for pair in self.pairs)

    def with_pair(self, pair: Pair) -> "Force":
        return replace(self, pairs=(*self.pairs, pair)[:LARGEST_FORCE])

    def without(self, index: int) -> "Force":
        return replace(self, pairs=self.pairs[:index] + self.pairs[index + 1 :])

    def repaired(self, index: int) -> "Force":
        pairs = (replace(pair, damage=0, pilot_damage=0) if n == index else pair for n, pair in enumerate(self.pairs))
        return replace(self, pairs=tuple(pairs))


@dataclass(frozen=True, slots=True)
class Card:
    """A pair as set-up shows it."""

    name: str
    profile: Profile
    rank: str
    about: str
    wounds: str


def card_of(pair: Pair, library: Library) -> Card:
    sheet, pilot = pair.sheet, pair.sheet.pilot
    hurt = ((sheet, pair.damage), (pilot, pair.pilot_damage))
    wounds = listed(f"{each.name} {max(1, each.health - lost)} / {each.health}" for each, lost in hurt if each and lost)
    rank = listed((sheet.role, "on foot" * (sheet.kind == "pilot"), sheet.production, f"{sheet.budget} pts"), " · ")
    name = f"{sheet.name} & {pilot.name}" if pilot else sheet.name
    return Card(name, profile_of(Crewed(sheet, rules_in(library).numbers.house)), rank, sheet.about, wounds)


def load_pair(path: Path, library: Library) -> Pair:
    return Pair(load_sheet(path, library))


def load_force(path: Path, library: Library) -> Force:
    document, rules = Document(path), rules_in(library)
    document.expect("force")
    form = document.read(ForceForm)
    own = []
    for index, unit in enumerate(form.sheets):
        sheet, flaws = build(unit, rules.numbers, rules.catalogue)
        document.flag(Flaw(("sheets", index, *flaw.place), flaw.cause, ("sheets",)) for flaw in flaws)
        own.append(sheet)
    pairs = tuple(read_pairs(document, ("units",), form.units, library, own))
    document.finish()
    return Force(pairs, form.name, form.about, tuple(form.lost))


def read_pairs(
    document: Document, place: Place, forms: Sequence[PairForm], library: Library, own: Sequence[Sheet] = ()
) -> Iterator[Pair]:
    """`own` are sheets in the same file, which come before any other of their name."""

    def find(place: Place, name: str, *kinds: str) -> Sheet | None:
        found = next((sheet for sheet in own if fold(sheet.name) == fold(name) and sheet.kind in kinds), None)
        return found or follow_sheet(document, place, name, kinds, library)

    for index, form in enumerate(forms):
        sheet = find((*place, index), form.unit, *(["jern"] if form.pilot else UNITS))
        pilot = find((*place, index, "pilot"), form.pilot, "pilot") if form.pilot else None
        if sheet:
            sheet = seat(sheet, pilot, rules_in(library).numbers.published) if pilot else sheet
            yield Pair(sheet, form.damage, form.pilot_damage, form.at, form.facing)
