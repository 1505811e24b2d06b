"""The folder of saved battles, and those saved elsewhere."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import filterfalse
from pathlib import Path

from engine.battle.encoding import in_utf8
from engine.files.places import DELETED, is_hidden, saved

SUFFIX = ".battle"
DEVICES = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?")
"""Names that Windows bars."""
LARGEST_GLANCE = 20 * 2**20


def new_record_path(title: str) -> Path:
    return saved("battles", f"{datetime.now():%Y-%m-%d-%H%M%S}-{file_name(title)}{SUFFIX}")


def file_name(title: str) -> str:
    name = "-".join(re.findall(r"\w+", title.lower()))[:40].strip("-") or "untitled"
    return name + "_" * bool(DEVICES.fullmatch(name))


def remember(path: Path) -> None:
    """Notes a record outside the folder, so that Continue finds it too."""
    path = path.resolve()
    if path.parent != saved("battles").resolve() and path not in _elsewhere():
        # The battle itself is safe even if this note cannot be written.
        with suppress(OSError):
            saved().mkdir(parents=True, exist_ok=True)
            with saved("elsewhere.txt").open("a", encoding="utf-8", errors="surrogateescape") as file:
                file.write(f"{path}\n")


def saved_battles(deleted: bool = False) -> list[Path]:
    """The most recently played first."""
    dated, mark = [], DELETED * deleted
    here = (path for path in saved("battles").glob("*") if path.name.lower().endswith(SUFFIX + mark))
    for path in (*filterfalse(is_hidden, here), *(Path(f"{path}{mark}") for path in _elsewhere())):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def unfinished(rules: str = "") -> Iterator[tuple[Path, str, str]]:
    """Each with its title and when it was played, the latest first. Only a glance, since the title screen waits."""
    for path in saved_battles():
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            if rules and json.loads(_glance(path, 1000).splitlines()[0])["rules"] != rules:
                continue
            _, setup, *steps = filterfalse(bytes.isspace, _glance(path).splitlines(keepends=True))
            if not (steps and re.search(rb'"outcome" *: *{', steps[-1]) and steps[-1].endswith(b"\n")):
                yield path, str(json.loads(setup)["start"]["title"]), last_played(path)


def saved_with(mark: str) -> Iterator[Path]:
    """The records that hold some text, the most recently played first."""
    for path in saved_battles():
        with suppress(OSError):
            if mark.encode() in _glance(path):
                yield path


def _glance(path: Path, size: int = LARGEST_GLANCE) -> bytes:
    with path.open("rb") as file:
        return in_utf8(file.read(size))


def last_played(path: Path) -> str:
    return f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %Y, %H:%M}"


def find_record(reference: str) -> Path:
    """A path, or the name of a battle in the folder."""
    for path in (Path(reference), saved("battles", reference), saved("battles", reference + SUFFIX)):
        with suppress(OSError):
            if path.is_file():
                return path
    return Path(reference)


def _elsewhere() -> list[Path]:
    try:
        text = saved("elsewhere.txt").read_text(encoding="utf-8", errors="surrogateescape")
    except OSError:
        return []
    return list(dict.fromkeys(map(Path, text.splitlines())))
