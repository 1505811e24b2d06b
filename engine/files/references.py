"""One file's use of another, or of a picture."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from engine.battle.complaint import Complaint
from engine.files.document import Document
from engine.files.library import Library, within
from engine.files.problems import BadFile, NotFound
from engine.rules.forms import Flaw, Place

T = TypeVar("T")


def follow(
    document: Document, place: Place, reference: str, kinds: Iterable[str], library: Library, load: Callable[[Path], T]
) -> T | None:
    """Loads what a document names. What is wrong with that becomes the document's problem."""
    try:
        library.found.add(path := library.find(reference, *kinds, beside=document.path))
        return load(path)
    except NotFound as missing:
        document.flag([Flaw(place, str(missing))])
    except BadFile as bad:
        document.problems += bad.problems
    return None


def follow_picture(document: Document, place: Place, reference: str | None, longest: int) -> str | None:
    """Its name in the album. None if there is none, or if it is now the document's problem."""
    if not reference:
        return None
    from engine.files.pictures import BadPicture, from_file

    try:
        return from_file(within(document.path.parent, reference), longest)
    except Complaint as bad:
        document.flag([Flaw(place, f"'{reference}' {bad}" if isinstance(bad, BadPicture) else str(bad))])
    return None
