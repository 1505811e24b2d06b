"""Jern and Pilot files."""

from collections.abc import Iterable
from pathlib import Path

from engine.files.document import Document
from engine.files.library import UNITS, Library
from engine.files.packs import rules_in
from engine.files.references import follow
from engine.rules.forms import Place
from engine.rules.jern.build import UnitForm, build, seat
from engine.rules.jern.sheet import Sheet


def load_sheet(path: Path, library: Library, kinds: tuple[str, ...] = UNITS) -> Sheet:
    document, rules = Document(path), rules_in(library)
    document.expect(*kinds)
    form = document.read(UnitForm)
    sheet, flaws = build(form, rules.numbers, rules.catalogue)
    # A pack's prices must not shut the shipped units out of play.
    if not (rules.packs and library.is_shipped(path)):
        document.flag(flaws)
    if (
        form.kind == "jern"
        and form.pilot
        and (pilot := follow_sheet(document, ("pilot",), form.pilot, ["pilot"], library))
    ):
        sheet = seat(sheet, pilot, rules.numbers.published)
    document.finish()
    return sheet


def follow_sheet(
    document: Document, place: Place, reference: str, kinds: Iterable[str], library: Library
) -> Sheet | None:
    kinds = tuple(kinds)
    return follow(document, place, reference, kinds, library, lambda path: load_sheet(path, library, kinds))
