"""A glance at the work that was left unsaved, light enough for the title screen."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import MsgspecError, Struct, json

from engine.files.places import saved, stamp_of


class _Named(Struct):
    name: str


class _Leaf(Struct):
    keys: _Named


class _Glance(Struct):
    subject: str
    leaves: list[_Leaf]


class Unfiled(NamedTuple):
    spare: Path
    subject: str
    name: str


def unsaved_work() -> list[Unfiled]:
    """The latest first."""
    found = []
    for path in sorted(saved("unsaved").glob("*/work.json"), key=stamp_of, reverse=True):
        with suppress(OSError, MsgspecError, ValueError, RecursionError):
            work = json.decode(path.read_bytes(), type=_Glance)
            found.append(Unfiled(path.parent, work.subject, " & ".join(leaf.keys.name for leaf in work.leaves)))
    return found
