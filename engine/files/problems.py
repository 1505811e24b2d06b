"""What is wrong with a file."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from engine.battle.complaint import Complaint

MOST_PROBLEMS = 200
"""Each takes a search for what was meant, and a file could hold a hundred thousand."""
TOO_MANY = f"this file has too many problems to list; these are the first {MOST_PROBLEMS}"


class Problem(NamedTuple):
    path: Path
    line: int
    cause: str

    @property
    def brief(self) -> str:
        """Without its hint, which is for someone typing the file."""
        return self.cause.partition(";")[0]

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}"


class BadFile(Complaint):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


class NotFound(Complaint):
    """A name that matches no file."""
