"""Our odds against icepool's, with the rules written out again in its terms."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.battle.odds import d6, percent
from engine.rules.jern.strike import Circumstances, odds_between
from tests.support import Duel, block, crewed, jern, table

THREE = 3 @ icepool.d6


def chances(spread):
    return {result: Fraction(ways, spread.total) for result, ways in spread.ways}


def icepool_chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def after_soak(count, soak):
    return (count @ icepool.d6 - soak).map(lambda damage: max(0, damage))


@pytest.mark.parametrize("count", [1, 3, 7, 30])
def test_sums_of_dice(count):
    assert chances(d6(count)) == icepool_chances(count @ icepool.d6)


@given(
    st.sampled_from([("Assault Rifle", 2, 2, 1, 0), ("Beam Cannon", 4, 0, -1, 2), ("Missile Pod", 2, 0, 0, 0)]),
    st.integers(1, 20),
    st.integers(1, 20),
    st.integers(1, 20),
    st.sampled_from([(None, 0), ("light", -2), ("heavy", -4)]),
    st.booleans(),
)
def test_an_attack(weapon, handling, power, armor, cover, aimed):
    name, count, plus, accuracy, pierce = weapon
    score, soak = handling + accuracy + cover[1] + 2 * aimed, max(0, armor // 3 - pierce)

    def damage(roll):
        if roll == 3:
            return max(1, 6 * count + plus - soak)
        return (count @ icepool.d6).map(lambda x: max(1, x + plus - soak)) if roll <= min(score, 17) else 0

    expected = THREE.map(damage)
    attacker, target = (
        crewed(jern("A", name, handling=handling)),
        crewed(jern("B", power=power, armor=armor)),
    )
    odds = odds_between(attacker, target, attacker.weapons[0], Circumstances(10, cover[0], aimed=aimed))
    assert odds.figures() == {
        "score": score,
        "hit": float(expected.probability(">", 0)),
        "mean_damage": float(expected.mean()),
        "destroy": float(expected.probability(">=", power + armor)),
    }


def test_a_ram_into_a_wall_counts_the_wall_and_the_failed_roll():
    duel = Duel([(jern("A", thrust=14), (10, 10))], [(jern("B"), (16, 10))], table(block(18, 0, 1, 48)))
    duel.set("B", {"health": 12})
    wall = after_soak(1, 3)  # B leaves at 0.65 of 7"
    passed, failed = after_soak(2 + 2, 3) + wall, after_soak(2, 3) + wall
    expected = THREE.map(lambda roll: passed if roll <= 14 else failed)
    preview = duel.preview("ram", target="B")
    assert chances(preview.damage) == icepool_chances(passed)
    assert [each.value for each in preview.headlines] == [
        "91%",
        f"{float(expected.mean()):.1f}",
        percent(expected.probability(">=", 12)),
    ]


def test_a_small_chance_is_never_shown_as_none_or_a_large_one_as_certain():
    assert [percent(Fraction(n, 216)) for n in (0, 1, 135, 215, 216)] == ["0%", "<1%", "63%", ">99%", "100%"]
