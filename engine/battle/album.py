"""The pictures that have been read, each under a name made from its own bytes.

States, sheets and events hold only the name, so that a record can hold each picture once. Since a name fixes its
picture, no file can change what another shows.
"""

import hashlib
from collections.abc import Iterable

from engine.battle.state import State, Unit

LONGEST_SIDE, TOKEN_SIDE = 3600, 256
"""Pixels, for a table and for a unit. Every picture here is a JPEG."""

_pictures: dict[str, bytes] = {}


def keep(jpeg: bytes) -> str:
    """The name is also where it is saved, from the folder of the file that uses it."""
    name = f"pictures/{hashlib.sha256(jpeg).hexdigest()[:20]}.jpg"
    _pictures.setdefault(name, jpeg)
    return name


def picture(name: str) -> bytes:
    """Empty if there is none."""
    return _pictures.get(name, b"")


def shown_in(state: State, others: Iterable[Unit] = ()) -> list[str]:
    photos = (unit.profile.figure.photo for unit in (*state.units.values(), *others))
    return [name for name in dict.fromkeys((state.table.picture, *photos)) if name in _pictures]
