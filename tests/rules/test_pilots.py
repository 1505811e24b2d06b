"""Pilots on foot."""

import pytest

from engine.board.table import Objective
from tests.support import HIT, MISS, Duel, block, crewed, jern, table, walker

PILOT, THEIRS = "A's Pilot", "B's Pilot"
SPARE = (jern("C"), (40, 40))


def pairs(board=None, **more):
    return Duel(
        [(jern("A", "Assault Rifle", pilot={}), (5, 20))], [(jern("B", pilot={}), (15, 20)), SPARE], board, **more
    )


def test_dismounting_ends_the_activation_and_the_pilot_has_one_of_its_own():
    duel = pairs()
    duel.point("Dismount", (5, 30))
    assert (duel["A"].status, duel[PILOT].status, duel.state.turn.side) == ("idle", "ready", "Orange")
    assert duel[PILOT].gap_to(duel["A"]) <= 1
    assert "Pilot" not in duel["A"].profile.summary


def test_nothing_activates_twice_by_getting_in_and_out():
    duel = pairs()
    duel.point("Dismount", (5, 30))
    duel.turn_of(PILOT)
    duel.do("mount", target="A")
    assert (duel["A"].status, duel[PILOT].status, duel[PILOT].carrier) == ("done", "mounted", "A")


def test_a_jern_about_to_drift_must_brake_to_dismount_but_its_pilot_may_eject_and_let_it_fly():
    duel = pairs()
    duel.set("A", momentum=(9, 0))
    assert duel.refusal("dismount", point=(5, 22.5)) == "moving"
    duel.point("Eject", (5, 26), HIT, (1, 1, 1), (6, 6, 6))
    assert (duel[PILOT].at, duel["A"].status, duel["B"].life) == ((5, 26), "idle", 5)
    assert {ghost.unit: ghost.path[-1] for ghost in duel.shown.ghosts} == {n: duel[n].at for n in (PILOT, "A", "B")}


@pytest.mark.parametrize(("dice", "health", "status"), [([HIT], 20, "done"), ([MISS, (4, 4, 4)], 8, "done")])
def test_a_pilot_ejects_from_a_wreck_on_systems_and_takes_three_dice_on_a_failure(dice, health, status):
    duel = pairs()
    duel.set("B", {"health": 1})
    duel.do("attack", HIT, (1, 1), *dice, item="Assault Rifle", target="B")
    assert (duel[THEIRS].life, duel[THEIRS].status, duel[THEIRS].at) == (health, status, (17.5, 20))


def test_a_pilot_who_is_down_or_lands_too_hard_is_lost():
    for health, dice in ((0, []), (3, [MISS, (1, 1, 1)])):
        duel = pairs()
        duel.set("B", {"health": 1})
        duel.set(THEIRS, {"health": health})
        duel.do("attack", HIT, (1, 1), *dice, item="Assault Rifle", target="B")
        assert (duel[THEIRS].life, duel[THEIRS].status) == (0, "out")


def test_an_enemy_pilot_takes_an_empty_jern_on_systems_less_two_and_brings_its_own_skill():
    thief = walker("T", "Shove", handling=15)
    duel = Duel([(jern("A", pilot={}), (5, 20)), SPARE], [(thief, (7.5, 20))])
    duel.point("Dismount", (0, 20))
    duel.turn_of("T")
    duel.do("mount", (3, 3, 3), target="A")
    assert duel["A"].status == "idle"
    duel.do("mount", (3, 3, 2), target="A")
    duel.turn_of("A")
    assert (duel["A"].side, duel.modifiers("Punch", PILOT)["Pilot"]) == ("Orange", "+1")
    assert duel.order("Shove")


