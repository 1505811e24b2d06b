"""Set pieces, with chosen dice."""

import re

import pytest

from engine.files.jags.rules import shipped_shelf
from engine.files.places import shipped
from tests.jags.support import Firefight, apart, duel, faces, gunman, shelf
from tests.support import block

SHIELD, PLASMA = {"name": "Vibration Shield", "ap": 8}, {"name": "Plasma Vision", "ap": 13}
FISTS = {"skills": {"karate": {"roll": 15}, "firearms": {"roll": 14}}}


def rea(fight, name="A"):
    return fight[name].meters["rea"]


def score(fight, item="Pistol", **more):
    return int(fight.preview("attack", item=item, target="B", **more).total[1].replace("−", "-"))


def test_characters_act_in_order_of_rea_less_a_roll_with_ties_to_the_higher_rea():
    people = [
        (gunman(name, stats={"rea": rank}), (10, y)) for name, rank, y in (("A", 10, 5), ("B", 14, 10), ("C", 12, 15))
    ]
    fight, order = Firefight(people[:2], people[2:], begin=False), []
    fight.roll("initiative", 6, 10, 3)
    while fight.state.active:
        order.append((fight.state.turn.unit, fight.state.turn.side))
        fight.do("end")
    assert order == [("C", "Orange"), ("B", "Blue"), ("A", "Blue")] and fight.state.turn.round == 2


def test_an_attack_repeats_while_rea_lasts_and_the_budget_comes_back():
    fight = duel(gunman("A", stats={"rea": 17}))
    for left in (12, 7, 2):
        fight.shoot(20)
        assert rea(fight) == left
    assert fight.refusal("attack", item="Pistol", target="B") == "no-rea"
    fight.next_round()
    assert rea(fight) == 17


@pytest.mark.parametrize(("scale", "step", "move"), [(1, 3, 12), (4, 0.75, 3)])
def test_steps_and_moves_are_in_yards_by_the_maps_scale(scale, step, move):
    for label, far, cost in (("Step", step, 5), ("Move", move, 8)):
        fight = duel(yards_per_inch=scale)
        fight.point(label, (10, 0))
        assert (fight["A"].at, rea(fight)) == ((10, 24 - far), 10 - cost)
    assert duel(yards_per_inch=scale).refusal("step", point=(10, 23.9 - step)) == "too-far"


@pytest.mark.parametrize(("first", "counts", "cost"), [("move", False, 5), ("step", False, 8), ("step", True, 5)])
def test_a_full_move_costs_5_for_one_who_moved_last_round(first, counts, cost):
    fight = duel(rules=shelf(moving__step_counts_as_moving=counts))
    fight.do(first, point=(10, 22))
    fight.next_round()
    assert fight.order("Move").cost == f"{cost} REA"
    fight.next_round()
    assert fight.order("Move").cost == "8 REA"


def test_a_short_move_is_taken_as_a_step_and_a_round_holds_two_full_ones():
    fight = duel(gunman("A", stats={"rea": 30}))
    assert fight.point("Move", (10, 22)).command.name == "step"
    assert [fight.point("Move", (10, y)).command.name for y in (15, 8)] == ["move", "move"]
    assert fight.refusal("move", point=(10, 3)) == "no-time"


def test_the_moving_settings():
    fight = duel(rules=shelf(moving__pace="sprint", moving__seconds=2, moving__moves_a_round=1))
    assert fight.order("Move").detail == "12 yd"
    fight.do("move", point=(10, 20))
    assert fight.order("Move").refusal == "No time for another"


@pytest.mark.parametrize(
    ("yards", "linear", "doubling"),
    [(4.99, 0, 0), (5, 1, 1), (9.99, 1, 1), (10, 2, 2), (15, 3, 2), (20, 4, 3), (34, 6, 3)],
)
def test_range_and_the_bands_that_show_it(yards, linear, doubling):
    for scale, penalty in (("linear", linear), ("doubling", doubling)):
        fight = duel(yards=yards, rules=shelf(attacks__range_scale=scale))
        outside = [band.label for band in fight.order("Pistol").bands if band.radius - 0.65 <= yards + 1e-9]
        assert score(fight) == 14 - penalty and outside == [f"−{n + 1}" for n in range(penalty)]


