"""The folder of saved battles, and those saved elsewhere."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine.files.places import saved

SUFFIX = ".battle"


def new_record_path(title: str) -> Path:
    return saved("battles", f"{datetime.now():%Y-%m-%d-%H%M%S}-{file_name(title)}{SUFFIX}")


def file_name(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))[:40] or "battle"


def remember(path: Path) -> None:
    """Notes a record outside the folder, so that Continue finds it too."""
    path = path.resolve()
    if path.parent != saved("battles").resolve() and path not in _elsewhere():
        # The battle itself is safe even if this note cannot be written.
        with suppress(OSError):
            saved().mkdir(parents=True, exist_ok=True)
            with saved("elsewhere.txt").open("a", encoding="utf-8", errors="surrogateescape") as file:
                file.write(f"{path}\n")


def saved_battles() -> list[Path]:
    """The most recently played first."""
    dated = []
    for path in (*saved("battles").glob(f"*{SUFFIX}"), *_elsewhere()):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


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
    return [Path(line) for line in text.splitlines()]
