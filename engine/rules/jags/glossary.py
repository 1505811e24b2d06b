"""The rules in brief, with this battle's own settings, for F1."""

from collections.abc import Iterator

from engine.battle.advice import Rule
from engine.battle.wording import plural, signed
from engine.board.geometry import yards
from engine.rules.forms import fold
from engine.rules.jags.book import FIELD_DOWN, FIELD_UP, Book
from engine.rules.jags.numbers import House
from engine.rules.jags.tables import (
    ACTION,
    BLOCK,
    EXPERT,
    EXPERT_IGNORES,
    FIELD_ROUNDS,
    FULL_MOVE,
    RUNNING_MOVE,
    STEP,
    STEP_YARDS,
)
from engine.rules.jags.traits import Shelf
from engine.rules.skirmish.conditions import AIMED
from engine.rules.skirmish.entries import AT_THE_TABLE, DEPLOYMENT, Entry, mission_entry, pack_entries, rules_of
from engine.rules.skirmish.spotting import HIDING

PUBLISHED: tuple[Entry, ...] = (
    ("The die", "4d6, with sixes counting 0, so 0 to 20. At or under the score succeeds, and the difference is the "
     "margin.", "attack"),
    ("REA", f"The budget for a 6-second round. An attack costs {ACTION}, and repeats while REA lasts. A step of "
     f"{STEP_YARDS} yards costs {STEP}, a block {BLOCK}, and a full move {FULL_MOVE}, or {RUNNING_MOVE} for one who "
     "moved last round.", "budget, activate, Moving, walk"),
    ("Skill level", f"A level {EXPERT} skill ignores {EXPERT_IGNORES} points of range, cover and darkness, but never "
     "the AGI bonus.", ""),
    ("Darkness", "The map's darkness comes off every attack. Night Vision ignores 4 points of it.", "Night Vision"),
    ("Power Field", f"It takes damage first, and each point left in it is 1 PEN Defense. Raising it costs {ACTION} "
     f"REA; once knocked down, it is back in {FIELD_ROUNDS} rounds.", f"Field, {FIELD_UP}, {FIELD_DOWN}"),
    ("Armor", "Its first number comes off each hit. Its second is PEN Defense, which may turn PEN damage into IMP.",
     "card, save"),
    ("ADP", "Ablative Damage Points are lost before DP, and cause no wounds.", ""),
)  # fmt: skip
ATTESTED: tuple[Entry, ...] = (
    ("Initiative", "Each round, characters act in order of REA less a roll. A tie goes to the higher REA.",
     "round, turn pill"),
    ("Base Damage", "STR − 10, and 1 for each full 5 of BLD over 10. It adds to hand-to-hand attacks.", "STR, BLD"),
    ("DP", "Damage Points are CON, with a modifier for BLD. A character is Hurt once it has lost a third of them, "
     "Injured at all of them and Serious at twice that. It fights on, even below 0, until a wound puts it out.",
     "CON, BLD, Hurt, Injured, Serious, unit"),
    ("AGI bonus", "AGI − 10 comes off an attacker's score. Against a ranged attack it is halved, rounded down.", "AGI"),
    ("Damage tables", "The damage roll picks a column. 13 deals the base damage, and less deals a part of it. IMP "
     "rises to twice the base, at 30. PEN doubles at 19, and rises to eight times, at 40.", "damage"),
    ("Wounds", "One hit is a Minor wound from a third of DP, a Major from DP, and a Critical from twice DP. When Hurt, "
     "any damage is at least Minor. When Injured, a third is Major and DP Critical. When Serious, any is Major and a "
     "third Critical. To stay standing, the roll's margin must be −3 for a Minor, +3 for a Major "
     "and +5 for a Critical.",
     "wound, Hurt, Injured, Serious, Unconscious, Internal damage, Dying, Dead"),
    ("Opposed rolls", "The score is 10 + the roller − the resister. Large numbers are first divided.", "save, door"),
)  # fmt: skip


BUYING: tuple[Entry, ...] = (
    ("Archetype Points", "Traits cost AP, in any amount, pro rata.", ""),
    ("L1 and L+", "An attack's first level buys at the better L1 rate, and the rest at L+.", ""),
    ("Stacking", "A trait that adds to other attacks, or raises STR or BLD, stacks on them. A stack holds one L1 at "
     "most, so start the others at L+.", ""),
    ("Armed or unarmed", "Whoever deals PEN damage by hand must take the weaker, armed version of such a trait.", ""),
    ("A-Cost", "The part of a trait's cost that is for attacking. The attack with the highest, counting what stacks "
     "on it, pays in full. Each other pays a third.", ""),
    ("TAP cost", "It depends on the character's total AP, and is paid once, on top of any levels.", ""),
)  # fmt: skip


def buying_rules(shelf: Shelf) -> Iterator[Rule]:
    yield from rules_of("published", BUYING)
    for trait in shelf.traits:
        yield Rule(trait.name, trait.about, "published" if fold(trait.name) in shelf.published else "house")
    yield from rules_of("attested", ATTESTED[1:5])
    yield Rule("Stats, skills and gear", "They are typed in here, and cost no AP.", "house")