@pytest.mark.parametrize(("height", "cover"), [(0.4, 1), (0.7, 2), (1, 3), (1.3, 4), (1.6, 5), (1.95, 6)])
def test_cover_runs_from_1_to_6_by_what_is_hidden(height, cover):
    fight = duel(None, None, 4, block(14.4, 20, 0.2, 8, "wall", height))
    assert fight.modifiers("Pistol")["Cover: a wall"] == f"−{cover}"


def test_smoke_screens_a_wall_blocks_and_a_drop_only_stops_feet():
    assert score(duel(None, None, 4, block(12, 20, 1, 8, "smoke"))) == 12
    assert (
        duel(None, None, 4, block(12, 20, 1, 8, "wall", 3)).refusal("attack", item="Pistol", target="B") == "no-sight"
    )
    fight = duel(None, None, 4, block(11, 0, 1, 48, "drop", 0))
    assert score(fight) == 14 and fight.refusal("move", point=(13, 28)) == "too-far"


@pytest.mark.parametrize(
    ("traits", "level", "darkness", "agi", "total"),
    [
        ((), 2, 5, 10, 7), (("Night Vision",), 2, 5, 10, 11), (("Night Vision",), 2, 2, 10, 12), ((), 3, 5, 10, 10),
        ((), 3, 0, 10, 14), ((), 3, 0, 15, 12), (("Night Vision",), 4, 6, 13, 12),
    ],
)  # fmt: skip
def test_darkness_night_vision_and_a_level_3_skill_at_10_yards(traits, level, darkness, agi, total):
    fight = duel(gunman("A", *traits, level=level), gunman("B", stats={"agi": agi}), 10, darkness=darkness)
    assert score(fight) == total


def test_aim_gives_2_and_plasma_vision_1_more_until_it_shoots_or_moves():
    fight = duel(gunman("A", PLASMA, stats={"rea": 25}))
    assert score(fight, "Plasma Vision") == 14
    fight.do("aim")
    assert (score(fight), score(fight, "Plasma Vision"), rea(fight)) == (16, 17, 20)
    fight.shoot(20)
    assert score(fight) == 14
    fight.do("aim")
    fight.do("step", point=(10, 24.5))
    assert score(fight) == 14


def test_hand_to_hand_needs_reach_and_meets_the_whole_agi_bonus():
    a, b = gunman("A", stats={"str": 14}, **FISTS), gunman("B", stats={"agi": 13, "con": 30})
    assert duel(a, b, 1.1).refusal("attack", item="Punch", target="B") == "out-of-range"
    fight = duel(a, b, 1)
    assert score(fight, "Punch") == 12
    fight.shoot(10, 11, item="Punch")
    assert fight["B"].life == 26


@pytest.mark.parametrize(("traits", "adds", "lost"), [((), True, 12), (("Evasive Movement",), True, 8), ((), False, 8)])
def test_the_damage_roll_adds_the_margin_and_damage_modifiers(traits, adds, lost):
    fight = duel(b=gunman("B", *traits, stats={"con": 60}), rules=shelf(attacks__damage_adds_margin=adds))
    assert "(Firearms 14)" in fight.shoot(10, 15).events[0].detail
    assert fight["B"].life == 60 - lost


@pytest.mark.parametrize(("save", "lost"), [(9, 7), (10, 10)])
def test_armor_subtracts_and_may_turn_pen_into_imp(save, lost):
    fight = duel(b=gunman("B", armor="2/5", stats={"con": 60}))
    fight.shoot(10, save, 15)
    assert fight["B"].life == 60 - lost


def test_a_field_is_raised_takes_damage_first_falls_and_is_back_in_5_rounds():
    tough = {"stats": {"con": 60}, "armor": "1/0"}
    fight = duel(
        gunman("A", {"name": "Gunslinger", "ap": 28}), gunman("B", SHIELD, {"name": "Mighty!", "ap": 1}, **tough)
    )
    fight.do("end")
    assert fight.order("Punch").detail.startswith("1 IMP")
    fight.do("raise field")
    assert (rea(fight, "B"), fight["B"].meters["field"]) == (5, 24) and fight.order("Punch").detail.startswith("6 IMP")
    fight.next_round()
    saves = [fight.shoot(14, 14, 13).events[1].rolls[0].score]
    assert (fight["B"].meters["field"], fight["B"].life) == (4, 60)
    # With 4 left, the save cannot be made, and is not rolled.
    fight.shoot(14, 13)
    assert saves == [14] and [fight["B"].meters[key] for key in ("field", "adp", "dp")] == [0, 0, 48]
    fight.do("end")
    assert fight.refusal("raise field") == "field-down"
    fields = [fight.next_round() and fight["B"].meters["field"] for _ in range(5)]
    assert fields == [0, 0, 0, 0, 24] and fight.state.turn.round == 7 and "Field up" in fight["B"].conditions


