"""What is being made in the window: every step of it, and a copy on disk until it is saved."""

import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import MsgspecError, field, json

from engine.battle import album
from engine.battle.complaint import Complaint
from engine.board.values import Value
from engine.files.atomic import write
from engine.files.document import Document
from engine.files.library import UNITS, Library
from engine.files.places import saved
from engine.files.references import follow_picture
from engine.files.saving import Keys, Meaning, Source, Stubborn, new_path, pictures_in, save_as, save_over

MOST_STEPS = 1000
Subject = Literal["unit", "map"]


class Leaf(Value, frozen=True):
    """One file's worth. Its slot stays the same through every change, and says which file that is."""

    keys: Keys
    slot: str = field(default_factory=lambda: uuid.uuid4().hex)


Leaves = tuple[Leaf, ...]


class _Kept(Value, frozen=True):
    subject: Subject
    leaves: Leaves
    sources: dict[str, Source]


class Work:
    def __init__(self, subject: Subject, *leaves: Leaf) -> None:
        self.subject, self.sources = subject, dict[str, Source]()
        self.past, self.future = [leaves], list[Leaves]()
        self.settled: Leaves | None = leaves
        """What there would be no loss in dropping."""
        self.notice = ""
        """Something that the player should know about how it opened."""
        self.spare = saved("unsaved", uuid.uuid4().hex)
        self.remarks: list[str] = []
        self._run: object = None

    @property
    def leaves(self) -> Leaves:
        return self.past[-1]

    @property
    def unsaved(self) -> bool:
        return self.leaves is not self.settled and self.leaves != self.settled

    @property
    def source(self) -> Source | None:
        """Of the first leaf."""
        return self.sources.get(self.leaves[0].slot)

    def files(self) -> list[Source]:
        return [self.sources[leaf.slot] for leaf in self.leaves if leaf.slot in self.sources]

    @classmethod
    def opened(cls, subject: Subject, document: Document, keys: Keys, copying: bool = False) -> "Work":
        """If its picture has gone it opens without, so that it can be mended."""
        key, longest = ("picture", album.LONGEST_SIDE) if subject == "map" else ("photo", album.TOKEN_SIDE)
        document.finish()
        found = follow_picture(document, (key,), keys.get(key), longest)
        shown = {name: value for name, value in {**keys, key: found}.items() if value is not None}
        work = cls(subject, leaf := Leaf(shown, str(document.path.absolute())))
        work.sources[leaf.slot] = Source.of(document.path, keys if document.problems else shown, copying)
        work.notice = "\n".join(f"It opens without its {key}: {each.cause}." for each in document.problems)
        return work

    def file(self, leaf: Leaf, folder: Path, library: Library, meaning: Meaning, copying: bool = False) -> Leaf:
        """Saves it over its own file, or in a copy beside that, or else in the folder. A new name is made unique."""
        source, keys = self.sources.get(leaf.slot), leaf.keys
        own = source if source and source.own else None
        over = own if own and own.writable and not copying else None
        if not over or keys["name"] != over.keys.get("name"):
            kinds = ("map",) if self.subject == "map" else UNITS
            kept = [own.keys.get("name", "")] if own and not over and own.path.exists() else []
            keys = {**keys, "name": library.free_name(keys["name"], *kinds, but=over.path if over else None, also=kept)}
        fresh = new_path(own.path.parent if own else folder, keys["name"])
        if own and own.changed and own.path.exists() and not copying:
            self.remarks.append(f"{own.path.name} has changed since you opened it, so this is a copy.")
        try:
            path = save_over(own, keys, meaning, None if over else fresh) if own else save_as(fresh, keys)
        except Stubborn as stubborn:
            self.remarks.append(f"{stubborn}, so this is a copy without them.")
            self.sources.pop(leaf.slot)
            return self.file(leaf, fresh.parent, library, meaning)
        self.sources[leaf.slot] = Source.of(path, keys)
        library.refresh()
        return Leaf(keys, leaf.slot)

    def told(self) -> list[str]:
        """What there is to say about the last save, once."""
        remarks, self.remarks = self.remarks, []
        return remarks

    def catch_up(self, reopen: Callable[[Path], "Work"]) -> str:
        """With whatever another program has done to its files. Returns what to tell the player."""
        changed = next((source.path.name for source in self.files() if source.own and source.changed), None)
        if not changed:
            return ""
        if self.unsaved or not self.source:
            return f"{changed} was changed outside this window. Saving will make a copy, so that neither is lost."
        fresh = reopen(self.source.path)
        slots = {source.file: slot for slot, source in self.sources.items()}
        leaves = tuple(Leaf(leaf.keys, slots.get(leaf.slot, leaf.slot)) for leaf in fresh.leaves)
        self.sources |= {new.slot: fresh.sources[old.slot] for new, old in zip(leaves, fresh.leaves, strict=True)}
        self.settle(leaves)
        return f"{changed} was changed outside this window, and has been read again."

    def become(self, leaves: Leaves, run: object = None) -> None:
        """Changes in a row with the same `run`, such as the letters of a name, undo as one."""
        if leaves != self.leaves:
            joins, self._run = run is not None and run == self._run, run
            self.past, self.future = [*self.past[-MOST_STEPS : -1 if joins else None], leaves], []
            self.keep()

    def undo(self) -> None:
        if not self.past[1:]:
            raise Complaint("There is nothing to undo.")
        self.future.append(self.past.pop())
        self._run = None
        self.keep()

    def redo(self) -> None:
        if not self.future:
            raise Complaint("There is nothing to redo.")
        self.past.append(self.future.pop())
        self.keep()

    def settle(self, leaves: Leaves) -> None:
        """They are as their files have them."""
        self.settled, self._run = leaves, None
        self.become(leaves)
        self.drop()

    def unsettle(self) -> "Work":
        """For what took trouble to start, and is in no file."""
        self.settled = None
        self.keep()
        return self

    def keep(self) -> None:
        """Raises Complaint, with the change made all the same."""
        if not self.unsaved:
            self.drop()
            return
        try:
            for name in (name for leaf in self.leaves for name in pictures_in(leaf.keys)):
                if not (self.spare / name).exists():
                    write(self.spare / name, album.picture(name))
            write(self.spare / "work.json", json.encode(_Kept(self.subject, self.leaves, self.sources)), sync=False)
        except Complaint as complaint:
            raise Complaint(f"This would not survive a crash, so save it soon. {complaint}") from complaint

    def drop(self) -> None:
        for path in (self.spare / "work.json", *self.spare.glob("pictures/*")):
            with suppress(OSError):
                path.unlink()
        for folder in (self.spare / "pictures", self.spare):
            with suppress(OSError):
                folder.rmdir()


def recovered(spare: Path) -> Work:
    try:
        kept = json.decode((spare / "work.json").read_bytes(), type=_Kept)
    except (OSError, MsgspecError, ValueError, RecursionError) as error:
        raise Complaint(f"The unsaved work in {spare} cannot be read.") from error
    for path in spare.glob("pictures/*.jpg"):
        with suppress(OSError):
            album.keep(path.read_bytes())
    work = Work(kept.subject, *kept.leaves)
    work.spare, work.settled, work.sources = spare, None, kept.sources
    return work
