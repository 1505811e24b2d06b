"""Jern's own files: the rules' numbers, the catalogue, Jern and Pilots."""

from functools import cache
from pathlib import Path

from engine.files.document import Document
from engine.files.library import UNITS, Library
from engine.files.places import shipped
from engine.files.references import follow
from engine.rules.jern.build import UnitForm, build, seat
from engine.rules.jern.catalogue import Catalogue
from engine.rules.jern.numbers import Numbers
from engine.rules.jern.sheet import Sheet


def load_numbers(path: Path) -> Numbers:
    document = Document(path)
    document.expect("rules")
    numbers = document.read(Numbers)
    document.finish()
    return numbers


def load_catalogue(path: Path) -> Catalogue:
    document = Document(path)
    document.expect("catalogue")
    catalogue = document.read(Catalogue)
    document.flag(catalogue.flaws())
    document.finish()
    return catalogue


@cache
def shipped_numbers() -> Numbers:
    return load_numbers(shipped("units", "jern", "rules.yaml"))


@cache
def shipped_catalogue() -> Catalogue:
    return load_catalogue(shipped("units", "jern", "catalogue.yaml"))


def load_sheet(path: Path, library: Library, kinds: tuple[str, ...] = UNITS) -> Sheet:
    document = Document(path)
    document.expect(*kinds)
    form = document.read(UnitForm)
    sheet, flaws = build(form, shipped_numbers(), shipped_catalogue())
    document.flag(flaws)
    if (
        form.kind == "jern"
        and form.pilot
        and (pilot := follow_sheet(document, ("pilot",), form.pilot, "pilot", library))
    ):
        sheet = seat(sheet, pilot)
    document.finish()
    return sheet


def follow_sheet(
    document: Document, place: tuple[str | int, ...], reference: str, kind: str, library: Library
) -> Sheet | None:
    return follow(document, place, reference, kind, library, lambda path: load_sheet(path, library, (kind,)))