def test_the_chart_marks_the_least_damage_that_wounds_whatever_the_weapon_can_roll():
    fight = duel(gunman("A", {"name": "Gunslinger", "ap": 60}), gunman("B", stats={"con": 18}))
    assert fight.preview("attack", item="Pistol", target="B").lethal == 6
    fight.set("B", {"dp": 12})
    assert fight.preview("attack", item="Pistol", target="B").lethal == 1


def test_adp_goes_first_and_causes_no_wound():
    fight = duel(b=gunman("B", "Mighty!"))
    fight.shoot(10, 15)
    assert (fight["B"].meters["adp"], fight["B"].life, fight["B"].conditions) == (0, 11, ())


def test_a_wound_is_judged_by_the_condition_before_the_hit():
    for judged, wound in (("before", "Minor"), ("after", "Major")):
        fight = duel(rules=shelf(wounds__judged=judged))
        fight.set("B", {"dp": 4})
        assert fight.shoot(14, 12, 0).events[2].rolls[0].label == f"{wound} wound"
        assert fight["B"].conditions == ("Injured",) and fight["B"].life == -2 and fight["B"].standing


def test_stunned_loses_3_rea_next_round_only():
    fight = duel()
    fight.shoot(14, 12, 9)
    assert fight["B"].conditions == ("Hurt", "Stunned") and rea(fight, "B") == 10
    assert [fight.next_round() and rea(fight, "B") for _ in range(2)] == [7, 10]


@pytest.mark.parametrize(("each_round", "budgets"), [(False, [5, 10, 10]), (True, [5, 5, 10])])
def test_dazed_loses_5_and_is_at_minus_2_until_a_con_roll(each_round, budgets):
    fight, seen = duel(rules=shelf(wounds__dazed_loses_each_round=each_round)), []
    fight.shoot(14, 12, 12)
    for recovery in (11, 11, 10):
        fight.next_round(recovery)
        fight.do("end")
        seen.append((rea(fight, "B"), fight.modifiers("Pistol", "A").get("Dazed")))
    assert seen == list(zip(budgets, ["−2", "−2", None], strict=True))


@pytest.mark.parametrize(("keeps", "total", "lost"), [(True, 12, 3), (False, 14, 7)])
def test_evasive_movement_needs_the_agi_bonus(keeps, total, lost):
    fight = duel(
        b=gunman("B", "Evasive Movement", stats={"agi": 14, "con": 60}), rules=shelf(wounds__dazed_keep_agi_bonus=keeps)
    )
    fight.set("B", conditions=("Dazed",))
    assert score(fight) == total
    fight.shoot(12, 12)
    assert fight["B"].life == 60 - lost


@pytest.mark.parametrize(
    ("roll", "rules", "fate"), [(14, None, "Unconscious"), (12, shelf(wounds__out_from="Dazed"), "Dazed")]
)
def test_anything_worse_is_out_of_the_fight(roll, rules, fate):
    fight = duel(rules=rules)
    fight.shoot(14, 12, roll)
    assert (fight["B"].status, fight["B"].conditions, fight.state.winner) == ("out", (fate,), "Blue")


@pytest.mark.parametrize(("roll", "stopped"), [(6, True), (7, False)])
def test_a_dodge_costs_3_and_must_match_the_margin(roll, stopped):
    fight = duel(b=gunman("B", stats={"agi": 14, "con": 60}, **FISTS), reacts=True)
    fight.shoot(8)
    assert [choice.name for choice in fight.state.question.choices] == ["Dodge", "No reaction", "Auto from now on"]
    fight.answer("Dodge", faces(roll), *[faces(8)] * (not stopped))
    assert (rea(fight, "B"), fight["B"].life == 60, fight.state.turn.side) == (7, stopped, "Blue")


