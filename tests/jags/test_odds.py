"""The odds against icepool, which is given the rules afresh, and against the battle's own dice."""

from collections import Counter
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.battle.commands import Command
from engine.battle.resolve import resolve
from engine.rules.jags import tables
from engine.rules.jags.harm import Blow, Body, margins_for, outlook, past_guard
from tests.jags.support import duel, gunman

DIE = 4 @ icepool.d6.map({6: 0})
# The least margin that leaves a character standing.
STANDS = {"Minor": -3, "Major": 3, "Critical": 5}


def oracle(score, blow, body, guard):
    """Each outcome is (landed, DP lost, wounded, out)."""
    third = max(1, int(body.dp / 3 + 0.5))

    def wound(lost):
        sizes = (
            (1, 1, third) if body.taken >= 2 * body.dp
            else (1, third, body.dp) if body.taken >= body.dp
            else (1 if body.taken >= third else third, body.dp, 2 * body.dp)
        )  # fmt: skip
        return next((name for name, size in zip(reversed(STANDS), reversed(sizes), strict=True) if lost >= size), None)

    def hurt(result, kind):
        damage = int(tables.chart(blow.base, kind)[tables.column(result, kind)] / 2**blow.halvings + 0.5)
        lost = max(0, damage - body.field - body.reduction - body.adp)
        if name := wound(lost):
            return (body.toughness - DIE < STANDS[name]).map(lambda out: (True, lost, True, out))
        return True, lost, False, False

    def landed(margin):
        saves = tables.opposed(body.pen_defense, blow.base) >= DIE if body.pen_defense else icepool.Die([False])
        return icepool.map(hurt, DIE + margin + body.damage_mod, saves.if_else("IMP", blow.type))

    def rolled(total):
        miss, margin = (False, 0, False, False), score - total
        if margin < 0:
            return miss
        return landed(margin) if guard is None else (guard - DIE >= margin).if_else(miss, landed(margin))

    return DIE.map(rolled)


@settings(max_examples=60)
@given(
    st.integers(-1, 23),
    st.builds(Blow, st.integers(0, 40), st.sampled_from(["IMP", "PEN"]), st.integers(0, 2)),
    st.builds(
        Body,
        *(
            st.integers(low, high)
            for low, high in ((1, 40), (0, 60), (0, 8), (0, 6), (0, 5), (0, 30), (-4, 0), (6, 16))
        ),
        st.just(False),
        st.just("Unconscious"),
    ),
    st.none() | st.integers(2, 14),
)
def test_the_odds_are_icepools_exactly(score, blow, body, guard):
    margins = margins_for(score) if guard is None else past_guard(margins_for(score), guard, True)
    ours, theirs = outlook(blow, body, margins, True), oracle(score, blow, body, guard)
    assert [ours.lands, ours.mean, ours.wounds, ours.out] == [theirs.marginals[n].mean() for n in range(4)]


def test_what_the_preview_promises_is_what_the_dice_do():
    target = gunman("B", "Evasive Movement", {"name": "Mighty!", "ap": 1}, armor="1/9", stats={"con": 11})
    fight, chance, tries = duel(gunman("A", {"name": "Gunslinger", "ap": 16}), target), Random(1), 3000
    command, seen = Command("attack", "B", "Pistol"), Counter()
    for _ in range(tries):
        step = resolve(
            fight.rules, fight.state, command, lambda asked: tuple(chance.choices(range(1, 7), k=asked.count))
        )
        seen.update({event.kind for event in step.events})
    shown = [int(each.value.rstrip("%")) for each in fight.preview("attack", target="B", item="Pistol").headlines]
    assert [100 * seen[kind] / tries for kind in ("damage", "wound", "kill")] == pytest.approx(shown, abs=2.5)
    assert shown[2] > 5