def glossary(book: Book) -> Iterator[Rule]:
    costs = {cost.name: cost for sheet in book.sheets.values() for cost in sheet.costs if cost.about}
    level = "the larger share of DP left on its feet. A team with nobody standing is beaten."
    yield from rules_of("published", PUBLISHED)
    yield from rules_of("attested", ATTESTED)
    yield from rules_of("house", (*pack_entries(book.packs), mission_entry(book.mission, level), DEPLOYMENT))
    yield from rules_of(
        "house", (*_attacks(book.house), *_defences(book.house), *_moving(book.house), HIDING, *AT_THE_TABLE)
    )
    for name, cost in sorted(costs.items()):
        yield Rule(name, cost.about, "published" if cost.published else "house")


def reference(house: House) -> Iterator[Rule]:
    """For a printed page."""
    yield from rules_of("published", PUBLISHED)
    yield from rules_of("attested", ATTESTED)
    yield from rules_of("house", (*_attacks(house), *_defences(house), *_moving(house)))


def _attacks(house: House) -> Iterator[Entry]:
    rules = house.attacks
    scale = (
        "at 10 yards, and another each time that doubles"
        if rules.range_scale == "doubling"
        else "for each full 10 yards"
    )
    yield (
        "Attacks",
        "The score is the skill, less range, cover, darkness and the target's AGI bonus. With no skill, it is COR, or "
        f"AGI by hand, {signed(house.skills.unskilled)}. A hand-to-hand attack reaches {yards(rules.reach_yards)}, and "
        "ignores cover.",
        "attack, COR",
    )
    yield "Range", f"A weapon marked −1/10 yd is at −1 {scale}, from base to base.", ""
    yield (
        "Cover",
        "From −1 to −6 (published), by how much of the target solid terrain hides. Woods, smoke or somebody in the way "
        f"give {signed(-rules.screen)}, if that is more.",
        "wall, building, rock, hill, woods, smoke",
    )
    yield "Aim", f"{rules.aim_cost} REA for {signed(rules.aimed)} on the next attack. Moving loses it.", AIMED
    margin = " plus the margin of the hit" * rules.damage_adds_margin
    yield (
        "Damage roll",
        f"A second roll{margin}, with any damage modifiers, is looked up on the IMP or PEN table.",
        "damage",
    )
    yield (
        "Explosive fire",
        f"A hit also strikes everyone near the target: in full within {yards(rules.blast_full_yards)}, and halved for "
        f"each further {yards(rules.blast_halves_every)}. They cannot dodge, and have no AGI bonus against it."
        + " Solid terrain shelters those whom it hides."
        * rules.walls_stop_blasts,
        "",
    )


def _defences(house: House) -> Iterator[Entry]:
    rules, wounds = house.defences, house.wounds
    match = ", less the attacker's margin" * rules.must_match_margin
    yield (
        "Reactions",
        "Unspent REA pays for a dodge or a block, before or after a character's own turn. The standing order for "
        "each is Ask, Always, Never or Auto. Auto reacts when the harm saved is worth more than any attack that the "
        "REA would have paid for."
        if rules.spare_rea_pays
        else "There are none in this battle.",
        "reaction, habit",
    )
    yield "Dodge", f"{rules.dodge_cost} REA: roll AGI {signed(rules.dodge)}{match}, to cancel a hit.", "reaction"
    shots = "" if rules.blocks_stop_shots else " It does not stop shots."
    yield (
        "Block",
        f"{BLOCK} REA: roll a hand-to-hand skill {signed(rules.block)}{match}, to cancel a hit.{shots}",
        "reaction",
    )
    if rules.armor_saves:
        yield (
            "Armor save",
            "Before the damage roll, PEN Defense opposes the base damage. A success makes it IMP.",
            "save",
        )
    yield (
        "Wound effects",
        f"A wound is judged by the condition {wounds.judged} the hit, and calls for a {wounds.roll.upper()} roll. "
        f"Stunned loses {wounds.stunned_loses} REA next round. Dazed loses {wounds.dazed_loses}, and attacks, dodges "
        f"and blocks at {signed(wounds.dazed)} until it passes a {wounds.recovery_roll.upper()} roll at a round's "
        f"start. {wounds.out_from} or worse is out of the fight.",
        "wound, recovery, Stunned, Dazed",
    )


def _moving(house: House) -> Iterator[Entry]:
    rules = house.moving
    yield (
        "Moving",
        f"A full move is {plural(rules.seconds, 'second')} at {rules.pace} speed, "
        f"{rules.moves_a_round} a round at most. "
        f"A step {'counts' if rules.step_counts_as_moving else 'does not count'} as having moved.",
        "walk, ground, drop",
    )
    yield "Climb", f"{rules.climb_cost} REA, for a roof within {yards(rules.climb_yards)} up or down.", "building, rock"
    yield (
        "Doors",
        f"Opening or closing one is free. Forcing a locked one costs {rules.force_cost} REA: STR "
        f"opposes {rules.door_strength}.",
        "door, force door",
    )
