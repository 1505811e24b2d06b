"""A Jern, its Pilot and its drones on paper."""

from collections.abc import Iterable, Iterator

from engine.battle.advice import Rule
from engine.battle.modifiers import score_of
from engine.battle.odds import percent
from engine.battle.wording import capitalised, listed
from engine.board.geometry import inches
from engine.files.jern.rules import rules_in
from engine.files.library import Library
from engine.reports.jern import house_figures, published_figures
from engine.reports.printouts.printout import Grid, Printout, Track
from engine.rules.jern import glossary, rolls
from engine.rules.jern.cards import pilot_help, profile_of
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.describe import cost_told, describe, in_full, range_told, traits
from engine.rules.jern.numbers import House
from engine.rules.jern.sheet import Sheet
from engine.rules.jern.strike import Circumstances, modifiers


def _rolls(crewed: Crewed, on_foot: bool) -> Iterator[tuple[object, ...]]:
    house, sheet = crewed.house, crewed.sheet
    momentum, dodge, pilot = house.momentum, crewed.reactions[0], sheet.pilot
    tests = [
        ("Boost", crewed.boost_test, f"{momentum.boost_draw} Power", f"Adds up to {inches(crewed.move)} of momentum."),
        ("Ram", crewed.ram_test, f"an action, {momentum.ram_draw} Power", "A Boost at a target, with the melee dice."),
        ("Dodge", crewed.activation(dodge, "dodge"), f"{dodge.draw} Power", f"{capitalised(describe(dodge))}."),
        ("Initiative", crewed.test("systems", roll="initiative"), "", "If its Systems is the side's best."),
    ]
    if pilot:
        eject = Crewed(pilot, house).eject_test(sheet)
        tests.append(("Eject", eject, "", f"{pilot.name} takes {house.pilots.eject_dice}d6 on a failure."))
    if on_foot:
        tests.append(("Hack", crewed.hack_test, "an action", "Takes a terminal."))
    for item in crewed.items:
        if item.use and not item.weapon:
            usual = crewed.boost_test if item.jump or item.drift_shot else crewed.hack_test if item.hack else ()
            test = crewed.activation(item, "hack" * bool(item.hack)) or usual
            tests.append((item.name, test, cost_told(item), listed((capitalised(describe(item)), item.text), ". ")))
    for name, test, cost, text in tests:
        yield name, score_of(test) if test else "–", percent(rolls.chance_of(test)), cost, text


def _printout(sheet: Sheet, house: House) -> Printout:
    crewed, weapons = Crewed(sheet, house), []
    for weapon in crewed.weapons:
        test = modifiers(crewed, weapon, crewed, Circumstances(0))
        odds = (score_of(test), percent(rolls.chance_of(test)))
        notes = listed(traits(weapon.effect))
        weapons.append((weapon.name, *odds, weapon.dice, range_told(weapon.effect), weapon.draw or "–", notes))
    passive = [(item.name, in_full(item)) for item in crewed.items if not item.use]
    passive += [(f"Pilot {sheet.pilot.name}", f"Counted above: {pilot_help(crewed)}.")] if sheet.pilot else []
    limited = ((item.name, item.weapon.shots if item.weapon else item.uses) for item in crewed.items)
    built = f"{sheet.production} {sheet.kind.title()} · {sheet.points_spent} of {sheet.budget} points"
    columns = (("", 4), ("Roll", 1.2), ("Chance", 1.9))
    return Printout(
        sheet.name,
        listed((sheet.role, "Drone" if sheet.kind == "drone" else built), " · "),
        profile_of(crewed).figure,
        [(stat.title(), rank) for stat, rank in sheet.stats.items()],
        [*published_figures(sheet), *house_figures(crewed)],
        "Health, Move and Melee are published. Actions, Soak, Recharge and the tables below are house rules.",
        [
            Track("Health", sheet.health),
            Track("Power pool", sheet.stats["power"], f"regains {crewed.recharge} each activation"),
            *(Track(name, count) for name, count in limited if count),
        ],
        Grid("Maneuver", (*columns, ("Takes", 4), ("Effect", 11.4)), list(_rolls(crewed, sheet.kind == "pilot"))),
        [
            Grid("Weapon", (*columns, ("Damage", 2.1), ("Range", 2.8), ("Draw", 1.4), ("Notes", 9.1)), weapons),
            Grid("Gear", (("", 4), ("Effect", 18.5)), passive),
        ],
    )


def printouts(sheet: Sheet, library: Library) -> list[Printout]:
    halves = [each for each in (sheet, sheet.pilot) if each]
    drones = [drone for each in halves for drone in each.drones]
    return [_printout(each, rules_in(library).numbers.house) for each in halves + drones]


def reference(library: Library) -> Iterable[Rule]:
    return glossary.reference(rules_in(library).numbers.house)
