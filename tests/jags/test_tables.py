"""Each row of the attested tables, typed again from the source."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from engine.battle.throws import Roll
from engine.rules.jags import die, tables
from tests.jags.support import attack, character


def test_the_chart_that_jagsrolls_gives_for_13():
    assert tables.chart(13, "IMP") == (1, 1, 3, 4, 7, 9, 10, 12, 13, 14, 16, 17, 20, 23, 26)
    assert tables.chart(13, "PEN") == (1, 1, 3, 4, 7, 9, 10, 12, 13, 14, 16, 17, 26, 33, 39, 52, 104)


def test_small_bases_step_by_one_and_no_column_falls():
    assert tables.chart(4, "IMP") == (1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6, 7, 7, 7, 8)
    assert tables.chart(10, "IMP")[:8] == (1, 1, 3, 3, 5, 7, 8, 9)
    assert tables.chart(25, "IMP")[5:12] == (18, 20, 23, 25, 28, 30, 33)
    assert tables.chart(50, "IMP")[3] == 17
    assert all(list(row) == sorted(row) for base in range(200) for row in [tables.chart(base, "PEN")])


@pytest.mark.parametrize(
    ("kind", "spans"),
    [
        ("IMP", "-9:0 1:1 2:3 4:5 6:7 8:9 10:11 12:12 13:14 15:15 16:17 18:20 21:25 26:29 30:99"),
        ("PEN", "-9:0 1:1 2:3 4:5 6:6 7:8 9:10 11:11 12:13 14:14 15:16 17:18 19:25 26:30 31:35 36:39 40:99"),
    ],
)
def test_each_result_picks_its_column(kind, spans):
    for column, span in enumerate(spans.split()):
        low, high = map(int, span.split(":"))
        assert {tables.column(result, kind) for result in range(low, high + 1)} == {column}


def test_damage_points_by_build():
    found = [character(stats={"con": 12, "bld": bld}).dp - 12 for bld in range(6, 22)]
    assert found == [-4, -4, -2, -1, 0, 1, 2, 4, 7, 11, 18, 23, 28, 38, 38, 38]


@pytest.mark.parametrize(
    ("strength", "bld", "damage"), [(10, 10, 0), (13, 14, 3), (13, 15, 4), (12, 7, 2), (8, 20, 0), (9, 5, -2)]
)
def test_base_damage(strength, bld, damage):
    assert attack(character(stats={"str": strength, "bld": bld}), "Punch").damage == damage


@pytest.mark.parametrize(
    ("reas", "speeds"),
    [
        ((5, 7), (1, 2, 3)), ((8,), (1, 3, 4)), ((9,), (2, 3, 5)), ((10, 11, 12), (3, 4, 6)), ((13, 14, 15), (4, 5, 7)),
        ((16, 17), (4, 8, 10)), ((18, 19), (4, 10, 12)), ((20, 21), (4, 12, 14)), ((22,), (4, 14, 16)),
    ],
)  # fmt: skip
def test_speeds(reas, speeds):
    assert {tables.speeds(rea) for rea in reas} == {speeds}


def test_the_agi_bonus_is_halved_and_rounded_down_at_range():
    found = [(tables.agi_bonus(agi, False), tables.agi_bonus(agi, True)) for agi in (9, 10, 11, 13, 14)]
    assert found == [(-1, -1), (0, 0), (1, 0), (3, 1), (4, 2)]


@pytest.mark.parametrize(
    ("taken", "condition", "starts"),
    [
        ((0, 4), "Normal", {"Minor": 5, "Major": 14, "Critical": 28}),
        ((5, 13), "Hurt", {"Minor": 1, "Major": 14, "Critical": 28}),
        ((14, 27), "Injured", {"Minor": 1, "Major": 5, "Critical": 14}),
        ((28, 99), "Serious", {"Major": 1, "Critical": 5}),
    ],
)
def test_conditions_and_wounds_at_14_dp(taken, condition, starts):
    for so_far in taken:
        assert tables.condition(14, so_far) == condition
        assert {tables.wound(14, so_far, hit): hit for hit in range(60, -1, -1)} == {None: 0, **starts}


@pytest.mark.parametrize(
    ("wound", "spans"),
    [
        ("Minor", "3:20 0:2 -3:-1 -5:-4 -20:-6"),
        ("Major", "8:20 5:7 3:4 -1:2 -3:-2 -5:-4 -20:-6"),
        ("Critical", "10:20 7:9 5:6 0:4 -3:-1 -5:-4 -20:-6"),
    ],
)
def test_each_margin_gives_its_effect(wound, spans):
    effects = ("No effect", "Stunned", "Dazed", "Unconscious", "Internal damage", "Dying", "Dead")
    for effect, span in zip(effects, spans.split(), strict=False):
        low, high = map(int, span.split(":"))
        assert {tables.effect(wound, margin) for margin in range(low, high + 1)} == {effect}


@pytest.mark.parametrize(
    ("roller", "resister", "score"),
    [
        (5, 6, 9),
        (20, 90, -60),
        (21, 33, 7),
        (100, 113, 7),
        (105, 101, 11),
        (200, 245, 5),
        (201, 263, 7),
        (500, 600, 6),
        (625, 501, 13),
    ],
)
def test_opposed_rolls(roller, resister, score):
    assert tables.opposed(roller, resister) == score


def test_the_die_runs_from_0_to_20_with_sixes_as_nothing():
    totals = Counter(Roll("", rolled, blank=6).total for rolled in itertools.product(range(1, 7), repeat=4))
    assert dict(die.DIE.ways) == totals and (min(totals), max(totals)) == (0, 20)
    assert [die.chance(score) for score in (-1, 0, 20)] == [0, Fraction(1, 1296), 1]
