"""The record's format: JSON Lines that are the save, the autosave and the replay. See docs/files.md."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from msgspec import MsgspecError, ValidationError, json

from engine.battle import album
from engine.battle.advice import Lesson
from engine.battle.commands import Refusal
from engine.battle.complaint import Complaint
from engine.battle.encoding import in_utf8
from engine.battle.history import History
from engine.battle.resolve import Step
from engine.battle.soundness import check_events, check_state
from engine.battle.state import State
from engine.board.values import Value

FORMAT = "jern-table-battle"
VERSION = 1
LARGEST_RECORD = 200 * 2**20
MOST_LINES = 1_000_000
HUMAN = "human"

Rewind = Literal["undo", "redo"]
Picture = tuple[Literal["picture"], bytes]
_UNREADABLE = (MsgspecError, ValueError, IndexError, RecursionError)


class RecordError(Complaint):
    """A record that cannot be read or written, in words for a player."""


class Unsaved(RecordError):
    """The battle is whole, but this file cannot take it."""


class Overtaken(Unsaved):
    """Another window has moved the battle on."""


class Header(Value, frozen=True):
    """A newer format may add to it."""

    format: str
    version: int
    rules: str = ""
    revision: int = 0


class Setup(Value, frozen=True):
    """All that a battle needs, so that it depends on no other file."""

    seed: int
    players: Mapping[str, str]
    """Each side's bot, or HUMAN."""
    start: State
    rulebook: Mapping[str, Any]
    """The ruleset's own numbers and sheets."""
    lessons: tuple[Lesson, ...] = ()
    errand: str = ""
    """The mark of the story's conflict that it settles."""

    @property
    def packs(self) -> list[str]:
        packs = self.rulebook.get("packs")
        return list(map(str, packs)) if isinstance(packs, list | tuple) else []


class Seating(Value, frozen=True):
    """Who plays each side from here on, and which sides roll real dice."""

    players: Mapping[str, str]
    typed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    header: Header
    setup: Setup
    history: History
    seating: Seating
    path: Path | None = None
    sound: bytes = b""
    """The lines that were read, which leave out a torn last line and all from any damage on."""
    lines: Sequence[int] = ()
    """The line that each step of the history is on."""
    damaged_at: int | None = None
    torn: bool = False
    damage: str = ""
    """What is wrong with that line."""

    @property
    def notice(self) -> str:
        return f"Line {self.damaged_at} is damaged; this is the battle up to there." if self.damaged_at else ""


def line_of(entry: Header | Setup | Seating | Step | Rewind) -> bytes:
    """Read back first, so that nothing is written that could not be, and 1 and 1.0 are written alike."""
    if isinstance(entry, str):
        return json.encode(entry) + b"\n"
    try:
        return json.encode(json.decode(json.encode(entry), type=type(entry))) + b"\n"
    except ValidationError as error:
        raise RecordError(f"That is more than a record can hold: {error}") from error


def picture_lines(names: Iterable[str]) -> bytes:
    return b"".join(json.encode(("picture", album.picture(name))) + b"\n" for name in names)


def read_record(path: Path) -> Record:
    try:
        if path.stat().st_size > LARGEST_RECORD:
            raise RecordError(f"{path}:1: a record may be {LARGEST_RECORD // 2**20} MB at most")
        return _record_in(path, in_utf8(path.read_bytes()))
    except OSError as error:
        raise RecordError(f"{path}:1: {error.strerror}") from error
    except MemoryError as error:
        raise RecordError(f"{path}:1: there is not enough memory to read it") from error


def _record_in(path: Path, data: bytes) -> Record:
    if data.count(b"\n" if b"\n" in data else b"\r") > MOST_LINES:
        raise RecordError(f"{path}:1: a record may have {MOST_LINES:,} lines at most")
    pieces = data.splitlines(keepends=True)
    lines = [(number, text) for number, piece in enumerate(pieces, 1) if (text := piece.strip())]
    header, setup = _opening(path, [line for _, line in lines[:2]])
    reader, read, damaged_at, damage = _Reader(setup), 2, None, ""
    for number, line in lines[2:]:
        try:
            reader.enter(number, line)
        except (*_UNREADABLE, Refusal) as error:
            damage = _cause(error)
            # A last line with no line end was torn by a crash, before it was ever shown.
            damaged_at = number if pieces[number - 1].endswith((b"\n", b"\r")) else None
            break
        read += 1
    sound = b"\n".join([*(line for _, line in lines[:read]), b""])
    torn = read < len(lines) and not damaged_at
    return Record(header, setup, reader.history, reader.seating, path, sound, reader.lines, damaged_at, torn, damage)


def _opening(path: Path, lines: list[bytes]) -> tuple[Header, Setup]:
    try:
        header = json.decode(lines[0], type=Header, strict=False)
    except _UNREADABLE:
        header = Header("", 0)
    if header.format != FORMAT:
        raise RecordError(f"{path}:1: this is not a Jern Table battle record")
    if header.version > VERSION:
        raise RecordError(f"{path}:1: saved by a newer Jern Table, in format {header.version}; please update")
    try:
        setup = json.decode(lines[1], type=Setup, strict=False)
        check_state(setup.start)
        if setup.start.question or {lesson.target for lesson in setup.lessons} - {None, *setup.start.units}:
            raise ValueError("a battle cannot open so")
    except _UNREADABLE as error:
        raise RecordError(f"{path}:2: the battle's set-up is damaged or missing: {_cause(error)}") from error
    return header, setup


def _cause(error: Exception) -> str:
    return "the file ends too soon" if isinstance(error, IndexError) else str(error)[:200]


class _Reader:
    def __init__(self, setup: Setup) -> None:
        self.history, self.seating = History(setup.start), Seating(setup.players)
        self.lines: list[int] = []
        self.sides = {None, "", *(side.name for side in setup.start.sides)}
        self.decode = json.Decoder(Step, strict=False).decode

    def enter(self, number: int, line: bytes) -> None:
        history = self.history
        try:
            step = self.decode(line)
        except ValidationError:
            if line.startswith(b'{"command"'):
                raise
            entry = json.decode(line, type=Seating | Rewind | Picture, strict=False)
            if isinstance(entry, Seating):
                self.seating = entry
            elif isinstance(entry, tuple):
                album.keep(entry[1])
            else:
                (history.undo if entry == "undo" else history.redo)()
            return
        taken = len(history.steps)
        if step.after != taken or (step.rewinds or 0) > taken:
            raise ValueError("it is out of its place")
        check_events(history.state, step.events, self.sides)
        history.push(step)
        self.lines[taken:] = [number]
