"""Opens the record that was named on the command line."""

from pathlib import Path

from engine.battle.record import FORMAT, Record, read_record
from engine.cli.output import warn
from engine.files.saves import SUFFIX, find_record


def as_record(reference: str) -> Path | None:
    """The record that was meant, if it was one and not a scenario or a map."""
    path = find_record(reference)
    try:
        with path.open("rb") as file:
            starts_as_one = FORMAT.encode() in file.read(100)
    except OSError:
        starts_as_one = False
    return path if starts_as_one or path.suffix.lower() == SUFFIX else None


def damage(path: Path, record: Record) -> str:
    return f"{path}:{record.damaged_at}: the record is damaged here; all before it is sound"


def opened(reference: str) -> Record:
    path = find_record(reference)
    record = read_record(path)
    if record.damaged_at:
        warn(damage(path, record))
    return record
