"""The record's format: JSON Lines that are the save, the autosave and the replay. See docs/files.md."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter

from engine.battle.advice import Lesson
from engine.battle.commands import Refusal
from engine.battle.complaint import Complaint
from engine.battle.history import History
from engine.battle.ruleset import Step
from engine.battle.state import State
from engine.board.table import Objective

FORMAT = "jern-table-battle"
VERSION = 1
LARGEST_RECORD = 200 * 2**20
HUMAN = "human"

Rewind = Literal["undo", "redo"]
_REWINDS: dict[bytes, Rewind] = {b'"undo"': "undo", b'"redo"': "redo"}


class RecordError(Complaint):
    """A record that cannot be read or written, in words for a player."""


@dataclass(frozen=True, slots=True)
class Header:
    format: str
    version: int
    rules: str = ""
    revision: int = 0


@dataclass(frozen=True, slots=True)
class Setup:
    """All that a battle needs, so that it depends on no other file."""

    seed: int
    players: Mapping[str, str]
    """Each side's bot, or HUMAN."""
    start: State
    rulebook: Mapping[str, Any]
    """The ruleset's own numbers and sheets."""
    lessons: tuple[Lesson, ...] = ()

    @property
    def packs(self) -> list[str]:
        packs = self.rulebook.get("packs")
        return list(map(str, packs)) if isinstance(packs, list) else []


@dataclass(frozen=True, slots=True)
class Record:
    header: Header
    setup: Setup
    history: History
    sound: bytes
    """The lines that were read, which leave out a torn last line and all from any damage on."""
    lines: list[int]
    """The line that each step of the history is on."""
    damaged_at: int | None = None
    torn: bool = False

    @property
    def notice(self) -> str:
        return f"Line {self.damaged_at} is damaged; this is the battle up to there." if self.damaged_at else ""


@cache
def adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def line_of(entry: Header | Setup | Step | Rewind) -> bytes:
    kind: type = type(entry)
    return adapter(kind).dump_json(entry, exclude_defaults=True) + b"\n"


def read_record(path: Path) -> Record:
    try:
        if path.stat().st_size > LARGEST_RECORD:
            raise RecordError(f"{path}:1: a record may be {LARGEST_RECORD // 2**20} MB at most")
        data = path.read_bytes()
    except OSError as error:
        raise RecordError(f"{path}:1: {error.strerror}") from error
    pieces = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    lines = [(number, text) for number, piece in enumerate(pieces, 1) if (text := piece.strip())]
    header, setup = _opening(path, [line for _, line in lines[:2]])

    history, read, damaged_at = History(setup.start), 2, None
    places: list[int] = []
    for number, line in lines[2:]:
        try:
            _enter(history, line)
        except (ValueError, Refusal):
            # A last line with no line end was torn by a crash, before it was ever shown.
            damaged_at = number if pieces[number - 1].endswith((b"\n", b"\r")) else None
            break
        read += 1
        if line not in _REWINDS:
            places[len(history.steps) - 1 :] = [number]
    sound = b"".join(line + b"\n" for _, line in lines[:read])
    return Record(header, setup, history, sound, places, damaged_at, read < len(lines) and not damaged_at)


def _opening(path: Path, lines: list[bytes]) -> tuple[Header, Setup]:
    try:
        header: Header = adapter(Header).validate_json(lines[0])
    except (ValueError, IndexError):
        header = Header("", 0)
    if header.format != FORMAT:
        raise RecordError(f"{path}:1: this is not a Jern Table battle record")
    if header.version > VERSION:
        raise RecordError(f"{path}:1: saved by a newer Jern Table, in format {header.version}; please update")
    try:
        setup: Setup = adapter(Setup).validate_json(lines[1])
        start = setup.start
        units = [start.turn.unit, *(unit.carrier or None for unit in start.units.values())]
        sides = [start.turn.side, *(side.team for side in start.sides), *(u.side or None for u in start.units.values())]
        _check_names(
            start, [*units, *(lesson.target for lesson in setup.lessons)], sides + _owners(start.table.objectives)
        )
        if start.question:
            raise ValueError("a battle cannot open on a question")
        if any(name != unit.id for name, unit in start.units.items()):
            raise ValueError("a unit is filed under another's id")
    except (ValueError, IndexError) as error:
        raise RecordError(f"{path}:2: the battle's set-up is damaged or missing") from error
    return header, setup


def _enter(history: History, line: bytes) -> None:
    if rewind := _REWINDS.get(line):
        (history.undo if rewind == "undo" else history.redo)()
        return
    step: Step = adapter(Step).validate_json(line)
    for event in step.events:
        units = [event.actor, *event.units, *event.damage, *(motion.unit for motion in event.motions)]
        units += [change.carrier or None for change in event.units.values()]
        sides = [event.side or None, *(change.side for change in event.units.values())]
        sides += [event.outcome.winner if event.outcome else None, *_owners(event.objectives or ())]
        if event.question:
            units.append(event.question.unit)
            sides.append(event.question.side)
        if event.turn:
            units.append(event.turn.unit)
            sides.append(event.turn.side)
        _check_names(history.state, units, sides)
    history.push(step)


def _owners(objectives: tuple[Objective, ...]) -> list[str | None]:
    return [objective.owner for objective in objectives]


def _check_names(state: State, units: list[str | None], sides: list[str | None]) -> None:
    if {*units} - {None, *state.units} or {*sides} - {None, *(side.name for side in state.sides)}:
        raise ValueError("names a unit or a side that is not in the battle")
