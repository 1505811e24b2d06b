"""Renaming saved battles, deleting any file with a way back, and names for what is exported."""

import os
import re
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.battle.journal import copies_of
from engine.files.places import DELETED, SUFFIXES, saved
from engine.files.saves import DEVICES, SUFFIX, remember

_AUTOMATIC = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-.*")


def given_name(path: Path) -> str:
    """Empty for a battle that nobody has named."""
    stem = Path(path.name.removesuffix(DELETED)).stem
    return "" if _AUTOMATIC.fullmatch(stem) else stem


def safe_name(name: str) -> str:
    """Without the letters that some system bars from a file's name."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", name).split()).removesuffix(SUFFIX).strip(". ")
    return "_" * bool(DEVICES.fullmatch(stem)) + stem


def rename(path: Path, name: str) -> Path:
    if not (stem := safe_name(name)):
        raise Complaint("Type a name, with a letter or a digit in it.")
    target = path.with_name(stem + SUFFIX)
    if os.path.lexists(target) and not (os.path.lexists(path) and target.samefile(path)):
        raise Complaint(f"There is already a battle called {stem}.")
    return _move(path, target)


def delete(path: Path) -> Path:
    """It stays where it is, under a name that is not listed."""
    name = next(each for each in copies_of(path) if not os.path.lexists(f"{each}{DELETED}"))
    if path.suffix.lower() not in SUFFIXES:
        remember(name)
    return _move(path, Path(f"{name}{DELETED}"))


def restore(path: Path, was: Path | None = None) -> Path:
    return _move(path, free_path(was or path.with_suffix("")))


def destroy(path: Path) -> None:
    try:
        path.unlink()
    except OSError as error:
        raise Complaint(f"Could not delete {path}: {error.strerror}") from error


def _move(path: Path, target: Path) -> Path:
    try:
        path.rename(target)
    except OSError as error:
        raise Complaint(f"Could not change {path}: {error.strerror}") from error
    if target.suffix.lower() not in (DELETED, *SUFFIXES):
        remember(target)
    return target


def free_path(path: Path) -> Path:
    return next(each for each in copies_of(path) if not os.path.lexists(each))


def export_path(record: Path | None, ending: str) -> Path:
    """Named after the battle's own file."""
    return free_path(saved("reports", (record.stem[:80] if record else "battle") + ending))
