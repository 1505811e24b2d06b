"""What a unit's file has in any game."""

from typing import Annotated, Any

from engine.battle.paints import PAINTS
from engine.rules.forms import Form, Reference, one_of


class Model(Form):
    draft: bool = False
    """It is unfinished, and is left out of the lists of units to fight with."""
    paint: Annotated[str, one_of("paint scheme", PAINTS)] | None = None
    photo: Reference | None = None
    """A file beside the unit's; once that is read, its name in the album."""

    def written(self) -> dict[str, Any]:
        keys = self.model_dump(exclude_defaults=True)
        return {key: keys[key] for key in sorted(keys, key=Model.model_fields.__contains__)}