def test_on_a_jern_scale_map_a_pilots_distances_are_halved_and_its_damage_quartered():
    duel = Duel([(walker("A", "Assault Rifle"), (5, 20))], [(jern("B", armor=3), (13.5, 20)), SPARE])
    assert (duel["A"].meters["move"], duel.modifiers("Assault Rifle")["Beyond short range"]) == (2.5, "−2")
    duel.do("attack", HIT, (6, 6), item="Assault Rifle", target="B")
    assert duel["B"].life == 13 - (14 // 4 - 1)
    assert duel.refusal("boost", vector=(2.6, 0)) == "too-far"


def test_a_jern_hits_a_pilot_at_minus_four_for_double_before_soak():
    duel = Duel([(jern("A", "Assault Rifle"), (5, 20))], [(walker("B"), (10, 20))])
    assert duel.modifiers("Assault Rifle")["Target on foot"] == "−4"
    assert dict(duel.preview("ram", target="B").rows)["Target on foot"] == "−4"
    duel.do("attack", HIT, (2, 2), item="Assault Rifle", target="B")
    assert duel["B"].life == 20 - (2 * 6 - 3)


def test_a_pilot_hardly_slows_a_jern():
    duel = Duel([(jern("A", thrust=12), (5, 20))], [(walker("B"), (8, 20))])
    duel.do("boost", HIT, (6, 6), (2, 2), vector=(6, 0))
    assert duel["A"].at[0] > 10 and (duel["A"].life, duel["B"].life) == (20, 20 - (2 * 4 - 3))


def test_a_pilot_walks_into_a_building_for_heavy_cover_sees_out_and_takes_the_stairs():
    board = table(block(6, 16, 8, 8, height=9))
    duel = Duel([(walker("A", "Pistol"), (5, 20))], [(jern("B"), (16, 20))], board)
    assert duel.rules.view(duel.state, duel["A"], duel["B"]) == "out of sight"
    duel.do("walk", point=(7.5, 20))
    assert duel.rules.view(duel.state, duel["A"], duel["B"]) == "in the open"
    assert duel.rules.view(duel.state, duel["B"], duel["A"]) == "in heavy cover"
    duel.point("Climb", (8, 20))
    assert duel["A"].elevation == 9


def test_on_a_pilot_scale_map_a_pair_sends_its_pilot_at_full_size():
    blue = jern("A", pilot={"gear": ["Assault Rifle"]})
    duel = Duel([(blue, (5, 20))], [(jern("B", pilot={}), (18, 20))], table(scale="pilot"))
    assert [unit.id for unit in duel.state.present()] == [PILOT, THEIRS]
    assert (duel[PILOT].meters["move"], duel.modifiers("Assault Rifle", THEIRS)) == (
        5,
        {"Handling": "10", "Weapon accuracy": "+1"},
    )
    duel.set(THEIRS, {"health": 7})
    duel.do("attack", HIT, (4, 4), item="Assault Rifle", target=THEIRS)
    assert duel.state.winner == "Blue"


def test_only_a_pilot_on_foot_hacks_and_a_terminal_stays_hacked_until_it_is_hacked_back():
    board = table(objectives=(Objective("Mast", (10, 20), 4),))
    duel = pairs(board, mission="uplink")
    assert (duel.refusal("hack"), duel.rules.holder(duel.state, 0)) == ("not-on-foot", None)
    for jern_name, pilot, side in (("A", PILOT, "Blue"), ("B", THEIRS, "Orange")):
        duel.turn_of(jern_name)
        duel.point("Dismount", (10, 20))
        duel.turn_of(pilot)
        duel.do("hack", (3, 3, 4))
        assert (duel.rules.holder(duel.state, 0), duel.refusal("hack")) == (side, "no-terminal")


@pytest.mark.parametrize(
    ("armor", "pilot", "gear", "soak"),
    [(12, 20, (), 6), (20, 20, (), 6), (20, 9, (), 5), (20, 20, ("Tower Shield",), 7)],
)
def test_armor_and_a_pilot_soak_six_at_most_and_gear_adds_to_that(armor, pilot, gear, soak):
    assert crewed(jern("A", *gear, armor=armor, pilot={"stats": {"armor": pilot}})).soak() == soak
