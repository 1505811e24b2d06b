"""Copies a file from elsewhere into the player's folder, with the files and pictures beside it that it uses."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.files.atomic import read, write
from engine.files.builds import open_unit
from engine.files.checking import check_file
from engine.files.document import Document
from engine.files.library import KINDS, PACKS, UNITS, Library, same_file, within
from engine.files.places import saved
from engine.files.saves import file_name
from engine.files.shelf import free_path, safe_name


def bring(path: Path) -> tuple[Path, str]:
    """Where it now is, and its kind. Only a unit may break a rule, since the builder can mend that."""
    library, kind = Library(), Document(path).expect(*KINDS)
    if any(same_file(path, each) for each in library.paths(kind)):
        return path, kind
    if kind in UNITS:
        library.found |= {source.path for source in open_unit(path, library).files()}
    else:
        check_file(path, library)
    folder = Path(os.path.abspath(path)).parent  # noqa: PTH100
    used = (Path(os.path.abspath(each)) for each in (path, *library.found))  # noqa: PTH100 - resolve would follow links
    near = {each for each in used if each.is_relative_to(folder)}
    # Someone who drops a file from their home folder has the library beneath it.
    near -= {each.absolute() for each in library.paths(*KINDS)}
    files = {each.relative_to(folder): read(each) for each in (*near, *(p for own in near for p in _pictures(own)))}
    shelves = {**dict.fromkeys(UNITS, "units"), **dict.fromkeys(PACKS, "packs"), "force": "forces", "story": "stories"}
    shelf = shelves.get(kind, "maps")
    text = files.pop(Path(path.name))
    for known in library.paths(kind):
        with suppress(Complaint):
            if read(known) == text and all(read(known.parent / name) == data for name, data in files.items()):
                return known, kind
    own = safe_name(path.name)
    target = free_path(saved(shelf, file_name(path.stem))) / own if files else free_path(saved(shelf, own))
    for name, data in files.items():
        write(target.parent / name, data)
    # The file itself comes last, so that it never shows without the rest.
    write(target, text)
    return target, kind


def _pictures(path: Path) -> Iterator[Path]:
    root = Document(path).root
    for keys in (root, *(root.get("sheets") or ())):
        for reference in filter(None, (keys.get("photo"), keys.get("picture"))):
            with suppress(Complaint):
                yield Path(os.path.normpath(within(path.parent, reference)))
