"""What the window remembers about this room and the people in it."""

import json
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from engine.board.values import Value, replace
from engine.files.atomic import write
from engine.files.places import saved

LengthUnit = Literal["in", "cm", "yd"]
Pixels = Annotated[int, Meta(ge=320, le=16_000)]
LARGEST = 10_000
"""Bytes."""


class Settings(Value, frozen=True):
    scale: Annotated[int, Meta(ge=100, le=200)] | None = None
    """In percent; or it follows the window."""
    window: tuple[Pixels, Pixels] | None = None
    full_screen: bool = False
    muted: bool = False
    volume: Annotated[int, Meta(ge=10, le=100)] = 40
    reduced_motion: bool = False
    pace: Annotated[float, Meta(ge=0.5, le=4)] = 1.0
    """Of a battle's animations."""
    ruler: LengthUnit | None = None
    pixels_per_inch: Annotated[float, Meta(ge=2, le=1000)] | None = None

    @classmethod
    def load(cls) -> "Settings":
        """A bad value costs only its own setting, and nothing here may keep the window from opening."""
        settings = cls()
        with suppress(OSError, ValueError, AttributeError, RecursionError), saved("settings.json").open("rb") as file:
            for key, value in json.loads(file.read(LARGEST)).items():
                with suppress(msgspec.ValidationError):
                    given = {**msgspec.structs.asdict(settings), key.strip().lower(): value}
                    settings = msgspec.convert(given, cls, strict=False)
        return settings


def keep(**changes: Any) -> None:
    """Over the file as it is now, which another window may have changed."""
    write(saved("settings.json"), msgspec.json.format(msgspec.json.encode(replace(Settings.load(), **changes))), False)
