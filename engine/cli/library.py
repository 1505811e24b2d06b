"""`list` and `check`."""

import glob
import os
from argparse import Namespace
from contextlib import suppress

from engine.battle.complaint import Complaint
from engine.cli.output import report
from engine.files.checking import check_file
from engine.files.library import KINDS, UNITS, Library, shelf_of
from engine.files.places import SUFFIXES, saved
from engine.files.saves import saved_battles


def catalogue(options: Namespace) -> None:
    library = Library()
    names = {
        "units": library.names(*UNITS),
        "maps": library.names("map"),
        "scenarios": library.names("scenario"),
        "missions": library.names("mission"),
        "forces": library.names("force"),
        "stories": library.names("story"),
        "packs": [path.stem for path in library.packs()],
        "battles": [path.stem if path.parent == saved("battles") else str(path) for path in saved_battles()],
    }
    shown = {"Jern": library.names("jern"), "Pilots": library.names("pilot"), "JAGS": library.names("jags")}
    shown["Personas"] = library.names("persona")
    shown |= {key.title(): value for key, value in names.items() if key != "units"}
    lines = [f"{title + ':':<11}{', '.join(found) or 'none'}" for title, found in shown.items()]
    broken = [str(path) for path in library.paths(None)]
    lines += [f"Cannot be read; 'jern check' says why: {path}" for path in broken]
    report(
        options, {**names, "unreadable": broken, "folder": str(saved())}, "\n".join([*lines, f"Your folder: {saved()}"])
    )


def _expanded(reference: str, library: Library) -> list[str]:
    """A folder is its YAML files. Windows' shells leave a wildcard to the program."""
    found = [] if os.path.lexists(reference) else sorted(glob.glob(reference))  # noqa: PTH207 - it may be absolute
    with suppress(Complaint):
        if os.path.isdir(folder := library.find(reference, *KINDS)):  # noqa: PTH112 - Path.is_dir may raise
            found = [str(path) for path in shelf_of(folder)]
    return found or [reference]


def check(options: Namespace) -> None:
    library, sound, problems = Library(), [], []
    for reference in (each for given in options.files for each in _expanded(given, library)):
        try:
            path = library.find(reference, *KINDS)
            unlisted = "; but it is listed only once its name ends in .yaml" * (path.suffix.lower() not in SUFFIXES)
            sound.append(f"{path}: ok{check_file(path, library) or ''}{unlisted}")
        except Complaint as complaint:
            problems += str(complaint).splitlines()
    if sound and not (problems and options.json):
        report(options, {"ok": True, "problems": []}, "\n".join(sound))
    if problems:
        raise Complaint("\n".join(dict.fromkeys(problems)))
