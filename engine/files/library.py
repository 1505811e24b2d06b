"""Finds a unit, force, map, mission, scenario or story by its path or its name."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, reduce
from itertools import chain, islice
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple, TypeVar

from engine.files.document import Document
from engine.files.places import DELETED, FOLDERS, SUFFIXES, inside, is_hidden, is_shipped, saved, shipped, stamp_of
from engine.files.problems import BadFile, NotFound
from engine.rules.forms import fold, unknown
from engine.rules.skirmish.entrant import numbered

GAME_OF = {"jern": "jern", "pilot": "jern", "jags": "jags", "persona": "hounds"}
"""By kind of unit."""
UNITS = tuple(GAME_OF)
FIGHTERS = ("jern", "pilot", "jags")
"""The units that go on the board."""
PACKS = ("pack", "catalogue", "rules")
KINDS = (*UNITS, "scenario", "map", "mission", "force", "story", *PACKS)
_YES = ("true", "t", "yes", "y", "on", "1")
T = TypeVar("T")


class Entry(NamedTuple):
    name: str
    kind: str | None
    """None for a file that cannot be read, which loading then explains."""
    firsts: tuple[str, ...] = ()
    """The first few units or forces that a force or a scenario names."""
    own: str | None = None
    """The kind of the first sheet that it holds itself."""
    draft: bool = False


class Library:
    """Reads each file's name and kind once, and only when a search needs it."""

    def __init__(self, use_packs: bool = True) -> None:
        self.use_packs = use_packs
        self._entries: dict[Path, Entry] = {}
        self._shelves: dict[Path | None, list[list[Path]]] = {}
        self._made: dict[object, Any] = {}
        self.found: set[Path] = set()
        """Each file that another has named."""

    def refresh(self) -> None:
        """Looks again, after a file has changed."""
        for known in (self._entries, self._shelves, self._made):
            known.clear()

    def once(self, make: Callable[["Library"], T]) -> T:
        """Until the next refresh."""
        if make not in self._made:
            self._made[make] = make(self)
        made: T = self._made[make]
        return made

    def names(self, *kinds: str) -> list[str]:
        return sorted({path.stem for path in self.paths(*kinds)}, key=fold)

    def paths(self, *kinds: str | None) -> list[Path]:
        """Shipped ones first."""
        paths = (path for shelf in reversed(self._shelves_for(None)) for path in shelf)
        return [path for path in paths if self._entry(path).kind in kinds]

    def packs(self) -> list[Path]:
        """The ones in force, in the order that they apply."""
        paths = shelf_of(saved("packs")) if self.use_packs else []
        return sorted(paths, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), fold(path.as_posix())))

    def kind_of(self, path: Path) -> str | None:
        return self._entry(path).kind

    def is_draft(self, path: Path) -> bool:
        return self._entry(path).draft

    def free_name(self, name: str, *kinds: str, but: Path | None = None, also: Iterable[str] = ()) -> str:
        """The name, numbered if another file of these kinds has it."""
        taken = {fold(self.name_of(path)) for path in self.paths(*kinds) if not (but and same_file(path, but))}
        taken |= set(map(fold, also))
        stem = re.sub(r" \d{1,3}$", "", name)[:54]
        return next(each for each in chain([name], islice(numbered(stem), 1, None)) if fold(each) not in taken)

    def reference_to(self, path: Path, kinds: tuple[str, ...], beside: Path) -> str | None:
        """How a file could name it, if at all. A file's own name outlasts a change of the one inside it."""
        name = self.name_of(path)
        for reference in (*[name] * (fold(name) == fold(path.stem)), path.stem, name):
            with suppress(NotFound):
                if same_file(self.find(reference, *kinds, beside=beside), path):
                    return reference
        return None

    def name_of(self, path: Path) -> str:
        return self._entry(path).name

    def of_game(self, game: str, *kinds: str) -> list[Path]:
        return [path for path in self.paths(*kinds) if self.game_of(path) == game]

    def game_of(self, path: Path) -> str:
        """That of a unit, or of the first unit in a force or a scenario, at a glance."""
        entry = self._entry(path)
        if kind := entry.kind if entry.kind in UNITS else entry.own if entry.own in FIGHTERS else None:
            return GAME_OF[kind]
        kinds = (*FIGHTERS, "force") if entry.kind == "scenario" else FIGHTERS
        for name in entry.firsts:
            with suppress(NotFound):
                if self._entry(found := self.find(name, *kinds, beside=path)).kind in kinds:
                    return self.game_of(found)
        return "jern"

    def find(self, reference: str, *kinds: str, beside: Path | None = None) -> Path:
        """`beside` is the file that made the reference, which may not reach outside its own folder."""
        if beside and reference.lower().endswith(SUFFIXES):
            return within(beside.parent, reference)
        if not beside and (path := _as_typed(reference)):
            return path
        shelves, wanted = self._shelves_for(beside.parent if beside else None), fold(reference)
        for shelf in shelves:
            for kind in (*kinds, None):
                for path in shelf:
                    if fold(path.stem) == wanted and path != beside and self._entry(path).kind == kind:
                        return path
            for path in shelf:
                if fold(self.name_of(path)) == wanted and self.kind_of(path) in (*kinds, None) and path != beside:
                    return path
        if not beside and os.path.isdir(reference):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            return Path(reference)
        raise NotFound(self._why_not(reference, kinds, [self._entry(path) for shelf in shelves for path in shelf]))

    def _why_not(self, reference: str, kinds: tuple[str, ...], entries: list[Entry]) -> str:
        wanted = fold(reference)
        what = "name" if {*kinds} == {*KINDS} else "unit" if kinds[1:] and {*kinds} <= {*UNITS} else " or ".join(kinds)
        for entry in entries:
            if fold(entry.name) == wanted and entry.kind:
                known = {"jags": "JAGS character", "persona": "Persona for stories"}.get(entry.kind, entry.kind)
                return f"{entry.name} is a {known}, not a {what}"
        for path in (path for folder in FOLDERS for path in saved(folder).glob(f"**/*{DELETED}")):
            if fold(Path(path.stem).stem) == wanted and self._entry(path).kind in kinds:
                return f"{self._entry(path).name} has been deleted"
        return unknown(what, reference, (entry.name for entry in entries if entry.kind in kinds))

    def _shelves_for(self, folder: Path | None) -> list[list[Path]]:
        """A file's neighbours come first, then saved files, then shipped ones, which know only each other."""
        if folder not in self._shelves:
            shelves = [shelf_of(shipped("units"), shipped("maps"))]
            if not (folder and is_shipped(folder)):
                shelves.insert(0, shelf_of(*map(saved, FOLDERS)))
                if folder:
                    shelves.insert(0, sorted(_yaml_in(folder, "*"), key=_order))
            self._shelves[folder] = shelves
        return self._shelves[folder]

    def _entry(self, path: Path) -> Entry:
        if path not in self._entries:
            self._entries[path] = _glance(path, stamp_of(path))
        return self._entries[path]


