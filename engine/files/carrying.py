"""Saves what is left of a force for its next battle."""

from pathlib import Path

from engine.battle.record import Setup
from engine.battle.state import State
from engine.files.filing import Roll, force_keys
from engine.files.forces import Force
from engine.files.game import board_game
from engine.files.library import Library
from engine.files.saving import save_new


def library_for(setup: Setup) -> Library:
    """Forces that were built without the packs go on without them."""
    return Library(use_packs=bool(setup.packs))


def save_survivors(game: str, setup: Setup, end: State, side: str) -> Path | None:
    """None if there are none."""
    pairs, lost = board_game(game).survivors(setup, end, side)
    about = f"{end.outcome.verdict}: {end.outcome.reason}." if end.outcome else ""
    force = Force(tuple(pairs), f"{side} after {end.title}", about, tuple(lost))
    return save_new("forces", force.name, force_keys(force, Roll())) if pairs else None
