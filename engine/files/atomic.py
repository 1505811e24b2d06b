"""A file appears whole, or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.battle.complaint import Complaint


@contextmanager
def writing(path: Path, make_folder: bool = False, sync: bool = True) -> Iterator[BinaryIO]:
    """A link stays a link, and a file keeps its permissions."""
    real = Path(os.path.realpath(path))
    part = real.parent / f".{os.getpid()}.part"
    try:
        if make_folder:
            real.parent.mkdir(parents=True, exist_ok=True)
        with part.open("wb") as file:
            yield file
            file.flush()
            if sync:
                os.fsync(file.fileno())
        if real.is_file():
            part.chmod(stat.S_IMODE(real.stat().st_mode))
        part.replace(real)
    except OSError as error:
        raise Complaint(f"{path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            part.unlink()


def write(path: Path, data: bytes, sync: bool = True) -> None:
    with writing(path, make_folder=True, sync=sync) as file:
        file.write(data)


def read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Complaint(f"{path}: {error.strerror}") from error
