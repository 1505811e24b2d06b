"""Saves what is left of a force, for its next battle."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from engine.battle.complaint import Complaint
from engine.battle.record import Setup
from engine.battle.state import State
from engine.files.library import Library
from engine.files.places import saved
from engine.files.saves import file_name
from engine.rules.jern.book import Book
from engine.rules.jern.build import GALLOWGLASS
from engine.rules.jern.campaign import remnant
from engine.rules.jern.effects import STATS
from engine.rules.jern.sheet import Sheet

RECRUIT = "Recruit"


def library_for(setup: Setup) -> Library:
    """Forces that were built without the packs go on without them."""
    return Library(use_packs=bool(Book.restored(setup.rulebook).packs))


def save_survivors(setup: Setup, end: State, side: str) -> Path | None:
    """None if there are none. The file holds its own sheets, so that it depends on no other."""
    book = Book.restored(setup.rulebook)
    left = remnant(book, setup.start, end, side)
    if not left.seats:
        return None
    units, sheets = [], [_written(each.sheet) for seat in left.seats for each in seat if each]
    for number, (first, pilot) in enumerate(left.seats):
        name = pilot.sheet.name if pilot else RECRUIT if number in left.vacant else None
        units.append(
            _given(
                {
                    "unit": first.sheet.name,
                    "pilot": name,
                    "damage": first.damage,
                    "pilot_damage": pilot and pilot.damage,
                }
            )
        )
    if left.vacant:
        sheets.append(
            {"name": RECRUIT, "kind": "pilot", "stats": dict.fromkeys(STATS, book.house.campaign.recruit_stats)}
        )
    about = f"{end.outcome.verdict}: {end.outcome.reason}." if end.outcome else ""
    return _save(
        f"{side} after {end.title}"[:54],
        _given({"kind": "force", "about": about, "units": units, "lost": list(left.lost), "sheets": sheets}),
    )


def _written(sheet: Sheet) -> dict[str, Any]:
    # A pack's prices may have put a shipped unit over its rank.
    ranked = sheet.production != GALLOWGLASS and sheet.points_spent <= sheet.budget
    return _given(
        {
            "name": sheet.name,
            "kind": sheet.kind,
            "role": sheet.role,
            "production": sheet.production if ranked else None,
            "points": None if ranked else str(max(sheet.budget, sheet.points_spent)),
            "super_robot": max(sheet.bought.values()) > 20,
            "stats": dict(sheet.bought),
            "gear": [item.name for item in sheet.gear],
            "base": sheet.base,
            "height": sheet.height,
        }
    )


def _given(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _save(name: str, force: Mapping[str, Any]) -> Path:
    """Never over another file, and only once however often it is asked."""
    try:
        saved("forces").mkdir(parents=True, exist_ok=True)
        for copy in count(1):
            numbered = name if copy == 1 else f"{name} ({copy})"
            path = saved("forces", f"{file_name(name)}{f'-{copy}' * (copy > 1)}.yaml")
            text = yaml.safe_dump(
                {"name": numbered, **force},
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
