"""The rules in force: the shipped numbers and catalogue, with the packs in the user's folder laid over them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import Field

from engine.board.values import Value, replace
from engine.files.document import Document
from engine.files.library import PACKS, Library
from engine.files.packs import PackForm, fill_in, packed
from engine.files.places import shipped
from engine.rules.forms import Flaw
from engine.rules.jern.catalogue import Catalogue, Items
from engine.rules.jern.numbers import House, Numbers, Published


class JernPack(PackForm):
    items: Items = Field(default_factory=list)
    house: House | None = None
    published: Published | None = None


class Rules(Value, frozen=True):
    numbers: Numbers
    catalogue: Catalogue
    packs: tuple[str, ...] = ()


@cache
def shipped_rules() -> Rules:
    numbers, items = (Document(shipped("units", "jern", name)) for name in ("rules.yaml", "catalogue.yaml"))
    rules = Rules(numbers.read(Numbers), items.read(Catalogue))
    items.flag(rules.catalogue.flaws(rules.catalogue.items))
    numbers.finish()
    items.finish()
    return rules


def rules_in(library: Library) -> Rules:
    return library.once(_packed)


def _packed(library: Library) -> Rules:
    return packed(shipped_rules(), with_pack, library)


def with_pack(rules: Rules, path: Path) -> Rules:
    document, numbers = Document(path), rules.numbers
    document.expect(*PACKS)
    for key, known in (("house", numbers.house), ("published", numbers.published)):
        fill_in(document.root, key, known.model_dump())
    form = document.read(JernPack)
    catalogue = rules.catalogue.with_items(form.items)
    document.flag(catalogue.flaws(form.items))
    document.flag(_unpublished(form.published or numbers.published, numbers.published))
    document.finish()
    changes = bool(form.items or form.house) or not (form.traits or form.jags)
    numbers = numbers.model_copy(update={"house": form.house or numbers.house})
    return replace(rules, numbers=numbers, catalogue=catalogue, packs=rules.packs + (form.name or path.stem,) * changes)


def _unpublished(given: Published, published: Published) -> Iterator[Flaw]:
    for name, value in published:
        if getattr(given, name) != value:
            yield Flaw(("published", name), f"'{name}' is published as {value}; a pack changes only house numbers")
