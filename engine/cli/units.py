"""`sheet` and `odds`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
from engine.cli.output import report
from engine.files.jern import load_sheet, shipped_numbers
from engine.files.library import UNITS, Library
from engine.reports.sheets import odds_text, sheet_json, sheet_text
from engine.rules.forms import fold, unknown
from engine.rules.jern.strike import Circumstances, Crewed, odds_between


def _crewed(reference: str, library: Library) -> Crewed:
    return Crewed(load_sheet(library.find(reference, *UNITS), library), shipped_numbers().house)


def sheet(options: Namespace) -> None:
    crewed = _crewed(options.unit, Library())
    report(options, sheet_json(crewed), sheet_text(crewed))


def odds(options: Namespace) -> None:
    library = Library()
    attacker, target = _crewed(options.attacker, library), _crewed(options.target, library)
    weapons = {fold(weapon.name): weapon for weapon in attacker.sheet.weapons}
    weapon = weapons.get(fold(options.weapon))
    if weapon is None:
        names = (each.name for each in weapons.values())
        raise Complaint(f"{attacker.sheet.name}: {unknown('weapon', options.weapon, names)}")
    engaged = options.range <= attacker.house.attacks.melee_reach
    given = Circumstances(options.range, options.cover, aimed=options.aim, engaged=engaged)
    chances = odds_between(attacker, target, weapon, given)
    data = {**chances.figures(), "modifiers": {each.label: each.value for each in chances.modifiers}}
    report(options, data, odds_text(attacker, target, weapon, options.range, chances))
