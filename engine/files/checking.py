"""Loads a file of any kind, to find what is wrong with it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.battle.wording import listed
from engine.files.document import Document
from engine.files.game import GAMES, game_named, load_sheet
from engine.files.library import KINDS, PACKS, UNITS, Library, same_file
from engine.files.missions import load_mission
from engine.files.packs import IN_FORCE
from engine.files.places import is_shipped, saved
from engine.files.problems import BadFile
from engine.files.saves import SUFFIX


def check_file(path: Path, library: Library) -> str | None:
    """Returns anything that is worth adding about a sound file."""
    if path.suffix.lower() == SUFFIX:
        raise Complaint(f"{path}:1: this is a battle record; 'jern verify' checks those")
    kind = (document := Document(path)).expect(*KINDS)
    if kind in UNITS:
        load_sheet(path, library)
    elif kind in PACKS:
        return _check_pack(path, library)
    elif kind == "mission":
        load_mission(path, library)
    elif kind == "force":
        from engine.files.forces import load_force

        load_force(path, library)
    elif kind == "story":
        from engine.files.stories import load_plot

        load_plot(path, library)
    elif kind == "map":
        from engine.files.maps.map_file import map_in

        map_in(document)
    else:
        from engine.files.scenarios import load_scenario

        load_scenario(path, library)
    return None


def _check_pack(path: Path, library: Library) -> str:
    """A mistake in another pack is only mentioned."""
    in_force = any(path.samefile(each) for each in library.packs())
    packs = library.packs() + [path] * (not in_force)
    problems = [problem for name in GAMES for problem in game_named(name).pack_problems(packs)]
    if own := [problem for problem in problems if path.samefile(problem.path)]:
        raise BadFile(own)
    notes = [f"; but {other} has a mistake{IN_FORCE}" for other in sorted({problem.path for problem in problems})]
    if not (in_force or is_shipped(path)):
        notes.insert(0, f"; to play with it, put it in {saved('packs')} as {path.stem.split('.')[0]}.yaml")
    return "".join(notes)


def users_of(paths: Sequence[Path], *kinds: str) -> dict[Path, bool]:
    """The player's other files that name any of these, each with whether it is sound."""
    library, users = Library(), {}
    for other in library.paths(*kinds or ("jern", "force", "scenario", "mission", "story")):
        if is_shipped(other) or any(same_file(other, path) for path in paths):
            continue
        library.found.clear()
        sound = False
        with suppress(Complaint):
            check_file(other, library)
            sound = True
        if any(same_file(path, each) for path in paths for each in library.found):
            users[other] = sound
    return users


def stranded_by(paths: Sequence[Path]) -> list[str]:
    """A warning, if any file that names these no longer loads."""
    names = listed(Library().name_of(path) for path, sound in users_of(paths).items() if not sound)
    return [f"{names} cannot be played with it as it is now."] if names else []
