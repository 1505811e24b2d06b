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
    slot: str


class _Source(Struct):
    file: str
    own: bool


class _Glance(Struct):
    subject: str
    leaves: list[_Leaf]
    sources: dict[str, _Source]


class Unfiled(NamedTuple):
    spare: Path
    subject: str
    name: str
    file: str | None
    """The one that saving it would change."""


def unsaved_work() -> list[Unfiled]:
    """The latest first."""
    found = []
    for path in sorted(saved("unsaved").glob("*/work.json"), key=stamp_of, reverse=True):
        with suppress(OSError, MsgspecError, ValueError, IndexError, RecursionError):
            work = json.decode(path.read_bytes(), type=_Glance)
            name, source = " & ".join(leaf.keys.name for leaf in work.leaves), work.sources.get(work.leaves[0].slot)
            found.append(Unfiled(path.parent, work.subject, name, source.file if source and source.own else None))
    return found
