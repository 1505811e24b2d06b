"""The worked examples and trait tables of "Buying JAGS Traits", and the house readings of it."""

import pytest

from engine.rules.jags.traits import Trait
from tests.jags.support import PISTOL, attack, built, character, shelf


@pytest.mark.parametrize(
    ("trait", "ap", "damage", "kind"),
    [
        ("Punch", 8, 16, "IMP"), ("Sword", 8, 12, "PEN"), ("Blaster", 8, 13, "IMP"), ("Gun", 8, 11, "PEN"),
        ("Punch", 16, 26, "IMP"), ("Sword", 16, 21, "PEN"), ("Blaster", 16, 22, "IMP"), ("Gun", 16, 20, "PEN"),
        ("Sword", 19, 24, "PEN"), ("Plasma Vision", 13, 19, "IMP"), ("Plasma Vision", 8, 13, "IMP"),
        ("Slashing Claws", 8, 12, "PEN"), ("Slashing Claws", 16, 21, "PEN"),
        ("Blaster", 4, 7, "IMP"), ("Sword", 12, 17, "PEN"), ("Sword", 3, 5, "PEN"),
    ],
)  # fmt: skip
def test_an_attack_buys_at_l1_and_then_at_l_plus_rounding_half_up(trait, ap, damage, kind):
    sheet = character({"name": trait, "ap": ap})
    made = attack(sheet, trait)
    assert (made.damage, made.type, made.a_cost, sheet.points_spent) == (damage, kind, ap, ap)


@pytest.mark.parametrize(("ap", "pen", "dp", "a_cost"), [(4, 2, 7, 2), (8, 4, 14, 4), (24, 12, 42, 12), (5, 3, 9, 3)])
def test_gunslinger_adds_to_ranged_pen_attacks_alone(ap, pen, dp, a_cost):
    others = [
        {"name": "Knife", "damage": 2, "type": "PEN"},
        {"name": "Stunner", "damage": 5, "type": "IMP", "range": 5},
    ]
    sheet = character({"name": "Gunslinger", "ap": ap}, weapons=[PISTOL, *others])
    assert [each.damage for each in sheet.attacks] == [6 + pen, 2, 5, 0]
    assert (sheet.dp, attack(sheet, "Pistol").a_cost, sheet.points_spent) == (10 + dp, a_cost, ap)


@pytest.mark.parametrize(("ap", "field", "imp", "a_cost"), [(8, 24, 5, 4), (24, 72, 15, 12)])
def test_vibration_shield(ap, field, imp, a_cost):
    sheet = character({"name": "Vibration Shield", "ap": ap})
    punch = attack(sheet, "Punch")
    assert (sheet.field, punch.base(), punch.base(field_up=False), punch.a_cost) == (field, imp, 0, a_cost)


@pytest.mark.parametrize(
    ("total", "evasive", "cybernetic"),
    [
        (8, 1, 2),
        (16, 3, 4),
        (24, 5, 6),
        (32, 7, 7),
        (40, 9, 8),
        (1, 1, 2),
        (27, 5, 6),
        (28, 7, 7),
        (48, 11, 9),
        (64, 15, 11),
    ],
)
def test_a_tap_cost_is_in_the_nearest_column(total, evasive, cybernetic):
    assert built("Evasive Movement", total=total)[0].points_spent == evasive
    assert built("Cybernetic Enhancements", total=total)[0].points_spent == 12 + cybernetic


@pytest.mark.parametrize(
    ("trait", "order", "cost", "a_cost", "strength", "more"),
    [
        ("Super Strength", {"armed": True}, 10, 8, 12, {"dp": 18}),
        ("Super Strength", {"armed": False}, 10, 8, 16, {"dp": 18}),
        ("Super Strength", {"armed": True, "l1": False}, 4, 3, 3, {"dp": 14}),
        ("Super Strength", {"l1": False}, 4, 3, 4, {"dp": 14}),
        ("Super Strength", {"levels": 3}, 18, 14, 24, {"dp": 26}),
        ("Mighty!", {"armed": True}, 4, 2, 3, {"adp": 12, "dp": 11}),
        ("mighty", {}, 4, 2, 4, {"adp": 12, "dp": 11}),
        ("Cybernetic Enhancements", {"armed": True}, 19, 8, 12, {"dp": 26}),
        ("Cybernetic Enhancements", {}, 19, 8, 16, {"dp": 26}),
        ("Cybernetic Enhancements", {"levels": 2, "armed": False}, 31, 16, 26, {"dp": 42}),
        ("Cybernetic Enhancements", {"levels": 2, "armed": True}, 31, 16, 21, {"dp": 42}),
    ],
)
def test_each_row_of_the_strength_traits(trait, order, cost, a_cost, strength, more):
    sheet = character({"name": trait, **order}, total=32)
    punch = attack(sheet, "Punch")
    assert (sheet.points_spent, punch.a_cost, sheet.stats["str"] - 10, punch.damage) == (
        cost,
        a_cost,
        strength,
        strength,
    )
    assert {key: getattr(sheet, key) for key in more} == more
    assert (sheet.stats["rea"], sheet.stats["bld"]) == (10 + 3 * ("Cyber" in trait), 10 + ("ighty" in trait))


def test_the_fixed_gains():
    sheet = character("Night Vision", "Evasive Movement", total=24)
    assert (sheet.night_vision, sheet.damage_mod, sheet.points_spent) == (4, -4, 6)


