"""Writes a record so that a kill at any moment loses at most the line in flight."""

import os
from contextlib import suppress
from pathlib import Path

from engine.battle.record import RecordError


class Journal:
    def __init__(self, path: Path, size: int) -> None:
        self.path = path
        self._size = size

    @classmethod
    def create(cls, path: Path, opening: bytes) -> "Journal":
        """Raises FileExistsError, so that nothing overwrites an earlier battle."""
        try:
            if not path.parent.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
        except FileExistsError:
            raise
        except OSError as error:
            raise _unsaved(path, error) from error
        journal = cls(path, 0)
        try:
            journal.append(opening)
        except RecordError:
            path.unlink()
            raise
        # The file's name must outlive a power cut too. Windows cannot open a folder, and has no need to.
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        return journal

    @classmethod
    def create_beside(cls, path: Path, opening: bytes) -> "Journal":
        """Numbers the name until it is free."""
        free, copy = path, 1
        while True:
            try:
                return cls.create(free, opening)
            except FileExistsError:
                copy += 1
                free = path.with_stem(f"{path.stem} ({copy})")

    @classmethod
    def resume(cls, path: Path, sound: bytes) -> "Journal":
        """Carries on after the sound lines: in place if at most a torn line follows, or else in a copy."""
        try:
            data = path.read_bytes()
            if data + b"\n" == sound:
                journal = cls(path, len(data))
                journal.append(b"\n")
                return journal
            if not data.startswith(sound) or b"\n" in data[len(sound) :]:
                return cls.create_beside(path, sound)
            if len(data) > len(sound):
                os.truncate(path, len(sound))
        except OSError as error:
            raise _unsaved(path, error) from error
        return cls(path, len(sound))

    def append(self, lines: bytes) -> None:
        try:
            if self.path.stat().st_size != self._size:
                raise RecordError(f"{self.path} was changed by another window; open the battle again")
            with self.path.open("ab") as file:
                file.write(lines)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            with suppress(OSError):
                os.truncate(self.path, self._size)
            raise _unsaved(self.path, error) from error
        self._size += len(lines)


def _unsaved(path: Path, error: OSError) -> RecordError:
    return RecordError(f"Could not save to {path}: {error.strerror}")
