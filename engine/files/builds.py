"""Opens a unit to be changed, with its Pilot beside it, and saves them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from engine.battle.album import TOKEN_SIDE
from engine.battle.complaint import Complaint
from engine.files.checking import stranded_by
from engine.files.document import Document
from engine.files.game import game_named
from engine.files.library import GAME_OF, UNITS, Library, same_file
from engine.files.places import is_shipped, saved
from engine.files.problems import NotFound
from engine.files.references import follow_picture
from engine.files.saving import Keys
from engine.files.work import Leaf, Work
from engine.files.writer import simple


def new_unit(blanks: Sequence[Keys]) -> Work:
    return Work("unit", *map(Leaf, blanks))


def _keys_in(document: Document, *kinds: str) -> Keys:
    keys: Keys = simple(document.read(game_named(GAME_OF[document.expect(*kinds)]).unit_form).written())
    return keys


def open_alone(path: Path, copying: bool = False, kinds: Sequence[str] = UNITS) -> Work:
    document = Document(path)
    return Work.opened("unit", document, _keys_in(document, *kinds), copying)


def open_unit(path: Path, library: Library, copying: bool = False) -> Work:
    """One that breaks a rule opens, so that it can be mended."""
    work = open_alone(path, copying)
    keys = work.leaves[0].keys
    if keys["kind"] == "jern" and keys.get("pilot"):
        try:
            pilot = open_alone(library.find(keys["pilot"], "pilot", beside=path), copying, ["pilot"])
        except Complaint as complaint:
            work.notice = f"It opens without its Pilot: {complaint}"
        else:
            work.past = [work.leaves + pilot.leaves]
            work.settled, work.notice = work.leaves, work.notice or pilot.notice
            work.sources |= pilot.sources
    return work


def _meaning(path: Path, text: bytes) -> Keys:
    keys = _keys_in(document := Document(path, text), *UNITS)
    photo = follow_picture(document, ("photo",), keys.get("photo"), TOKEN_SIDE)
    return {**keys, "photo": photo} if photo else keys


def _with(leaf: Leaf, **changes: object) -> Leaf:
    return Leaf({key: each for key, each in {**leaf.keys, **changes}.items() if key not in changes or each}, leaf.slot)


def save_unit(work: Work, library: Library, draft: bool, copying: bool = False) -> Path:
    """A copy has its own Pilot, unless that is a ready-made one as it ships."""
    library.refresh()
    (first, *riders), source = work.leaves, work.source
    home = source.path if source and source.own else saved("units", ".yaml")
    reference = None
    for index, rider in enumerate(riders):
        known = work.sources.get(rider.slot)
        reference = _reference(first, known.path, home, library) if known else None
        stays = known and reference and (is_shipped(known.path) or (known.writable and not copying))
        # A finished Pilot may fly other Jern too, and stays finished.
        unfinished = draft and (not stays or rider.keys.get("draft") or _flawed(rider, library))
        rider = _with(rider, draft=bool(unfinished))
        if not (stays and known and rider.keys == known.keys):
            riders[index] = work.file(rider, home.parent, library, _meaning, copying or not reference)
            reference = _reference(first, work.sources[rider.slot].path, home, library)
            if known and known.file != work.sources[rider.slot].file:
                work.remarks.append(f"Its Pilot is now your own copy, {riders[index].keys['name']}.")
    first = work.file(_with(first, draft=draft, pilot=reference), home.parent, library, _meaning, copying)
    work.settle((first, *riders))
    if source and source.file == work.files()[0].file:
        work.remarks += stranded_by([each.path for each in work.files()])
    return work.files()[0].path


def _flawed(leaf: Leaf, library: Library) -> bool:
    game = game_named(GAME_OF[leaf.keys["kind"]])
    return bool(game.build(game.unit_form(**leaf.keys), library)[1])


def _reference(jern: Leaf, pilot: Path, beside: Path, library: Library) -> str | None:
    """The one that the Jern's file has, for as long as that holds."""
    with suppress(NotFound):
        if (old := jern.keys.get("pilot")) and same_file(library.find(old, "pilot", beside=beside), pilot):
            return str(old)
    return library.reference_to(pilot, ("pilot",), beside)
