"""A Jern's or a Pilot's sheet, and an attack's odds."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.battle.advice import Rule
from engine.battle.complaint import Complaint
from engine.battle.modifiers import itemised, score_of
from engine.battle.odds import percent
from engine.battle.preview import listed, plural
from engine.board.geometry import inches
from engine.files.jern.rules import rules_in
from engine.files.library import Library
from engine.reports.printout import Grid, Printout, Track
from engine.reports.sheets import Asked, Report, Sections
from engine.rules.forms import chosen
from engine.rules.jern import rolls
from engine.rules.jern.cards import pilot_help, profile_of
from engine.rules.jern.crewed import Crewed, Weapon
from engine.rules.jern.describe import describe, in_full, range_told, traits
from engine.rules.jern.numbers import House
from engine.rules.jern.sheet import Sheet
from engine.rules.jern.strike import STANDING, Circumstances, damage_to, modifiers, odds_between

DAMAGE = "Damage is the mean, after soak, and counts misses."


def _data(crewed: Crewed) -> dict[str, Any]:
    sheet = crewed.sheet
    return {
        "name": sheet.name,
        "kind": sheet.kind,
        "role": sheet.role,
        "production": sheet.production,
        "stats": sheet.stats,
        "points_spent": sheet.points_spent,
        "points": sheet.budget,
        "health": sheet.health,
        "move": sheet.move,
        "melee_dice": sheet.melee_dice,
        "actions": crewed.actions,
        "soak": crewed.soak(),
        "gear": [item.name for item in sheet.gear],
        "pilot": sheet.pilot.name if sheet.pilot else None,
    }


def _weapon(weapon: Weapon) -> str:
    shots = weapon.effect.shots
    return listed((weapon.describe(), shots and plural(shots, "shot"), weapon.draw and f"{weapon.draw} Power"), " · ")


def _published(sheet: Sheet) -> list[tuple[str, object]]:
    return [("Health", sheet.health), ("Move", inches(sheet.move)), ("Melee", f"+{sheet.melee_dice}d6")]


def _house(crewed: Crewed) -> list[tuple[str, object]]:
    return [("Actions", crewed.actions), ("Soak", crewed.soak()), ("Recharge", crewed.recharge)]


def sheet_report(sheet: Sheet, library: Library) -> Report:
    crewed = Crewed(sheet, rules_in(library).numbers.house)
    costs = [(each.name, f"{each.points:>4}") for each in sheet.ranks if each.points]
    costs += [(item.name, f"{item.points:>4}") for item in sheet.gear]
    others = [(item.name, in_full(item)) for item in crewed.items if not item.weapon]
    lines = (
        listed((sheet.role, sheet.about), ". "),
        " · ".join(f"{stat.title()} {rank}" for stat, rank in sheet.stats.items()),
        f"Pilot {sheet.pilot.name} (house): {pilot_help(crewed)}" if sheet.pilot else "",
    )
    sections: Sections = {
        "Derived (published)": _published(sheet),
        "Derived (house)": _house(crewed),
        "Weapons (house)": [(weapon.name, _weapon(weapon)) for weapon in crewed.weapons],
        "Gear and maneuvers (house)": others,
        "Points (stat costs are published; gear prices are house)": [*costs, ("Total", f"{sheet.points_spent:>4}")],
    }
    title = f"{sheet.name}: {sheet.production} {sheet.kind.title()}, {sheet.points_spent} of {sheet.budget} points"
    return Report(title, lines, sections, _data(crewed))


def odds_report(first: Sheet, second: Sheet, asked: Asked, library: Library) -> Report:
    asked.check_unit("Jern", "inches")
    if asked.darkness or asked.cover not in (None, "light", "heavy"):
        raise Complaint("Jern has light and heavy cover, and no darkness")
    # A Pilot meets a Jern only on a Jern-scale map.
    attacker, target = (
        Crewed(sheet, rules_in(library).numbers.house, small=sheet.kind == "pilot" and first.kind != second.kind)
        for sheet in (first, second)
    )
    weapons = {weapon.name: weapon for weapon in attacker.weapons}
    weapon = weapons[chosen(f"{first.name} weapon", asked.weapon, weapons)]
    engaged = asked.range <= attacker.house.attacks.melee_reach and target.small <= attacker.small
    odds = odds_between(
        attacker, target, weapon, Circumstances(asked.range, asked.cover, aimed=asked.aim, engaged=engaged)
    )
    figures = odds.figures()
    rows = (
        *itemised(odds.modifiers),
        rolls.total_row(odds.modifiers),
        ("To hit", percent(figures["hit"])),
        ("Damage", damage_to(attacker, weapon, target)),
        ("Mean damage", f"{figures['mean_damage']:.2f}, counting misses"),
        ("To destroy", f"{percent(figures['destroy'])}, from {second.health} Health"),
    )
    title = f"{first.name}'s {weapon.name} at {second.name}, {inches(asked.range)} away"
    data = {**figures, "modifiers": {each.label: each.value for each in odds.modifiers}}
    return Report(title, (STANDING,), {"": rows}, data)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rolls(crewed: Crewed, on_foot: bool) -> Iterator[tuple[object, ...]]:
    house, sheet = crewed.house, crewed.sheet
    momentum, dodge, pilot = house.momentum, crewed.reactions[0], sheet.pilot
    tests = [
        ("Boost", crewed.boost_test, f"{momentum.boost_draw} Power", f"Adds up to {inches(crewed.move)} of momentum."),
        ("Ram", crewed.ram_test, f"an action, {momentum.ram_draw} Power", "A Boost at a target, with the melee dice."),
        ("Dodge", crewed.activation(dodge, "dodge"), f"{dodge.draw} Power", f"{_sentence(describe(dodge))}."),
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
            cost = listed((item.takes_action and "an action", item.draw and f"{item.draw} Power"))
            test = crewed.activation(item, "hack" * bool(item.hack)) or usual
            tests.append((item.name, test, cost, listed((_sentence(describe(item)), item.text), ". ")))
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
        [*_published(sheet), *_house(crewed)],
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
    from engine.rules.jern import glossary

    return glossary.reference(rules_in(library).numbers.house)


def weapons_of(sheet: Sheet, library: Library) -> dict[str, bool]:
    """Each with whether it shoots."""
    return {weapon.name: weapon.ranged for weapon in Crewed(sheet, rules_in(library).numbers.house).weapons}
