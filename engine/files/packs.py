"""What every game's packs share. One pack may hold parts for several games."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

from engine.files.library import Library
from engine.files.problems import BadFile, Problem
from engine.rules.forms import Form, Keys, Name, Sentence

T = TypeVar("T")
IN_FORCE = " (this pack applies to everything, so mend it or move it out of its folder)"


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


def packed(shipped: T, with_pack: Callable[[T, Path], T], library: Library) -> T:
    """Whoever meets a mistake here asked for something else, so it says what the pack has to do with that."""
    try:
        return reduce(with_pack, library.packs(), shipped)
    except BadFile as bad:
        *others, last = bad.problems
        raise BadFile([*others, last._replace(cause=last.cause + IN_FORCE)]) from bad


def problems_in(rules: T, with_pack: Callable[[T, Path], T], packs: Iterable[Path]) -> Iterator[Problem]:
    """Each is laid over the sound ones before it."""
    for path in packs:
        try:
            rules = with_pack(rules, path)
        except BadFile as bad:
            yield from bad.problems


def fill_in(keys: Keys, key: str, known: Mapping[str, Any]) -> None:
    """A pack gives only the numbers that it changes."""
    given = keys.get(key)
    if isinstance(given, Keys):
        for name, value in known.items():
            if given.get(name) is None:
                given[name], given.lines[name] = value, keys.lines[key]
            elif isinstance(value, Mapping):
                fill_in(given, name, value)
