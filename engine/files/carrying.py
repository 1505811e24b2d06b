"""Saves a force, or what is left of one, for its next battle."""

from pathlib import Path
from typing import Any

from engine.battle.record import Setup
from engine.battle.state import State
from engine.files.forces import Force
from engine.files.game import game_named, game_of
from engine.files.library import Library
from engine.files.saving import save_new
from engine.rules.forms import fold
from engine.rules.skirmish.entrant import Built, numbered


def library_for(setup: Setup) -> Library:
    """Forces that were built without the packs go on without them."""
    return Library(use_packs=bool(setup.packs))


def save_survivors(game: str, setup: Setup, end: State, side: str) -> Path | None:
    """None if there are none."""
    pairs, lost = game_named(game).survivors(setup, end, side)
    about = f"{end.outcome.verdict}: {end.outcome.reason}." if end.outcome else ""
    return save_force(Force(tuple(pairs), f"{side} after {end.title}", about, tuple(lost))) if pairs else None


def save_force(force: Force) -> Path:
    """The file holds its own sheets, so that it depends on no other."""
    sheets: dict[str, dict[str, Any]] = {}

    def filed(sheet: Built) -> str:
        """Under a name that no other build has."""
        builds = (game_of(sheet).written(sheet, name[-60:]) for name in numbered(sheet.name))
        return str(next(keys for keys in builds if sheets.setdefault(fold(keys["name"]), keys) == keys)["name"])

    units = [
        _given(
            unit=filed(pair.sheet),
            pilot=(rider := game_of(pair.sheet).rider(pair.sheet)) and filed(rider),
            damage=pair.damage,
            pilot_damage=pair.pilot_damage,
        )
        for pair in force.pairs
    ]
    keys = _given(kind="force", about=force.about, units=units, lost=list(force.lost), sheets=list(sheets.values()))
    return save_new("forces", force.name, keys)


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}
