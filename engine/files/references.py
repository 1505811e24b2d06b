"""One file's use of another."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from engine.files.document import Document
from engine.files.library import Library
from engine.files.problems import BadFile, NotFound
from engine.rules.forms import Flaw, Place

T = TypeVar("T")


def follow(
    document: Document, place: Place, reference: str, kinds: Iterable[str], library: Library, load: Callable[[Path], T]
) -> T | None:
    """Loads what a document names. What is wrong with that becomes the document's problem."""
    try:
        return load(library.find(reference, *kinds, beside=document.path))
    except NotFound as missing:
        document.flag([Flaw(place, str(missing))])
    except BadFile as bad:
        document.problems += bad.problems
    return None
