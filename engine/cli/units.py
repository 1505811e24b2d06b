"""`sheet` and `odds`."""

from argparse import Namespace
from typing import Any

from engine.battle.complaint import Complaint
from engine.cli.output import report
from engine.files.game import load_sheet
from engine.files.library import UNITS, Library
from engine.reports.sheets import Asked, odds_of, sheet_of


def _load(reference: str, library: Library) -> Any:
    return load_sheet(library.find(reference, *UNITS), library)


def sheet(options: Namespace) -> None:
    library = Library()
    if options.pdf:
        _print(options, library)
    elif options.paper:
        raise Complaint("--paper is for --pdf")
    else:
        made = sheet_of(_load(options.unit, library), library)
        report(options, made.data, made.text())


def _print(options: Namespace, library: Library) -> None:
    from engine.files.atomic import writing
    from engine.files.forces import load_force
    from engine.reports.pdf import write_pdf

    if options.pdf.suffix.lower() != ".pdf":
        raise Complaint(f"{options.pdf}: the name must end in .pdf")
    path = library.find(options.unit, *UNITS, "force")
    if library.kind_of(path) == "force":
        force = load_force(path, library)
        sheets, data = [pair.sheet for pair in force.pairs], {"name": force.name}
    else:
        sheets = [load_sheet(path, library)]
        data = dict(sheet_of(sheets[0], library).data)
    with writing(options.pdf) as file:
        write_pdf(file, data["name"], sheets, (options.paper or "a4").title(), library)
    report(options, {**data, "out": str(options.pdf)}, f"Wrote {options.pdf}")


def odds(options: Namespace) -> None:
    library = Library()
    distance, unit = options.range
    asked = Asked(options.weapon, distance, unit, options.cover, options.aim, abs(options.darkness))
    made = odds_of(_load(options.attacker, library), _load(options.target, library), asked, library)
    report(options, made.data, made.text())
