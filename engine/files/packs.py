"""What every game's packs share. One pack may hold parts for several games."""

from collections.abc import Mapping
from typing import Any

from engine.rules.forms import Form, Keys, Name, Sentence


class PackForm(Form):
    """Each game's form gives its own parts a type."""

    name: Name | None = None
    kind: Name
    about: Sentence = ""
    items: Any = None
    house: Any = None
    published: Any = None
    traits: Any = None
    jags: Any = None
    hieroglyphs: Any = None


def fill_in(keys: Keys, key: str, known: Mapping[str, Any]) -> None:
    """A pack gives only the numbers that it changes."""
    given = keys.get(key)
    if isinstance(given, Keys):
        for name, value in known.items():
            if given.get(name) is None:
                given[name], given.lines[name] = value, keys.lines[key]
            elif isinstance(value, Mapping):
                fill_in(given, name, value)
