"""A character's file as dials and offers, for building it in the window."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from engine.battle.wording import listed, plain
from engine.board.geometry import yards
from engine.rules.bench import Bench, Build, Dial, Dials, Offer, number_dial
from engine.rules.forms import fold
from engine.rules.jags.build import build, purchases
from engine.rules.jags.buying import Bought, buy
from engine.rules.jags.cards import profile_of
from engine.rules.jags.tables import STATS
from engine.rules.jags.traits import Shelf
from engine.rules.jags.unit_file import LOOKS, CharacterForm, Purchase

# Weapons are typed in, not bought. These are house figures to start from.
KIT = (
    {"name": "Pistol", "damage": 6, "type": "PEN", "range": 5},
    {"name": "Rifle", "damage": 12, "type": "PEN", "range": 20, "look": "rifle"},
    {"name": "Knife", "damage": 2, "type": "PEN"},
    {"name": "Club", "damage": 4, "type": "IMP"},
)


def bench_for(form: CharacterForm, shelf: Shelf) -> Bench:
    sheet, flaws = build(form, shelf)
    keys = Dials(form)
    basics = {
        "POINTS, AND ARMOR THAT IS FREE": [
            keys.stepper("AP", ("archetype_points",), 4),
            keys.stepper("Armor", ("armor", "reduction")),
            keys.stepper("PEN Def.", ("armor", "pen_defense")),
        ],
        "STATS BEFORE TRAITS: THEY COST NO AP": [keys.stepper(stat.upper(), ("stats", stat)) for stat in STATS],
        "LOOKS": [
            *(keys.cycle(part.title(), ("looks", part), choices) for part, choices in LOOKS.items()),
            keys.paint(),
        ],
    }
    traits = purchases(form, shelf)[0]
    bought = [*_skills(keys, form), *_weapons(keys, form), *(_trait(keys, each) for each in traits)]
    savings = sheet.costs[len(traits) :]
    bought += ([Dial(cost.name, "", detail=f"{plain(cost.points)} AP · {cost.working}")] for cost in savings)
    # The hints in a flaw are for a file.
    causes = [re.sub(r"[,;]? (with|given by) '.*", "", flaw.cause) for flaw in flaws]
    unknown = ((index, each.name) for index, each in enumerate(form.traits) if not shelf.find(each.name))
    bought += ([keys.heading(name, ("traits", index), "In no catalogue")] for index, name in unknown)
    derived = f"DP {sheet.dp} · REA {sheet.stats['rea']} · Move {yards(sheet.move(shelf.house))}"
    figure, offers = profile_of(sheet, shelf.house).figure, list(_offers(keys, form, shelf))
    return Bench("Character", figure, sheet.points_spent, sheet.budget, derived, causes, basics, bought, offers)


def _skills(keys: Dials, form: CharacterForm) -> Iterator[list[Dial]]:
    for name in form.skills:
        place = ("skills", name)
        yield [
            keys.heading(fold(name).capitalize(), place, "Skill"),
            keys.stepper("Roll", (*place, "roll")),
            keys.stepper("Level", (*place, "level")),
        ]


def _weapons(keys: Dials, form: CharacterForm) -> Iterator[list[Dial]]:
    for index, weapon in enumerate(form.weapons):
        place = ("weapons", index)
        yield [
            keys.heading(weapon.name, place, f"{weapon.type} weapon"),
            keys.stepper("Damage", (*place, "damage")),
            *([keys.stepper("−1 for each", (*place, "range"), 5, " yd")] if weapon.range else []),
        ]


def _trait(keys: Dials, bought: Bought) -> list[Dial]:
    place, trait, spent = ("traits", bought.index), bought.trait, bought.at_l1 + bought.at_plus
    dials = [keys.heading(bought.name, place, f"{bought.cost} AP · {bought.effect()}")]
    if trait.level:
        dials.append(
            number_dial("AP", spent, 1, lambda ap: keys.changed(place, keys.at(place) | {"ap": ap, "levels": None}))
        )
    if trait.l1:
        dials.append(keys.switch("Starts at", (*place, "l1"), bought.at_l1 > 0, ("L+", "L1")))
    if trait.has_versions:
        dials.append(keys.switch("Version", (*place, "armed"), bought.armed, ("Unarmed", "Armed")))
    return dials


def _offers(keys: Dials, form: CharacterForm, shelf: Shelf) -> Iterator[Offer]:
    def added(key: str, entry: Mapping[str, Any], have: bool) -> Build | None:
        return None if have else keys.changed((key,), [*keys.at((key,)), entry])

    owned = [shelf.find(each.name) for each in form.traits]
    for names, what in ((shelf.house.skills.ranged, "ranged attacks"), (shelf.house.skills.hand, "blocks and blows")):
        for name in names[:1]:
            taken = None if fold(name) in map(fold, form.skills) else keys.changed(("skills", name), {"roll": 13})
            yield Offer(name.capitalize(), "skill", f"The roll for {what}.", taken)
    for trait in shelf.traits:
        one = buy(trait, 0, Purchase(name=trait.name), form.archetype_points, False, shelf.house.buying)[0]
        text = one.effect() or trait.about
        yield Offer(trait.name, f"{one.cost} AP", text, added("traits", {"name": trait.name}, trait in owned))
    for weapon in KIT:
        text = listed((f"{weapon['damage']} {weapon['type']}", "range" in weapon and f"−1/{weapon['range']} yd"), " · ")
        have = any(each.name == weapon["name"] for each in form.weapons)
        yield Offer(str(weapon["name"]), "gear", text, added("weapons", weapon, have))
