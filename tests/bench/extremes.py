"""Builds that try to break the game, and a search for the best of them."""

import itertools
from random import Random

from engine.files.jern.rules import rules_in
from engine.play.league import League, alone
from engine.play.simulate import cores, fought
from engine.rules.jern.effects import STATS
from tests.bench.trials import JERN, legal_sheet

BUDGET, HIGHEST = 200, 20
PILOTS = {
    "all-rounder": {"power": 15, "armor": 15, "thrust": 15, "handling": 15},
    "gunner": {"armor": 20, "handling": 20},
    "driver": {"armor": 20, "thrust": 20},
}
"""A Pilot in the cockpit gives most by reaching 15 or 20, so these have no gear."""
SPREADS = (
    (("armor", 12), ("handling", 13), "power"),
    (("armor", 12), ("power", 12), "handling"),
    (("systems", 15), ("armor", 12), "handling"),
    (("power", 15), ("armor", 12), "handling"),
)


def poured(gear, order, sold, library):
    """Sells some stats to the floor, buys the gear and what it needs, and pours the rest into the stats in turn."""
    rules = rules_in(library)
    items = [rules.catalogue.find(name) for name in gear]
    floor = rules.numbers.house.matched_lowest_stat
    stats = dict.fromkeys(STATS, 10) | dict.fromkeys(sold, floor)
    for item, stat in itertools.product(items, STATS):
        lowered = min(0, getattr(item.raises, stat, 0) or 0)
        stats[stat] = max(stats[stat], getattr(item.needs, stat, 0) or 0, floor - lowered)
    ranks = (BUDGET - sum(item.points for item in items)) // 10 - sum(rank - 10 for rank in stats.values())
    for step in order:
        stat, most = (step, HIGHEST) if step in STATS else step
        more = max(0, min(ranks, most - stats[stat]))
        stats[stat], ranks = stats[stat] + more, ranks - more
    return stats


def pair(gear, order, sold, pilot, library):
    stats = poured(gear, order, sold, library)
    name = f"{'/'.join(str(stats[stat]) for stat in STATS)} {', '.join(gear) or 'no gear'}; {pilot}"[:60]
    jern = legal_sheet(JERN, {"name": name, "kind": "jern", "stats": stats, "gear": list(gear)}, library)
    crew = legal_sheet(JERN, {"name": "Pilot", "kind": "pilot", "stats": PILOTS[pilot]}, library)
    return jern and JERN.seated(jern, crew, library)


def candidates(library, drawn=40):
    """Each stat at 20 with each common weapon, each item with stats that suit it, and a draw of sold-down builds."""
    chance, items = Random(1), [each for each in rules_in(library).catalogue.items if each.owner != "pilot"]
    arms = [(), ("Assault Rifle",), ("Beam Cannon",), ("Beam Sabre",)]
    recipes = []
    for stat, gear in itertools.product(STATS, arms):
        order = (stat, *(each for each in ("thrust", "handling" if gear else "power", "armor") if each != stat))
        recipes.append((gear, order, (), "gunner"))
    for item in items:
        gear = (item.name,) if item.weapon else (item.name, "Assault Rifle")
        melee = item.weapon and not item.weapon.range
        recipes.append((gear, ("power", "thrust") if melee else ("thrust", "armor"), (), "gunner"))
    # Thrust is the stat that most repays it, so the rest of its points are also spread in several ways.
    for spread, gear in itertools.product(SPREADS, arms[1:]):
        recipes.append((gear, ("thrust", *spread), (), "gunner"))
    for _ in range(drawn):
        order = chance.sample(STATS, len(STATS))
        gear = (*chance.choice(arms), *(each.name for each in chance.sample(items, chance.randint(0, 1))))
        recipes.append(
            (tuple(dict.fromkeys(gear)), order[:3], order[-chance.randint(1, 2) :], chance.choice([*PILOTS]))
        )
    sheets = filter(None, (pair(*recipe, library) for recipe in recipes))
    return list({sheet.name: sheet for sheet in sheets}.values())


def against_field(sheets, field, library, battles, seed):
    """Fewer battles than a whole lap still meet every foe from both ends."""
    league = League([alone(sheet) for sheet in sheets], library, field)
    bouts = league.bouts(battles, seed, "tactician")
    if battles < league.each_lap:
        bouts = itertools.islice(bouts, battles * len(sheets))
    for each in fought(bouts, cores()):
        league.count(*each)
    return league.standings


def search(field, library, rounds=((16, 24), (48, 8), (160, 2)), seed=1):
    """Each round gives every build so many battles, and keeps so many. Yields the survivors after each."""
    sheets, totals = {sheet.name: sheet for sheet in candidates(library)}, {}
    for battles, kept in rounds:
        standings = against_field(sheets.values(), field, library, battles, seed := seed + 100_000)
        for name in sheets:
            before, now = totals.get(name, (0, 0)), standings.overall[name]
            totals[name] = type(now)(before[0] + now.wins, before[1] + now.battles)
        sheets = dict(sorted(sheets.items(), key=lambda each: -totals[each[0]].share)[:kept])
        yield [(sheet, totals[name]) for name, sheet in sheets.items()]
