"""The rules in force: the shipped traits and house rules, with the packs in the user's folder laid over them."""

from functools import cache
from pathlib import Path

from pydantic import Field

from engine.board.values import replace
from engine.files.document import Document
from engine.files.library import PACKS, Library
from engine.files.packs import PackForm, fill_in, packed
from engine.files.places import shipped
from engine.rules.forms import Flaw, fold
from engine.rules.jags.numbers import House
from engine.rules.jags.traits import Shelf, Traits


class JagsPack(PackForm):
    traits: Traits = Field(default_factory=list)
    jags: House | None = None


def _read(path: Path, house: House | None) -> JagsPack:
    document = Document(path)
    document.expect(*PACKS)
    fill_in(document.root, "jags", house.model_dump() if house else {})
    form, names = document.read(JagsPack), set[str]()
    for index, trait in enumerate(form.traits):
        twice = [f"{trait.name} is given twice"] * (fold(trait.name) in names)
        document.flag(Flaw(("traits", index), fault, ("traits",)) for fault in (*twice, *trait.faults()))
        names.add(fold(trait.name))
    document.finish()
    return form


@cache
def shipped_shelf() -> Shelf:
    rules, catalogue = (_read(shipped("units", "jags", name), None) for name in ("rules.yaml", "traits.yaml"))
    assert rules.jags
    return Shelf(rules.jags, tuple(catalogue.traits), frozenset(fold(trait.name) for trait in catalogue.traits))


def shelf_in(library: Library) -> Shelf:
    return library.once(_packed)


def _packed(library: Library) -> Shelf:
    return packed(shipped_shelf(), shelf_with, library)


def shelf_with(shelf: Shelf, path: Path) -> Shelf:
    form = _read(path, shelf.house)
    packs = shelf.packs + (form.name or path.stem,) * bool(form.traits or form.jags)
    return replace(shelf.with_traits(form.traits), house=form.jags or shelf.house, packs=packs)
