"""`list` and `check`."""

from argparse import Namespace
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.cli.output import report
from engine.files.document import Document
from engine.files.game import GAMES, game_named, load_sheet
from engine.files.library import KINDS, PACKS, UNITS, Library
from engine.files.missions import load_mission
from engine.files.places import saved
from engine.files.problems import BadFile
from engine.files.saves import SUFFIX, saved_battles


def catalogue(options: Namespace) -> None:
    library = Library()
    names = {
        "units": library.names(*UNITS),
        "maps": library.names("map"),
        "scenarios": library.names("scenario"),
        "missions": library.names("mission"),
        "forces": library.names("force"),
        "packs": [path.stem for path in library.packs()],
        "battles": [path.stem if path.parent == saved("battles") else str(path) for path in saved_battles()],
    }
    shown = {"Jern": library.names("jern"), "Pilots": library.names("pilot"), "JAGS": library.names("jags")}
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
            sound.append(f"{path}: ok{_load(path, library) or ''}")
        except Complaint as complaint:
            problems += str(complaint).splitlines()
    text = "\n".join(sound)
    if sound and not (problems and options.json):
        report(options, {"ok": True, "problems": []}, text)
    if problems:
        raise Complaint("\n".join(dict.fromkeys(problems)))


def _load(path: Path, library: Library) -> str | None:
    """Returns anything that is worth adding about a sound file."""
    if path.suffix.lower() == SUFFIX:
        raise Complaint(f"{path}:1: this is a battle record; 'jern verify' checks those")
    kind = Document(path).expect(*KINDS)
    if kind in UNITS:
        load_sheet(path, library)
    elif kind in PACKS:
        return _check_pack(path, library)
    elif kind == "mission":
        load_mission(path, library)
    elif kind == "force":
        from engine.files.forces import load_force

        load_force(path, library)
    elif kind == "map":
        from engine.files.maps import load_map

        load_map(path)
    else:
        from engine.files.scenarios import load_scenario

        load_scenario(path, library)
    return None


def _check_pack(path: Path, library: Library) -> str | None:
    in_force, problems = any(path.samefile(each) for each in library.packs()), []
    for name in GAMES:
        try:
            game_named(name).check_packs(library, None if in_force else path)
        except BadFile as bad:
            problems += bad.problems
    if problems:
        raise BadFile(problems)
    if in_force or library.is_shipped(path):
        return None
    return f"; to play with it, put it in {saved('packs')} as {path.stem.split('.')[0]}.yaml"
