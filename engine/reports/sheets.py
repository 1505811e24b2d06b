"""A character sheet, and an attack's odds, as text and as JSON."""

from collections.abc import Iterable
from typing import Any

from engine.battle.odds import percent
from engine.battle.preview import plural
from engine.board.geometry import inches
from engine.rules.jern import rolls
from engine.rules.jern.cards import pilot_help
from engine.rules.jern.crewed import Crewed, Weapon
from engine.rules.jern.describe import in_full, listed
from engine.rules.jern.strike import STANDING, Odds, damage_to


def _table(rows: Iterable[tuple[str, object]]) -> list[str]:
    rows = list(rows)
    width = max(len(label) for label, _ in rows)
    return [f"  {label:<{width}}  {value}".rstrip() for label, value in rows]


def sheet_json(crewed: Crewed) -> dict[str, Any]:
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


def sheet_text(crewed: Crewed) -> str:
    sheet = crewed.sheet
    published = [("Health", sheet.health), ("Move", inches(sheet.move)), ("Melee", f"+{sheet.melee_dice}d6")]
    house = [("Actions", crewed.actions), ("Soak", crewed.soak()), ("Recharge", crewed.recharge)]
    costs = [(each.name, f"{each.points:>4}") for each in sheet.ranks if each.points]
    costs += [(item.name, f"{item.points:>4}") for item in sheet.gear]
    others = [(item.name, in_full(item)) for item in crewed.items if not item.weapon]
    lines = [
        f"{sheet.name}: {sheet.production} {sheet.kind.title()}, {sheet.points_spent} of {sheet.budget} points",
        *filter(None, [listed((sheet.role, sheet.about), ". ")]),
        "  ".join(f"{stat.title()} {rank}" for stat, rank in sheet.stats.items()),
        *([f"Pilot {sheet.pilot.name} (house): {pilot_help(crewed)}"] if sheet.pilot else []),
        "\nDerived (published)",
        *_table(published),
        "\nDerived (house)",
        *_table(house),
        "\nWeapons (house)",
        *_table((weapon.name, _weapon(weapon)) for weapon in crewed.weapons),
        *(["\nGear and maneuvers (house)", *_table(others)] if others else []),
        "\nPoints (stat costs are published; gear prices are house)",
        *_table([*costs, ("Total", f"{sheet.points_spent:>4}")]),
    ]
    return "\n".join(lines)


def odds_text(attacker: Crewed, target: Crewed, weapon: Weapon, distance: float, odds: Odds) -> str:
    figures = odds.figures()
    results = [
        ("To hit", percent(figures["hit"])),
        ("Damage", damage_to(attacker, weapon, target)),
        ("Mean damage", f"{figures['mean_damage']:.2f}, counting misses"),
        ("To destroy", f"{percent(figures['destroy'])}, from {target.sheet.health} Health"),
    ]
    return "\n".join(
        [
            f"{attacker.sheet.name}'s {weapon.name} at {target.sheet.name}, {inches(distance)} away",
            *_table([*rolls.rows(odds.modifiers), rolls.total_row(odds.modifiers), *results]),
            STANDING,
        ]
    )
