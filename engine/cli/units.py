"""`sheet` and `odds`."""

from argparse import Namespace
from dataclasses import replace

from engine.cli.output import report
from engine.files.jern import load_sheet
from engine.files.library import UNITS, Library
from engine.files.packs import rules_in
from engine.reports.sheets import odds_text, sheet_json, sheet_text
from engine.rules.forms import chosen
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.strike import Circumstances, odds_between


def _crewed(reference: str, library: Library) -> Crewed:
    return Crewed(load_sheet(library.find(reference, *UNITS), library), rules_in(library).numbers.house)


def sheet(options: Namespace) -> None:
    crewed = _crewed(options.unit, Library())
    report(options, sheet_json(crewed), sheet_text(crewed))


def odds(options: Namespace) -> None:
    library = Library()
    attacker, target = _crewed(options.attacker, library), _crewed(options.target, library)
    if attacker.sheet.kind != target.sheet.kind:
        # A Pilot meets a Jern only on a Jern-scale map.
        attacker, target = (replace(each, small=each.sheet.kind == "pilot") for each in (attacker, target))
    weapons = {weapon.name: weapon for weapon in attacker.weapons}
    weapon = weapons[chosen(f"{attacker.sheet.name} weapon", options.weapon, weapons)]
    engaged = options.range <= attacker.house.attacks.melee_reach and target.small <= attacker.small
    given = Circumstances(options.range, options.cover, aimed=options.aim, engaged=engaged)
    chances = odds_between(attacker, target, weapon, given)
    data = {**chances.figures(), "modifiers": {each.label: each.value for each in chances.modifiers}}
    report(options, data, odds_text(attacker, target, weapon, options.range, chances))
