"""Writes a record so that a kill at any moment loses at most the line in flight."""

import io
import itertools
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine.battle.record import Overtaken, Unsaved


class Journal:
    def __init__(self, path: Path, size: int, torn: bytes = b"") -> None:
        """`torn` is what follows the whole lines, and is to be written over."""
        self.path = path
        self._size, self._torn = size, torn
        self._owed = b""

    @classmethod
    def create(cls, path: Path, opening: bytes) -> "Journal":
        """Raises FileExistsError, so that nothing overwrites an earlier battle."""
        try:
            # A link that leads nowhere is in the folder's way, which is not the same as the battle's name being taken.
            with suppress(FileExistsError):
                path.parent.mkdir(parents=True, exist_ok=True)
            file = path.open("xb", buffering=0)
        except FileExistsError:
            raise
        except OSError as error:
            raise _unsaved(path, error) from error
        try:
            with file:
                _write(file, opening)
        except OSError as error:
            path.unlink()
            raise _unsaved(path, error) from error
        # The file's name must outlive a power cut too. Windows cannot open a folder, and has no need to.
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        return cls(path, len(opening))

    @classmethod
    def create_beside(cls, path: Path, opening: bytes) -> "Journal":
        """Numbers the name until it is free."""
        names = copies_of(path)
        while True:
            with suppress(FileExistsError):
                return cls.create(next(names), opening)

    @classmethod
    def resume(cls, path: Path, sound: bytes) -> "Journal":
        """Carries on after the sound lines: in place if at most a torn line follows, or else in a copy."""
        try:
            data = path.read_bytes()
        except OSError as error:
            raise _unsaved(path, error) from error
        if data + b"\n" == sound:
            journal = cls(path, len(data))
            journal._owed = b"\n"
            return journal
        if not data.startswith(sound) or b"\n" in data[len(sound) :]:
            return cls.create_beside(path, sound)
        return cls(path, len(sound), data[len(sound) :])

    def append(self, lines: bytes) -> None:
        """Only if the file is as this journal left it. The lock makes the look and the write one act."""
        import portalocker

        taken = Overtaken(f"{self.path} was changed by another window")
        try:
            with self.path.open("r+b", buffering=0) as file:
                portalocker.lock(file, portalocker.LockFlags.EXCLUSIVE | portalocker.LockFlags.NON_BLOCKING)
                try:
                    size = file.seek(0, os.SEEK_END)
                    file.seek(self._size)
                    if size < self._size or file.read(len(self._torn) + 1) != self._torn:
                        raise taken
                    self._overwrite(file, self._owed + lines)
                finally:
                    portalocker.unlock(file)
        except portalocker.AlreadyLocked as error:
            raise taken from error
        except (OSError, portalocker.LockException) as error:
            raise _unsaved(self.path, error) from error

    def _overwrite(self, file: io.FileIO, lines: bytes) -> None:
        if self._torn:
            file.truncate(file.seek(self._size))
            self._torn = b""
        try:
            _write(file, lines)
        except OSError:
            with suppress(OSError):
                file.truncate(self._size)
            raise
        self._size, self._owed = self._size + len(lines), b""


def copies_of(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem} ({copy})") for copy in itertools.count(2))


def _write(file: io.FileIO, lines: bytes) -> None:
    # A disk that is nearly full takes a part, and refuses only the next write.
    left = memoryview(lines)
    while left:
        left = left[file.write(left) :]
    os.fsync(file.fileno())


def _unsaved(path: Path, error: Exception) -> Unsaved:
    return Unsaved(f"Could not save to {path}: {getattr(error, 'strerror', None) or error}")