def test_a_block_is_on_a_hand_to_hand_skill_and_reactions_need_rea():
    fight = duel(gunman("A", **FISTS), gunman("B", **FISTS), 1, reacts=True)
    fight.shoot(13, item="Punch")
    assert {choice.name: choice.total for choice in fight.state.question.choices}["Block"][1] == "9"
    fight.answer("Block", faces(9))
    assert (rea(fight, "B"), fight["B"].life) == (7, 10)
    fight.set("B", {"rea": 2})
    fight.shoot(13, 0, item="Punch")
    assert not fight.state.question and fight["B"].life == 9


@pytest.mark.parametrize(
    ("setting", "value", "offered"),
    [
        ("blocks_stop_shots", True, {"Dodge": "4", "Block": "9"}),
        ("must_match_margin", False, {"Dodge": "6"}),
        ("dodge", 0, {"Dodge": "8"}),
        ("spare_rea_pays", False, {}),
    ],
)
def test_the_defence_settings(setting, value, offered):
    fight = duel(b=gunman("B", **FISTS), reacts=True, rules=shelf(**{f"defences__{setting}": value}))
    fight.shoot(12, *[0] * (not offered))
    choices = fight.state.question.choices if fight.state.question else ()
    assert {choice.name: choice.total[1] for choice in choices if choice.total} == offered


def test_explosive_fire_halves_with_each_yard_spares_the_sheltered_and_not_friends():
    def bystander(name, x, y, *traits):
        return gunman(name, *traits, stats={"con": 90}), (x, y)

    blue = [(gunman("A", PLASMA), (10, 24)), bystander("Friend", 25, 26.6)]
    orange = [bystander("B", 25, 24), bystander("Near", 26.65, 24, "Evasive Movement"), bystander("Far", 25, 20.4)]
    orange += [bystander("Hidden", 28, 27), bystander("Clear", 40, 24)]
    fight = Firefight(
        blue,
        orange,
        block(26.3, 25.3, 0.8, 0.8, "wall", 3),
        block(26.3, 25.3, 2, 0.4, "wall", 3),
        block(26.3, 25.3, 0.4, 2, "wall", 3),
    )
    preview = fight.preview("attack", item="Plasma Vision", target="B", option="explosive")
    assert [band.radius for band in preview.template[:3]] == [1, 2, 3]
    assert [name for name, _ in preview.cases[0].lines] == ["Friend (friend)", "Near", "Far"]
    fight.shoot(13, 13, item="Plasma Vision", option="explosive")
    lost = {name: unit.full_life - unit.life for name, unit in fight.state.units.items()}
    assert lost == {"A": 0, "B": 19, "Near": 19, "Friend": 10, "Far": 5, "Hidden": 0, "Clear": 0}
    assert fight.refusal("attack", item="Pistol", target="B", option="explosive") == "no-weapon"


def test_one_who_falls_to_its_own_blast_ends_its_turn():
    blue = [(gunman("A", PLASMA), (10, 24)), (gunman("C"), (10, 40))]
    fight = Firefight(blue, [(gunman("B", stats={"con": 90}), apart(0))])
    fight.shoot(14, 13, 20, item="Plasma Vision", option="explosive")
    assert (fight["A"].conditions, fight.state.turn.unit) == (("Dead",), "C")


def test_climbing_and_forcing_a_door():
    fight = duel(None, None, 20, block(8, 20, 4, 3, height=3), block(8, 25, 4, 0.4, "door", 3, locked=True))
    fight.roll("force door", 9, piece="door 8 25")
    assert not fight.state.table.piece("door 8 25").open
    fight.roll("force door", 8, piece="door 8 25")
    assert fight.state.table.piece("door 8 25").open and rea(fight) == 0
    fight.next_round()
    fight.point("Climb", (10, 22))
    assert (fight["A"].elevation, rea(fight)) == (3, 5)


def test_every_house_rule_that_the_docs_name_is_a_setting_and_every_setting_is_named():
    def names(settings):
        return {
            name for key, value in settings.items() for name in (names(value) if isinstance(value, dict) else [key])
        }

    page = shipped("docs", "jags.md").read_text("utf-8")
    cited = re.findall(r"house: ((?:`[\w.]+`,? ?)+)", page) + re.findall(r"`skills\.\w+`", page)
    assert set(re.findall(r"(\w+)`", " ".join(cited))) == names(shipped_shelf().house.model_dump())
