"""Renaming saved battles, deleting them with a way back, and the files that are made from them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.battle.complaint import Complaint
from engine.battle.journal import copies_of
from engine.files.places import saved
from engine.files.saves import DELETED, SUFFIX, remember

_AUTOMATIC = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-.*")
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def given_name(path: Path) -> str:
    """Empty for a battle that nobody has named."""
    stem = Path(path.name.removesuffix(DELETED)).stem
    return "" if _AUTOMATIC.fullmatch(stem) else stem


def safe_name(name: str) -> str:
    """Without the letters that some system bars from a file's name."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", name).split()).removesuffix(SUFFIX).strip(". ")
    return "_" * bool(_DEVICES.fullmatch(stem)) + stem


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
    remember(name)
    return _move(path, Path(f"{name}{DELETED}"))


def restore(path: Path) -> Path:
    return _move(path, next(each for each in copies_of(path.with_suffix("")) if not os.path.lexists(each)))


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
    if target.suffix != DELETED:
        remember(target)
    return target


def export_path(record: Path | None, ending: str) -> Path:
    """Named after the battle's own file."""
    path = saved("reports", (record.stem[:80] if record else "battle") + ending)
    return next(each for each in copies_of(path) if not os.path.lexists(each))


@contextmanager
def writing(path: Path, make_folder: bool = False) -> Iterator[BinaryIO]:
    """The file appears whole, or not at all."""
    part = path.with_name(f".{os.getpid()}.part")
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with part.open("wb") as file:
            yield file
        part.replace(path)
    except OSError as error:
        raise Complaint(f"{path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            part.unlink()
