"""Saves a force, or what is left of one, for its next battle."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from engine.battle.complaint import Complaint
from engine.battle.record import Setup
from engine.battle.state import State
from engine.files.forces import Force
from engine.files.library import Library
from engine.files.packs import shipped_rules
from engine.files.places import saved
from engine.files.saves import file_name
from engine.rules.forms import fold
from engine.rules.jern.book import Book
from engine.rules.jern.build import UnitForm, build, written
from engine.rules.jern.campaign import remnant
from engine.rules.jern.effects import STATS, Stats
from engine.rules.jern.muster import numbered
from engine.rules.jern.sheet import Sheet


def library_for(setup: Setup) -> Library:
    """Forces that were built without the packs go on without them."""
    return Library(use_packs=bool(Book.restored(setup.rulebook).packs))


def save_survivors(setup: Setup, end: State, side: str) -> Path | None:
    """None if there are none."""
    book, rules = Book.restored(setup.rulebook), shipped_rules()
    stats = Stats(**dict.fromkeys(STATS, book.house.campaign.recruit_stats))
    recruit, _ = build(UnitForm(name="Recruit", kind="pilot", stats=stats), rules.numbers, rules.catalogue)
    pairs, lost = remnant(book, setup.start, end, side, recruit)
    about = f"{end.outcome.verdict}: {end.outcome.reason}." if end.outcome else ""
    return save_force(Force(tuple(pairs), f"{side} after {end.title}", about, tuple(lost))) if pairs else None


def save_force(force: Force) -> Path:
    """The file holds its own sheets, so that it depends on no other."""
    sheets: dict[str, dict[str, Any]] = {}

    def filed(sheet: Sheet) -> str:
        """Under a name that no other build has."""
        builds = (written(replace(sheet, name=name[-60:])) for name in numbered(sheet.name))
        return str(next(keys for keys in builds if sheets.setdefault(fold(keys["name"]), keys) == keys)["name"])

    units = [
        _given(
            unit=filed(pair.sheet),
            pilot=pair.sheet.pilot and filed(pair.sheet.pilot),
            damage=pair.damage,
            pilot_damage=pair.pilot_damage,
        )
        for pair in force.pairs
    ]
    keys = _given(kind="force", about=force.about, units=units, lost=list(force.lost), sheets=list(sheets.values()))
    return _save(re.sub(r" \(\d+\)$", "", force.name)[:54], keys)


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _save(name: str, force: Mapping[str, Any]) -> Path:
    """Never over another file, and only once however often it is asked."""
    try:
        saved("forces").mkdir(parents=True, exist_ok=True)
        for copy in count(1):
            title = name if copy == 1 else f"{name} ({copy})"
            path = saved("forces", f"{file_name(name)}{f'-{copy}' * (copy > 1)}.yaml")
            text = yaml.safe_dump(
                {"name": title, **force},
                None,
                sort_keys=False,
                default_flow_style=None,
                allow_unicode=True,
                width=120,
                encoding="utf-8",
            )
            if not path.exists():
                with path.open("xb") as file:
                    file.write(text)
            if path.read_bytes() == text:
                break
    except OSError as error:
        raise Complaint(f"Could not save the force in {saved('forces')}: {error.strerror}") from error
    return path
