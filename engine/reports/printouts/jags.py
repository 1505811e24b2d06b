"""A JAGS character on paper."""

from collections.abc import Iterable

from engine.battle.advice import Rule
from engine.battle.modifiers import score_of
from engine.battle.odds import percent
from engine.battle.wording import listed, plain, signed
from engine.board.geometry import yards
from engine.files.jags.rules import shelf_in
from engine.files.library import Library
from engine.reports.jags import attack_rows, damage_tables
from engine.reports.printouts.printout import Grid, Printout, Track
from engine.rules.forms import fold
from engine.rules.jags import die, glossary
from engine.rules.jags.cards import profile_of
from engine.rules.jags.character import Character
from engine.rules.jags.guards import guards_of
from engine.rules.jags.tables import agi_bonus, base_damage, minor_wound


def printouts(sheet: Character, library: Library) -> list[Printout]:
    house, stats, minor = shelf_in(library).house, sheet.stats, minor_wound(sheet.dp)
    guards = [
        (each.name, score := score_of(each.modifiers), percent(die.chance(score)), each.describe())
        for each in guards_of(sheet, house)
    ]
    attacks = [
        (
            each.name,
            each.skill.roll,
            percent(die.chance(each.skill.roll)),
            listed((text for _, text in attack_rows(each)), ". "),
        )
        for each in sheet.attacks
    ]
    traits = [(cost.name, f"{plain(cost.points)} AP", cost.effect or cost.about) for cost in sheet.costs]
    skills = [(fold(name).capitalize(), each.roll, each.level) for name, each in sheet.form.skills.items()]
    charts = (
        Grid(heading, (("", 4), *((str(result), 1) for result in results)), [(name, *row) for name, row in rows])
        for (heading, results), *rows in damage_tables(sheet)
    )
    derived = [
        ("DP", sheet.dp),
        ("Base Damage", signed(base_damage(stats["str"], stats["bld"]))),
        ("AGI bonus", " / ".join(plain(agi_bonus(stats["agi"], ranged)) for ranged in (False, True))),
        ("Armor", f"{sheet.reduction} / {sheet.pen_defense}"),
        ("Full move", yards(sheet.move(house))),
    ]
    tracks = (
        Track("Damage", 2 * sheet.dp, f"Hurt at {minor}, Injured at {sheet.dp}, Serious at {2 * sheet.dp}"),
        Track("REA", stats["rea"], "each round"),
        Track("Power Field", sheet.field),
        Track("ADP", sheet.adp),
    )
    columns = (("", 4), ("Roll", 1.2), ("Chance", 1.9), ("Effect", 15.4))
    printout = Printout(
        sheet.name,
        listed((sheet.form.role, "JAGS character", f"{sheet.points_spent} of {sheet.budget} AP"), " · "),
        profile_of(sheet, house).figure,
        [(stat.upper(), rank) for stat, rank in stats.items()],
        derived,
        "Traits and armor are published. DP, Base Damage, the AGI bonus (by hand / at range) and the damage tables "
        "are attested. Moving and reacting are house rules.",
        [track for track in tracks if track.boxes],
        Grid("Reaction", columns, guards),
        [
            Grid("Attack", columns, attacks),
            *charts,
            Grid("Trait", (("", 4), ("Cost", 2), ("Effect", 16.5)), traits),
            Grid("Skill", (("", 4), ("Roll", 2), ("Level", 16.5)), skills),
        ],
    )
    return [printout]


def reference(library: Library) -> Iterable[Rule]:
    return glossary.reference(shelf_in(library).house)