@lru_cache(maxsize=4096)
def _glance(path: Path, stamp: object) -> Entry:
    try:
        document = Document(path)
    except BadFile:
        return Entry(path.stem, None)
    root, kind = document.root, document.kind if document.kind in KINDS else None
    sides = [side for number in range(4) if (side := _dig(root, "sides", number))] or [root]
    named = [_dig(side, "force") for side in sides] + [
        _dig(side, "units", number, "unit") or _dig(side, "units", number) for side in sides for number in range(4)
    ]
    own, draft = fold(str(_dig(root, "sheets", 0, "kind"))), fold(str(root.get("draft"))) in _YES
    return Entry(str(root.get("name") or path.stem), kind, tuple(map(str, filter(None, named))), own, draft)


def _dig(node: Any, *keys: str | int) -> Any:
    try:
        return reduce(lambda node, key: None if isinstance(node, str) else node[key], keys, node)
    except (LookupError, TypeError):
        return None


def shelf_of(*folders: Path) -> list[Path]:
    return sorted((path for folder in folders for path in _yaml_in(folder, "**/*")), key=_order)


def _order(path: Path) -> tuple[list[str], str]:
    """The same on every system, which the order of Paths is not."""
    return [part.casefold() for part in path.parts], path.as_posix()


def _yaml_in(folder: Path, pattern: str) -> Iterator[Path]:
    for path in folder.glob(pattern):
        listed = path.suffix.lower() in SUFFIXES and not is_hidden(path)
        if listed and path.is_file() and (not path.is_symlink() or inside(path, folder)):
            yield path


def _is_path(reference: str) -> bool:
    return reference.lower().endswith(SUFFIXES) or re.search(r"[/\\]", reference) is not None


def _as_typed(reference: str) -> Path | None:
    with suppress(OSError):
        if not _is_path(reference) and not Path(reference).is_file():
            return None
    return Path(reference)


def same_file(one: Path, other: Path) -> bool:
    return one == other or os.path.realpath(one) == os.path.realpath(other)


def within(folder: Path, reference: str) -> Path:
    """Read as Windows would read it, so that a file which works there works everywhere."""
    relative = PureWindowsPath(reference)
    with suppress(OSError, ValueError, RuntimeError):
        if relative.anchor or not inside(path := reduce(_child, relative.parts, folder), folder):
            raise NotFound(f"'{reference}' is outside this file's folder")
        if path.is_file():
            return path
    raise NotFound(f"there is no file '{reference}' beside this one")


def _child(folder: Path, name: str) -> Path:
    """Whatever its letter case, and however its accents are stored."""
    if os.path.lexists(folder / name):
        return folder / name
    return min((each for each in folder.glob("*") if fold(each.name) == fold(name)), default=folder / name)
