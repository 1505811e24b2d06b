"""`list` and `check`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
from engine.cli.output import report
from engine.files.checking import check_file
from engine.files.library import KINDS, UNITS, Library
from engine.files.places import saved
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


def check(options: Namespace) -> None:
    library, sound, problems = Library(), [], []
    for reference in options.files:
        try:
            path = library.find(reference, *KINDS)
            sound.append(f"{path}: ok{check_file(path, library) or ''}")
        except Complaint as complaint:
            problems += str(complaint).splitlines()
    text = "\n".join(sound)
    if sound and not (problems and options.json):
        report(options, {"ok": True, "problems": []}, text)
    if problems:
        raise Complaint("\n".join(dict.fromkeys(problems)))
