"""`sheet` and `odds`."""

from argparse import Namespace
from typing import Any

from engine.cli.output import report
from engine.files.game import load_sheet
from engine.files.library import UNITS, Library
from engine.reports.sheets import Asked, odds_of, sheet_of


def _load(reference: str, library: Library) -> Any:
    return load_sheet(library.find(reference, *UNITS), library)


def sheet(options: Namespace) -> None:
    library = Library()
    made = sheet_of(_load(options.unit, library), library)
    report(options, made.data, made.text())


def odds(options: Namespace) -> None:
    library = Library()
    distance, unit = options.range
    asked = Asked(options.weapon, distance, unit, options.cover, options.aim, abs(options.darkness))
    made = odds_of(_load(options.attacker, library), _load(options.target, library), asked, library)
    report(options, made.data, made.text())
