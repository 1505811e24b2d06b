"""What the window remembers about this room: the ruler's unit, and the size of the players' screen."""

from typing import Annotated, Literal

from msgspec import Meta, MsgspecError, json

from engine.board.values import Value
from engine.files.atomic import writing
from engine.files.places import saved

LengthUnit = Literal["in", "cm", "yd"]


class Settings(Value, frozen=True):
    ruler: LengthUnit | None = None
    pixels_per_inch: Annotated[float, Meta(ge=2, le=1000)] | None = None

    @classmethod
    def load(cls) -> "Settings":
        try:
            return json.decode(saved("settings.json").read_bytes(), type=cls)
        except (OSError, MsgspecError, ValueError, RecursionError):
            return cls()

    def save(self) -> None:
        with writing(saved("settings.json"), make_folder=True) as file:
            file.write(json.encode(self))
