"""Loads a file of any kind, to find what is wrong with it."""

from contextlib import suppress
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.files.document import Document
from engine.files.game import GAMES, game_named, load_sheet
from engine.files.library import KINDS, PACKS, UNITS, Library, same_file
from engine.files.missions import load_mission
from engine.files.places import is_shipped, saved
from engine.files.problems import BadFile
from engine.files.saves import SUFFIX


def check_file(path: Path, library: Library) -> str | None:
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
        from engine.files.maps.map_file import load_map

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
    if in_force or is_shipped(path):
        return None
    return f"; to play with it, put it in {saved('packs')} as {path.stem.split('.')[0]}.yaml"


def users_of(path: Path) -> list[Path]:
    """The player's own files that name it."""
    library, users = Library(), []
    for other in library.paths("jern", "force", "scenario", "mission"):
        library.found.clear()
        with suppress(Complaint):
            if not is_shipped(other):
                check_file(other, library)
        users += [other] * any(same_file(path, each) for each in library.found)
    return users
