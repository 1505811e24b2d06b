"""A Jern's or a Pilot's sheet, and an attack's odds."""

from typing import Any

from engine.battle.complaint import Complaint
from engine.battle.modifiers import itemised
from engine.battle.odds import percent
from engine.battle.wording import listed, plural
from engine.board.geometry import inches
from engine.files.jern.rules import rules_in
from engine.files.library import Library
from engine.reports.sheets import Asked, Report, Sections
from engine.rules.forms import chosen
from engine.rules.jern import rolls
from engine.rules.jern.cards import pilot_help
from engine.rules.jern.crewed import Crewed, Weapon
from engine.rules.jern.describe import in_full
from engine.rules.jern.sheet import Sheet
from engine.rules.jern.strike import STANDING, Circumstances, damage_to, odds_between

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


def published_figures(sheet: Sheet) -> list[tuple[str, object]]:
    return [("Health", sheet.health), ("Move", inches(sheet.move)), ("Melee", f"+{sheet.melee_dice}d6")]


def house_figures(crewed: Crewed) -> list[tuple[str, object]]:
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
        "Derived (published)": published_figures(sheet),
        "Derived (house)": house_figures(crewed),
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


def weapons_of(sheet: Sheet, library: Library) -> dict[str, bool]:
    """Each with whether it shoots."""
    return {weapon.name: weapon.ranged for weapon in Crewed(sheet, rules_in(library).numbers.house).weapons}
