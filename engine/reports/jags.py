"""A JAGS character's sheet, and an attack's odds."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from typing import Any

from engine.battle.modifiers import itemised, score_of
from engine.battle.odds import percent
from engine.battle.wording import listed, plain, signed
from engine.board.geometry import yards
from engine.files.jags.rules import shelf_in
from engine.files.library import Library
from engine.reports.sheets import Asked, Report, Sections
from engine.rules.forms import chosen, fold
from engine.rules.jags import die
from engine.rules.jags.character import Attack, Character, fresh_meters
from engine.rules.jags.guards import guards_of
from engine.rules.jags.harm import STANDING, Blow, Body, blow_told, headlines, margins_for, outlook
from engine.rules.jags.numbers import House
from engine.rules.jags.score import Circumstances, check_reach, distance_told, modifiers
from engine.rules.jags.tables import (
    EFFECTS,
    RESULTS,
    agi_bonus,
    base_damage,
    build_modifier,
    chart,
    minor_wound,
    speeds,
)

DAMAGE = "Damage is the mean that reaches DP, after any Power Field, armor and ADP, and counts misses."


def _data(sheet: Character, house: House) -> dict[str, Any]:
    stats = sheet.stats
    return {
        "name": sheet.name,
        "kind": sheet.kind,
        "role": sheet.form.role,
        "stats": stats,
        "points_spent": sheet.points_spent,
        "points": sheet.budget,
        **{key: getattr(sheet, key) for key in ("dp", "adp", "field", "reduction", "pen_defense")},
        "base_damage": base_damage(stats["str"], stats["bld"]),
        "move": sheet.move(house),
        "attacks": [
            {
                "name": each.name,
                "damage": each.base(),
                "type": each.type,
                "chart": chart(each.base(), each.type),
                "roll": each.skill.roll,
                "range": each.range,
                "a_cost": each.a_cost,
            }
            for each in sheet.attacks
        ],
        "costs": [{"name": each.name, "points": each.points, "working": each.working} for each in sheet.costs],
    }


def attack_rows(attack: Attack) -> Iterator[tuple[str, str]]:
    skill = attack.skill.name + f", level {attack.skill.level}" * bool(attack.skill.level)
    extras = (attack.explosive and "may be explosive", attack.aim and f"{signed(attack.aim)} more with Aim")
    yield attack.name, listed((f"{attack.describe()} ({skill})", *extras), " · ")
    if attack.working:
        yield "", attack.working


def sheet_report(sheet: Character, library: Library) -> Report:
    form, stats, house = sheet.form, sheet.stats, shelf_in(library).house
    from_traits = sheet.dp - stats["con"] - build_modifier(stats["bld"])
    dp = listed(
        (
            f"CON {stats['con']}",
            f"{signed(build_modifier(stats['bld']))} for BLD",
            from_traits > 0 and (f"+{from_traits} from traits" if sheet.dp > 1 else "at least 1 by a house rule"),
        )
    )
    minor = minor_wound(sheet.dp)
    used = {fold(each.skill.name) for each in sheet.attacks} | {sheet.block and fold(sheet.block.name)}
    defences = (
        (
            "Armor",
            (sheet.reduction or sheet.pen_defense) and f"stops {sheet.reduction}, PEN Defense {sheet.pen_defense}",
        ),
        ("Power Field", sheet.field),
        ("ADP", sheet.adp),
    )
    costs: list[tuple[str, object]] = []
    for cost in sheet.costs:
        name = cost.name + " (from a pack)" * (not cost.published)
        costs.append((name, f"{plain(cost.points):>3} AP: {cost.working}"))
        costs += [("", f"        {cost.effect}")] * bool(cost.effect)
    sections: Sections = {
        "Archetype Points (published, with house readings)": [*costs, ("Total", f"{sheet.points_spent:>3} AP")],
        "Attacks": [row for attack in sheet.attacks for row in attack_rows(attack)],
        "Derived (attested)": [
            ("DP", f"{sheet.dp} ({dp})"),
            ("Conditions", f"Hurt at {minor} damage, Injured at {sheet.dp}, Serious at {2 * sheet.dp}"),
            ("Base Damage", signed(base_damage(stats["str"], stats["bld"]))),
            (
                "AGI bonus",
                f"{plain(agi_bonus(stats['agi'], False))}, or "
                f"{plain(agi_bonus(stats['agi'], True))} against ranged attacks",
            ),
            ("Speed", "walk {}, run {}, sprint {}".format(*speeds(stats["rea"]))),
        ],
        "Defences (published)": [(name, value) for name, value in defences if value],
        "Moving and reacting (house)": [
            ("Full move", yards(sheet.move(house))),
            *((guard.name, guard.describe()) for guard in guards_of(sheet, house)),
        ],
        "Skills that no attack or block uses": [
            (fold(name).capitalize(), f"roll {skill.roll}, level {skill.level}")
            for name, skill in form.skills.items()
            if fold(name) not in used
        ],
        "Damage tables (attested), by the result at which each column begins": list(chain(*damage_tables(sheet))),
    }
    lines = (
        listed((form.role, form.about), ". "),
        " · ".join(f"{stat.upper()} {rank}" for stat, rank in stats.items()),
    )
    title = f"{sheet.name}: JAGS character, {sheet.points_spent} of {sheet.budget} AP"
    return Report(title, lines, sections, _data(sheet, house))


def damage_tables(sheet: Character) -> Iterator[list[tuple[str, tuple[int, ...]]]]:
    """For each type that it deals: the results at which the columns begin, then a row for each attack."""
    for kind, results in RESULTS.items():
        if rows := [(attack.name, chart(attack.base(), kind)) for attack in sheet.attacks if attack.type == kind]:
            yield [(f"{kind} result", (0, *results)), *rows]


def odds_report(attacker: Character, target: Character, asked: Asked, library: Library) -> Report:
    house, attacks = shelf_in(library).house, {attack.name: attack for attack in attacker.attacks}
    attack = attacks[chosen(f"{attacker.name} weapon", asked.weapon, attacks)]
    asked.check_unit("JAGS", "yards")
    check_reach(attack, asked.range, target.name, house)
    graded = {None: 0, "light": house.attacks.light_cover, "heavy": house.attacks.heavy_cover}
    cover = graded[asked.cover] if asked.cover in graded else int(asked.cover or 0)
    applied = modifiers(
        attacker, attack, target, Circumstances(asked.range, cover, "", asked.darkness, asked.aim), house
    )
    blow, body = Blow(attack.base(), attack.type), Body.of(target, house, fresh_meters(target, field_up=True))
    chances = outlook(blow, body, margins_for(score_of(applied)), house.attacks.damage_adds_margin)
    effects = {effect: chances.effects.get(effect, Fraction()) for effect in EFFECTS[1:]}
    rows = (
        *itemised(applied),
        die.total_row(applied),
        ("Damage", blow_told(blow, body)),
        ("Mean damage", f"{float(chances.mean):.2f} of {target.dp} DP, counting misses"),
        *((each.label.capitalize(), each.value) for each in headlines(chances)),
        ("Effects", listed(f"{effect} {percent(chance)}" for effect, chance in effects.items() if chance) or "none"),
    )
    data = {
        "score": score_of(applied),
        "hit": float(chances.lands),
        "mean_damage": float(chances.mean),
        "wound": float(chances.wounds),
        "destroy": float(chances.out),
        "effects": {effect: float(chance) for effect, chance in effects.items()},
        "modifiers": {each.label: each.value for each in applied},
    }
    title = f"{attacker.name}'s {attack.name} at {target.name}, {distance_told(asked.range)} away"
    return Report(title, (STANDING,), {"": rows}, data)


def weapons_of(sheet: Character, library: Library) -> dict[str, bool]:
    """Each with whether it shoots."""
    return {attack.name: bool(attack.range) for attack in sheet.attacks}