@pytest.mark.parametrize(
    ("strength", "claws", "damage", "cost"), [({}, {"l1": False}, 21, 18), ({"l1": False, "levels": 2}, {}, 18, 16)]
)
def test_super_strength_stacks_with_claws_and_is_armed_unless_told_otherwise(strength, claws, damage, cost):
    sheet = character({"name": "Super Strength", **strength}, {"name": "Slashing Claws", **claws})
    assert (attack(sheet, "Slashing Claws").damage, sheet.points_spent) == (damage, cost)


KNIFE = {"name": "Knife", "damage": 2, "type": "PEN"}


@pytest.mark.parametrize(
    ("traits", "keys", "rule"),
    [
        (["Super Strength", "Slashing Claws"], {}, "a stack holds one L1 at most"),
        (["Super Strength", "Cybernetic Enhancements"], {}, "a stack holds one L1 at most"),
        (["Punch", "Super Strength"], {}, "a stack holds one L1 at most"),
        (["Sword", {"name": "Mighty!", "armed": False}], {}, "must be bought in its armed version"),
        ([{"name": "Super Strength", "armed": False}], {"weapons": [KNIFE]}, "Knife deals PEN damage by hand"),
        ([{"name": "Gun", "ap": 9}], {"total": 8}, "spends 9 AP, 1 over the 8"),
        ([{"name": "Night Vision", "levels": 2}], {}, "bought once, for 1 AP"),
        ([{"name": "Gun", "levels": 2, "ap": 15}], {}, "2 levels of Gun is 16 AP, not 15"),
        ([{"name": "Gunslinger", "l1": True}], {}, "has no L1 version"),
        (["Mighty", "Mighty!"], {}, "listed twice"),
        (["Plasma Vison"], {}, "did you mean 'Plasma Vision'"),
        ([], {"weapons": [PISTOL | {"skill": "archery"}]}, "not under 'skills'"),
        ([], {"stats": {"bld": 20}, "rules": shelf(buying__stats_beyond_tables="refused")}, "beyond its table"),
    ],
)
def test_an_illegal_build_is_refused_with_its_rule(traits, keys, rule):
    (flaw,) = built(*traits, **keys)[1]
    assert rule in flaw.cause


@pytest.mark.parametrize(
    ("traits", "cost"),
    [
        ([("Gun", 16), ("Blaster", 8)], 16 + 3),
        ([("Blaster", 8), ("Gun", 16), ("Sword", 1)], 16 + 3 + 1),
        ([("Gun", 8), ("Blaster", 8)], 8 + 3),
        # Gunslinger lifts the Gun's A-Cost to 14, above the Blaster's.
        ([("Gun", 8), ("Gunslinger", 12), ("Blaster", 13)], 8 + 12 + 4),
        # Only the A-Cost is discounted: 8 of Super Strength's 10.
        ([("Plasma Vision", 16), ("Super Strength", 10)], 16 + 2 + 3),
        # Mighty! stacks on both blades, and is paid for once.
        ([("Sword", 16), ("Slashing Claws", 8), ("Mighty!", 8)], 16 + 8 + 3),
    ],
)
def test_only_the_highest_a_cost_pays_in_full(traits, cost):
    sheet = character(*({"name": name, "ap": ap} for name, ap in traits))
    assert sheet.points_spent == cost == sum(each.points for each in sheet.costs)


@pytest.mark.parametrize(
    ("setting", "value", "traits", "total", "cost"),
    [
        ("further_attacks_save_on", "whole cost", [{"name": "Gun", "ap": 16}, "Super Strength"], 40, 19),
        ("further_attack_least", 5, [{"name": "Gun", "ap": 16}, "Blaster"], 40, 21),
        ("tap_tie", "lower", ["Evasive Movement"], 28, 5),
        ("tap_grows_past_table", False, ["Evasive Movement"], 80, 9),
    ],
)
def test_the_buying_settings(setting, value, traits, total, cost):
    assert character(*traits, total=total, rules=shelf(**{f"buying__{setting}": value})).points_spent == cost


@pytest.mark.parametrize(
    ("skill", "weapon"), [("Firearm", "Pistol"), ("Pistols", "Pistol"), ("sword fighting", "Sword")]
)
def test_a_skill_need_not_be_named_exactly(skill, weapon):
    assert attack(character("Sword", weapons=[PISTOL], skills={skill: {"roll": 16}}), weapon).skill.roll == 16


def test_a_packs_attack_has_an_a_cost_even_if_it_gives_none():
    zap = Trait(name="Zap", level={"cost": 6, "damage": 6}, attack={"type": "IMP"})
    assert character("Gun", "Zap", rules=shelf().with_traits([zap])).points_spent == 8 + 2


def test_which_skill_an_attack_rolls():
    skills = {"Guns": {"roll": 12}, "Firearms": {"roll": 13}, "blaster": {"roll": 9}, "archery": {"roll": 15}}
    bow = {"name": "Bow", "damage": 4, "type": "PEN", "range": 10, "skill": "Archery"}
    sheet = character("Blaster", weapons=[PISTOL, bow], skills=skills, stats={"agi": 13})
    assert {each.name: each.skill.roll for each in sheet.attacks} == {
        "Pistol": 13,
        "Bow": 15,
        "Blaster": 9,
        "Punch": 11,
    }
    assert sheet.block is None and attack(sheet, "Blaster").range == 10
