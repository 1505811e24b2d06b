"""Writes YAML files, with the pictures that they use. A shipped file is never written over."""

import itertools
import os
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from engine.battle import album
from engine.battle.complaint import Complaint
from engine.board.values import Value
from engine.files.atomic import read, write
from engine.files.places import inside, is_shipped, saved, stamp_of
from engine.files.reader import LARGEST_FILE
from engine.files.saves import file_name
from engine.files.writer import dumped, simple

Keys = Mapping[str, Any]
Meaning = Callable[[Path, bytes], Keys]
"""Reads some text as if it were that file."""


class Source(Value, frozen=True):
    """A file as it was when it was last read or saved."""

    file: str
    keys: Keys
    stamp: tuple[int, int]
    text: bytes
    own: bool
    """A save goes over it. Otherwise it makes a new file."""

    @classmethod
    def of(cls, path: Path, keys: Keys, copying: bool = False) -> "Source":
        stamp = stamp_of(path)
        own = not (copying or is_shipped(path)) and (os.access(path, os.W_OK) or not path.exists())
        return cls(str(path.absolute()), simple(dict(keys)), stamp, read(path) if own and stamp[1] else b"", own)

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def changed(self) -> bool:
        """By another program, or another window."""
        return stamp_of(self.path) != self.stamp

    @property
    def writable(self) -> bool:
        return self.own and not self.changed


def pictures_in(value: object) -> Iterator[str]:
    """The names that the album has."""
    for key, each in value.items() if isinstance(value, Mapping) else ():
        if key in ("photo", "picture") and album.picture(str(each)):
            yield each
        elif key == "sheets":
            yield from (name for sheet in each for name in pictures_in(sheet))


def save_pictures(folder: Path, keys: Keys, but: Keys | None = None) -> None:
    for name in {*pictures_in(keys)} - {*pictures_in(but)}:
        if not inside(folder / name, folder):
            raise Complaint(f"{folder / name} is a link to somewhere outside its folder")
        if stamp_of(folder / name)[1] != len(album.picture(name)):
            write(folder / name, album.picture(name))


def _put(path: Path, text: bytes, keys: Keys, before: Keys | None = None) -> None:
    if is_shipped(path):
        raise Complaint(f"{path} is among the files that ship with Jern Table; save it somewhere else")
    if len(text) > LARGEST_FILE:
        raise Complaint(f"{keys['name']} would be over {LARGEST_FILE // 2**20} MB, the most for a file")
    save_pictures(path.parent, keys, before)
    write(path, text)


def _paths_for(folder: Path, name: str) -> Iterator[Path]:
    return (folder / f"{file_name(name)}{f'-{copy}' * (copy > 1)}.yaml" for copy in itertools.count(1))


def new_path(folder: Path, name: str) -> Path:
    return next(path for path in _paths_for(folder, name) if not os.path.lexists(path))


def save_as(path: Path, keys: Keys) -> Path:
    _put(path, dumped(keys), keys)
    return path


def save_keeping_old(path: Path, keys: Keys) -> Path | None:
    """Returns where any other file of that name has gone."""
    old, data = None, read(path) if path.is_file() and not is_shipped(path) else None
    if data not in (None, dumped(keys)):
        names = (Path(f"{path}.bak{copy if copy > 1 else ''}") for copy in itertools.count(1))
        write(old := next(name for name in names if not os.path.lexists(name)), data or b"")
    save_as(path, keys)
    return old


def save_new(folder: str, name: str, keys: Keys) -> Path:
    """Never over another file, and only once however often it is asked."""
    name = re.sub(r" \(\d+\)$", "", name)[:54]
    for copy, path in enumerate(_paths_for(saved(folder), name), 1):
        title = name if copy == 1 else f"{name} ({copy})"
        named = {"name": title, **keys} | {"name": title}
        if not os.path.lexists(path):
            return save_as(path, named)
        if path.is_file() and read(path) == dumped(named):
            break
    return path


def save_over(source: Source, keys: Keys, meaning: Meaning | None = None, copy: Path | None = None) -> Path:
    """Or into a copy beside it. With a `meaning`, a slip in rewriting the file cannot be saved."""
    path = copy or source.path
    if simple(dict(keys)) == source.keys and path.exists():
        return path
    if not source.text or (b"#" not in source.text and source.text == dumped(source.keys)):
        return save_as(path, keys)
    from engine.files.rewriting import rewritten

    try:
        text = rewritten(source.text, source.keys, keys)
    except Exception as error:  # ruamel.yaml acts on tags, which we ignore, and may then raise anything
        raise Stubborn(f"{path} cannot be changed with its comments kept") from error
    save_pictures(path.parent, keys, source.keys)
    if meaning and simple(dict(meaning(path, text))) != simple(dict(keys)):
        raise Stubborn(f"{path} cannot be changed with its comments kept")
    _put(path, text, keys, source.keys)
    return path


class Stubborn(Complaint):
    """A file that is written in a way that cannot be changed with its comments kept."""
