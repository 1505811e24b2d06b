"""`play`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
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


def play(options: Namespace) -> None:
    if path := as_record(options.scenario):
        if options.seed is not None:
            raise Complaint("a record keeps its own dice, so --seed is only for a scenario")
        battle = Battle.resume(path)
        battle.players |= _bots(options, list(battle.players))
    else:
        library = Library()
        scenario = load_scenario(library.find(options.scenario, "scenario"), library)
        bots = _bots(options, [side.name for side in scenario.start.sides])
        battle = Battle.new(scenario, fresh_seed() if options.seed is None else options.seed, bots)
    # Before the record is made, so that a missing display leaves no empty battle behind.
    open_display()
    if options.save or not battle.journal:
        battle.autosave(options.save)
    app = window(options)
    app.fight(battle)
    app.run()
