"""Each row of the published rules."""

from fractions import Fraction

import pytest

from engine.files.game import load_sheet
from engine.files.library import Library
from engine.rules.jern import rolls
from tests.support import built, crewed, jern


def causes(**fields):
    return " | ".join(flaw.cause for flaw in built(**fields)[1])


def test_stats_start_at_ten_and_cost_nothing():
    sheet, flaws = built()
    assert sheet.stats == dict.fromkeys(("power", "armor", "thrust", "handling", "systems"), 10)
    assert (sheet.points_spent, flaws) == (0, [])


@pytest.mark.parametrize(
    ("stats", "points"), [({"power": 11}, 10), ({"armor": 9}, -10), ({"thrust": 20, "systems": 1}, 10)]
)
def test_a_rank_costs_ten_up_or_down(stats, points):
    assert built(stats=stats)[0].points_spent == points


def test_health_is_power_and_armor():
    assert built(stats={"power": 13, "armor": 8})[0].health == 21


def test_move_is_half_of_thrust_unrounded():
    assert built(stats={"thrust": 11})[0].move == 5.5


@pytest.mark.parametrize(("power", "dice"), [(4, 0), (5, 1), (9, 1), (10, 2), (14, 2), (15, 3), (20, 4)])
def test_melee_gains_a_die_for_every_full_five(power, dice):
    sheet = built(stats={"power": power}, gear=["Beam Sabre"])[0]
    assert sheet.melee_dice == dice
    assert [weapon.dice.count for weapon in crewed(sheet).weapons] == [dice + 1, dice]


def test_stats_run_from_one_to_twenty_unless_a_super_robot():
    assert "the lowest is 1" in causes(stats={"armor": 0})
    assert "the highest is 20" in causes(stats={"armor": 21})
    assert not causes(stats={"armor": 25, "power": 1}, super_robot=True)


@pytest.mark.parametrize(
    ("fields", "budget"),
    [
        ({}, 200),
        ({"production": "mass produced"}, 200),
        ({"rank": "+1"}, 300),
        ({"rank": -1}, 100),
        ({"production": "Rank +2"}, 400),
        ({"points": 350}, 350),
        ({"production": "Gallowglass", "points": 350}, 350),
    ],
)
def test_production_sets_the_points(fields, budget):
    sheet, flaws = built(**fields)
    assert (sheet.budget, flaws) == (budget, [])


def test_totals_that_conflict_are_refused():
    assert "agreed total" in causes(production="Gallowglass")
    assert "not both" in causes(rank=1, points=300)
    assert "disagree" in causes(production="Mass Produced", rank=1)


def test_the_total_may_be_spent_but_not_passed():
    assert not causes(stats={"power": 20, "armor": 20})
    assert "210 points, 10 over" in causes(stats={"power": 20, "armor": 20, "thrust": 11})


def test_who_may_buy_what():
    assert "Jern only" in causes(kind="pilot", gear=["Beam Cannon"])
    assert "Pilot only" in causes(gear=["Lockpicking"])
    for kind in ("jern", "pilot"):
        assert not causes(kind=kind, gear=["Assault Rifle", "Flight Pack"], maneuvers=["Combat Instinct"])


def test_gear_raises_a_stat_and_what_derives_from_it():
    sheet = built(gear=["Flight Pack"])[0]
    assert (sheet.stats["thrust"], sheet.move, sheet.points_spent) == (11, 5.5, 30)


def test_a_roll_passes_at_or_under_its_score():
    assert rolls.passes(11, 11)
    assert not rolls.passes(12, 11)
    assert rolls.chance(10) == Fraction(1, 2)


def test_three_always_succeeds_and_eighteen_always_fails():
    assert rolls.chance(-5) == Fraction(1, 216)
    assert rolls.chance(30) == Fraction(215, 216)


def test_what_is_bought_once_works_for_both_and_may_raise_a_derived_stat():
    pair = jern("A", pilot={"stats": {"handling": 14}, "maneuvers": ["Martial Arts"]})
    assert (pair.melee_dice, pair.pilot.melee_dice, pair.points_spent, pair.pilot.points_spent) == (3, 3, 0, 70)
    assert jern("A", "Martial Arts", handling=14, pilot={}).pilot.melee_dice == 3


def test_stats_gate_what_may_be_bought():
    assert "Lock-On needs Systems 12, and Test has 11" in causes(stats={"systems": 11}, gear=["Lock-On"])
    assert not causes(stats={"systems": 12}, gear=["Lock-On"])


def test_the_shipped_pairs_are_distinct_and_span_the_roles_and_ranks():
    library = Library()
    sheets = [load_sheet(path, library) for path in library.paths("jern", "pilot")]
    pairs = [sheet for sheet in sheets if sheet.pilot]
    assert len({tuple(each.stats.values()) for each in pairs}) == len({each.pilot.name for each in pairs}) >= 12
    assert {"Ace", "Scout", "Duelist", "Close Assault", "Experimental", "NPC"} <= {each.role for each in sheets}
    assert {100, 200, 300, 400} <= {each.budget for each in sheets}
    assert all(each.budget == each.pilot.budget for each in pairs)
    assert sum(max(each.stats.values()) > 20 for each in pairs) == 1
    assert all(each.points_spent <= each.budget and min(each.stats.values()) >= 7 for each in sheets)
