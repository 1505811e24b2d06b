"""Opens the record that was named on the command line."""

import os
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.battle.record import FORMAT, Record, read_record
from engine.cli.output import warn
from engine.files.saves import SUFFIX, find_record, saved_battles


def as_record(reference: str) -> Path | None:
    """The record that was meant, if it was one and not a scenario or a map."""
    path = find_record(reference)
    try:
        with path.open("rb") as file:
            starts_as_one = FORMAT.encode() in file.read(100)
    except OSError:
        starts_as_one = False
    return path if starts_as_one or path.suffix.lower() == SUFFIX else None


def opened(reference: str) -> Record:
    path = find_record(reference)
    if not os.path.lexists(path):
        from engine.rules.forms import closest

        if guess := closest(reference, (each.stem for each in saved_battles())):
            raise Complaint(f"{path}:1: there is no such record; did you mean '{guess}'?")
    record = read_record(path)
    if record.damaged_at:
        warn(f"{path}:{record.damaged_at}: the record is damaged here; all before it is sound ({record.damage})")
    elif record.torn:
        warn(f"{path}: the last line was cut short, and is left out")
    return record


def battle_in(reference: str) -> Record:
    record = opened(reference)
    if record.setup.start.story:
        raise Complaint(f"{record.path}:1: a story has no table to show; 'jern chronicle' writes it out")
    return record
