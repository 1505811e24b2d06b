"""Mirrored battles from a seed: a generated map, and the same generated force on each side."""

from random import Random

from engine.files.forces import Force
from engine.files.game import game_named
from engine.files.jern.rules import rules_in
from engine.files.lineups import Lineup, Seat
from engine.files.maps.editing import Plan
from engine.files.maps.generator import generated
from engine.files.missions import load_mission
from engine.rules.jern.effects import STATS
from engine.rules.skirmish.entrant import Entrant

JERN, JAGS = game_named("jern"), game_named("jags")


def legal_sheet(game, keys, library):
    sheet, flaws = game.build(game.unit_form(**keys), library)
    return None if flaws else sheet


def random_half(name, kind, chance, library):
    """A weapon, up to three more items, and the rest of its points in stats."""
    items = [item for item in rules_in(library).catalogue.items if item.owner in (kind, "either", "both")]
    while True:
        gear = {item.name: item for item in (chance.choice([each for each in items if each.weapon]),)}
        gear |= {item.name: item for item in chance.sample(items, chance.randint(0, 3))}
        stats = dict.fromkeys(STATS, 10)
        for stat in chance.choices(STATS, k=max(0, 200 - sum(item.points for item in gear.values())) // 10):
            stats[stat] += 1
        if sheet := legal_sheet(JERN, {"name": name, "kind": kind, "stats": stats, "gear": list(gear)}, library):
            return sheet


def random_pair(name, chance, library):
    halves = (random_half(name, "jern", chance, library), random_half(f"{name}'s Pilot", "pilot", chance, library))
    return JERN.seated(*halves, library)


def random_character(name, chance, library):
    attacks = ("Gun", "Gun", "Blaster", "Plasma Vision", "Sword", "Slashing Claws")
    while True:
        extras = ({"name": "Vibration Shield", "ap": 9}, {"name": "Evasive Movement"}, {"name": "Night Vision"})
        skill = {"roll": chance.randint(12, 15), "level": chance.randint(2, 3)}
        keys = {
            "name": name,
            "kind": "jags",
            "archetype_points": 24,
            "stats": {stat: chance.randint(10, 14) for stat in ("str", "bld", "con", "cor", "rea", "agi")},
            "skills": dict.fromkeys(("firearms", "hand to hand", "plasma vision"), skill),
            "armor": chance.choice(("0/0", "2/5", "4/8")),
            "traits": [
                {"name": chance.choice(attacks), "ap": chance.randint(7, 18)},
                *chance.sample(extras, chance.randint(0, 2)),
            ],
        }
        if sheet := legal_sheet(JAGS, keys, library):
            return sheet


def trial(game, seed, library, size=None, mission="control"):
    """Two to four a side, unless a size is given."""
    chance = Random(f"trial {seed}")
    made = random_pair if game == "jern" else random_character
    names = [f"Unit {chr(65 + number)}" for number in range(size or chance.randint(2, 4))]
    force = Force(tuple(Entrant(made(name, chance, library)) for name in names))
    table = Plan(generated(seed, "jern" if game == "jern" else "pilot")).table
    briefing = load_mission(library.find(mission, "mission"), library)
    seats = (Seat("Blue", "South", force), Seat("Orange", "North", force))
    return Lineup(table.name, "", table, briefing, seats, briefing.mission.rounds, game=game).staged(library)
