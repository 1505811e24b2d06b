"""`play`."""

from argparse import Namespace
from collections.abc import Iterable

from engine.battle.complaint import Complaint
from engine.battle.record import Seating
from engine.bots.roster import BOTS
from engine.cli.records import as_record
from engine.cli.window import window
from engine.files.library import Library
from engine.files.scenarios import load_scenario
from engine.play.battle import Battle, fresh_seed
from engine.rules.forms import chosen
from engine.ui.app import open_display


def _bots(options: Namespace, sides: list[str]) -> dict[str, str]:
    pairs = (typed.partition("=") for typed in options.bot)
    return {chosen("side", side, sides): chosen("bot", bot or "greedy", BOTS) for side, _, bot in pairs}


def _typed(options: Namespace, sides: list[str], typed: Iterable[str]) -> tuple[str, ...]:
    real = set(typed)
    for side, _, how in (each.rpartition("=") for each in options.dice):
        named = {chosen("side", side, sides)} if side else set(sides)
        real = real | named if chosen("kind of dice", how, ("table", "rolled")) == "table" else real - named
    return tuple(side for side in sides if side in real)


def play(options: Namespace) -> None:
    if path := as_record(options.scenario):
        if options.seed is not None:
            raise Complaint("a record keeps its own dice, so --seed is only for a scenario")
        battle = Battle.resume(path)
    else:
        library = Library()
        scenario = load_scenario(library.find(options.scenario, "scenario"), library)
        bots = _bots(options, [side.name for side in scenario.start.sides])
        battle = Battle.new(scenario, fresh_seed() if options.seed is None else options.seed, bots)
    sides = [side.name for side in battle.state.sides]
    seating = Seating({**battle.players, **_bots(options, sides)}, _typed(options, sides, battle.seating.typed))
    # Before the record is made, so that a missing display leaves no empty battle behind.
    open_display()
    if options.save:
        battle.autosave(options.save)
    battle.seat(seating)
    app = window(options)
    app.begin(battle)
    app.run()
