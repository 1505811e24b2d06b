"""`play`."""

from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from engine.battle.complaint import Complaint
from engine.battle.record import Seating
from engine.cli.records import as_record
from engine.cli.window import window
from engine.files.library import Library
from engine.play.driver import Driver, fresh_seed, resumed
from engine.rules.forms import chosen
from engine.ui.display import open_display


def _bots(options: Namespace, sides: list[str]) -> dict[str, str]:
    if not options.bot:
        return {}
    from engine.bots.roster import BOTS

    pairs = (typed.partition("=") for typed in options.bot)
    return {chosen("side", side, sides): chosen("bot", bot or "greedy", BOTS) for side, _, bot in pairs}


def _typed(options: Namespace, sides: list[str], typed: Iterable[str]) -> tuple[str, ...]:
    real = set(typed)
    for side, _, how in (each.rpartition("=") for each in options.dice):
        named = {chosen("side", side, sides)} if side else set(sides)
        real = real | named if chosen("kind of dice", how, ("table", "rolled")) == "table" else real - named
    return tuple(side for side in sides if side in real)


def _begun(options: Namespace) -> Driver[Any]:
    """Each kind is imported only when it is wanted, since a story needs none of the board's libraries."""
    library, seed = Library(), fresh_seed() if options.seed is None else options.seed
    path = library.find(options.scenario, "scenario", "story")
    if library.kind_of(path) == "story":
        from engine.files.stories import load_plot
        from engine.play.tale import Tale

        return Tale.new(load_plot(path, library), seed, library)
    from engine.files.scenarios import load_scenario
    from engine.play.battle import Battle

    scenario = load_scenario(path, library)
    return Battle.new(scenario, seed, _bots(options, [side.name for side in scenario.start.sides]))


def play(options: Namespace) -> None:
    path = as_record(options.scenario)
    if path and options.seed is not None:
        raise Complaint("a record keeps its own dice, so --seed is only for a scenario")
    battle = resumed(path) if path else _begun(options)
    if battle.state.story and options.bot:
        raise Complaint("a story is told by people, so --bot is only for a battle")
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
