from functools import reduce
from random import Random

import pytest

from engine.battle.commands import Command
from engine.battle.events import apply
from engine.battle.resolve import resolve
from engine.board.geometry import heading
from tests.support import HIT, MISS, Duel, block, jern, table


def flyer(*gear, board=None, foe=(40, 40), **stats):
    return Duel([(jern("A", *gear, **{"thrust": 12, **stats}), (10, 10))], [(jern("B"), foe)], board)


def test_a_boost_costs_power_but_no_action_and_keeps_half():
    duel = flyer()
    duel.do("boost", (5, 5, 4), vector=(6, 0))
    assert (duel["A"].at, duel["A"].momentum) == ((16, 10), (3, 0))
    assert duel["A"].meters | {"pool": 8, "actions": 2, "flew": 6, "move": 6} == duel["A"].meters
    assert duel.refusal("boost", vector=(1, 0)) == "has-flown"
    duel.do("end")
    assert duel["A"].at == (16, 10)


def test_a_failed_boost_adds_half_and_both_outcomes_were_previewed():
    duel = flyer()
    ghosts = duel.preview("boost", vector=(6, 0)).ghosts
    duel.do("boost", (5, 5, 5), vector=(6, 0))
    assert {ghost.unlucky: ghost.path[-1] for ghost in ghosts} == {True: (13, 10), False: (16, 10)}
    assert duel["A"].at == (13, 10)


def test_a_boost_adds_move_distance_at_most_and_momentum_stops_at_thrust():
    duel = flyer()
    assert duel.refusal("boost", vector=(6.1, 0)) == "too-far"
    duel.set("A", momentum=(10, 0))
    duel.do("boost", HIT, vector=(6, 0))
    assert duel["A"].at == (22, 10)


def test_momentum_carries_into_the_next_activation():
    duel = flyer()
    duel.do("boost", HIT, vector=(6, 0))
    duel.do("end")
    duel.do("activate", target="B")
    duel.do("end")
    duel.do("initiative", HIT, MISS)
    duel.do("start", target="Blue")
    duel.do("activate", target="A")
    duel.do("end")
    assert (duel["A"].at, duel["A"].momentum) == ((19, 10), (1.5, 0))


@pytest.mark.parametrize(
    ("speed", "kind", "kept"), [(8, "water", 2), (8, "rubble", 2), (8, "road", 4), (1.9, "road", 0)]
)
def test_the_ground_takes_its_share_and_under_an_inch_is_a_stop(speed, kind, kept):
    duel = flyer(board=table(block(0, 0, 30, 30, kind, 0)))
    duel.set("A", momentum=(speed, 0))
    duel.do("end")
    assert duel["A"].momentum == (kept, 0)


def test_a_brake_cancels_three_inches_for_one_power():
    duel = flyer()
    duel.set("A", momentum=(0, 5))
    duel.do("brake")
    assert (duel["A"].momentum, duel["A"].meters["pool"]) == ((0, 2), 9)
    duel.do("brake")
    assert duel.refusal("brake") == "no-momentum"


def test_a_wall_deals_a_die_for_each_three_inches_and_may_deal_nothing():
    for faces, health in (((6, 5), 20 - 8), ((1, 2), 20)):
        duel = flyer(board=table(block(14, 0, 1, 30)))
        duel.do("boost", HIT, faces, vector=(6, 0))
        assert (duel["A"].life, duel["A"].at, duel["A"].momentum) == (health, (12.5, 10), (0, 0))


def test_a_ram_adds_the_melee_dice_and_halves_the_rammers():
    duel = flyer(foe=(17, 10))
    ghosts = {ghost.unit: ghost.path[-1] for ghost in duel.preview("ram", target="B").ghosts}
    assert [each.label for each in duel.preview("ram", target="B").impacts] == ["4d6"]
    duel.do("ram", (4, 4, 4), (3, 3, 3, 3), (5,), target="B")
    assert (duel["B"].life, duel["A"].life) == (20 - 9, 20 - 2)
    assert (duel["A"].meters["pool"], duel["A"].meters["actions"]) == (7, 1)
    assert ghosts == {"A": duel["A"].at, "B": duel["B"].at}
    assert duel["B"].at == pytest.approx((17 + 3.9, 10), abs=0.01)
    assert duel["B"].meters["flew"] == 0


def test_a_failed_ram_is_a_plain_collision():
    duel = flyer(foe=(17, 10))
    duel.do("ram", (4, 4, 5), (3, 3), (4, 4), target="B")
    assert (duel["A"].life, duel["B"].life) == (17, 15)


def test_a_ram_must_reach_its_target_first():
    assert flyer(foe=(19.1, 10)).refusal("ram", target="B") == "out-of-range"
    assert flyer(foe=(18, 10), board=table(block(13, 0, 1, 30))).refusal("ram", target="B") == "blocked"


def test_a_ram_uses_the_momentum_in_hand():
    duel = flyer(foe=(22, 10))
    duel.set("A", momentum=(4, 0))
    assert any('Closing at 10"' in note for note in duel.preview("ram", target="B").notes)
    duel.set("A", momentum=(0, 7))
    assert duel.refusal("ram", target="B") == "off-course"


def test_a_flight_pack_clears_terrain_for_its_draw():
    board = table(block(12, 0, 1, 30))
    assert flyer(board=board).refusal("jump", vector=(6, 0)) == "no-gear"
    duel = flyer("Flight Pack", board=board)
    assert "comes down short" in duel.preview("jump", vector=(3, 0)).notes[0]
    duel.do("jump", HIT, vector=(6, 0))
    assert (duel["A"].at, duel["A"].meters["pool"]) == ((16, 10), 6)


@pytest.mark.parametrize(
    ("board", "kept"),
    [
        (table(setting="ice"), 7.2),
        (table(block(0, 0, 30, 30, "ice", 0)), 7.2),
        (table(block(0, 0, 30, 30, "water", 0), setting="ice"), 2),
        (table(block(0, 0, 30, 30, "rubble", 0), setting="vacuum"), 8),
    ],
    ids=["ice map", "ice patch", "water on ice", "vacuum"],
)
def test_ice_keeps_nine_tenths_and_vacuum_all(board, kept):
    duel = flyer(board=board)
    duel.set("A", momentum=(8, 0))
    duel.do("end")
    assert duel["A"].momentum == (kept, 0)


@pytest.mark.parametrize("seed", range(60))
def test_in_vacuum_a_crash_conserves_the_units_momentum_and_adds_no_energy(seed):
    chance = Random(seed)
    sheets = [jern(name, thrust=20, power=chance.randint(7, 20), armor=20) for name in "ABC"]
    places = [(16, 24), (21, 24 + chance.uniform(-2, 2)), (25, 24 + chance.uniform(-2, 2))]
    first, *others = zip(sheets, places, strict=True)
    duel = Duel([first], others, table(setting="vacuum"))
    for name, speed in (
        ("A", (10, 0)),
        ("B", heading(chance.uniform(0, 360), 5)),
        ("C", heading(chance.uniform(0, 360), 5)),
    ):
        duel.set(name, momentum=speed)
    step = resolve(duel.rules, duel.state, Command("end"), lambda request: (1,) * request.count)
    after = reduce(apply, step.events, duel.state)
    assert step.events[0].impacts

    def total(state, measure):
        return sum(unit.full_life * measure(*unit.momentum) for unit in state.standing())

    # Under 1" is a stop, which is the only loss.
    stopped = sum(unit.full_life for unit in after.standing() if unit.momentum == (0, 0))
    for part in (lambda x, _: x, lambda _, y: y):
        assert total(after, part) == pytest.approx(total(duel.state, part), abs=0.1 + stopped)
    assert total(after, lambda x, y: x * x + y * y) <= total(duel.state, lambda x, y: x * x + y * y)


def test_a_head_on_ram_closes_faster_and_a_chase_may_not_close_at_all():
    duel = flyer(foe=(16, 10))
    duel.set("B", momentum=(-9, 0))
    assert 'Closing at 15". B has 20 Health.' in duel.preview("ram", target="B").notes
    assert duel.preview("ram", target="B").cases[0].lines[0][0].startswith("B: 5d6 ram")
    duel.set("B", momentum=(9, 0))
    assert duel.refusal("ram", target="B") == "no-contact"


def test_a_chain_collision_is_previewed_with_odds_for_a_passed_and_a_failed_roll():
    foes = [(jern("B"), (14, 10)), (jern("C"), (17.5, 10))]
    duel = Duel([(jern("A", thrust=20, armor=3), (10, 10))], foes)
    duel.set("C", {"health": 3})
    passed, failed = duel.preview("boost", vector=(10, 0)).cases
    assert passed.lines == (
        ("A: 3d6 crash, soak 1", "9.5 mean · 16% destroyed"),
        ("B: 3d6 crash + 1d6 crash, soak 3 each", "8.5 mean"),
        ("C: 1d6 crash, soak 3", "1.0 mean · 17% destroyed"),
    )
    assert failed.lines == (("A: 1d6 crash, soak 1", "2.5 mean"), ("B: 1d6 crash, soak 3", "1.0 mean"))


def test_a_throw_cannot_lift_the_very_heavy_and_sends_the_light_further():
    for power, outcome in ((20, "too-heavy"), (1, None)):
        duel = Duel([(jern("A", "Throw", power=13), (10, 10))], [(jern("B", power=power, armor=power), (14, 10))])
        if outcome:
            assert duel.refusal("throw", target="B", vector=(0, 3)) == outcome
        else:
            assert duel.preview("throw", target="B", vector=(0, 13.5)).ghosts[0].path[-1] == (10, 26.52)


def test_a_swing_hits_at_full_speed_round_a_corner_and_a_slip_flies_off_straight():
    def swinger():
        return Duel(
            [(jern("A", "Grapple Line", thrust=18), (5, 20))], [(jern("B"), (12, 14))], table(block(8, 0, 0.5, 20))
        )

    duel = swinger()
    duel.point("Grapple Line", (12, 14), HIT, (1,) * 5, (6,) * 5)
    assert (duel["A"].life, duel["B"].status) == (18, "out")
    duel = swinger()
    duel.point("Grapple Line", (12, 14), MISS)
    assert duel["A"].at[0] == 5 and duel["A"].at == duel.shown.ghosts[0].path[-1]


def test_a_drift_shot_fires_through_a_gap_that_neither_end_of_the_flight_sees():
    board = table(block(10, 0, 1, 22, "wall"), block(10, 25, 1, 23, "wall"))
    duel = Duel([(jern("A", "Drift Shot", "Assault Rifle", thrust=20), (8, 18.5))], [(jern("B"), (20, 23.5))], board)
    assert duel.refusal("attack", item="Assault Rifle", target="B") == "no-sight"
    duel.point("Drift Shot", (8, 29), HIT, HIT, (4, 4), target="B")
    assert (duel["B"].life, duel.rules.view(duel.state, duel["A"], duel["B"])) == (13, "out of sight")


@pytest.mark.parametrize(
    ("gear", "power", "thrust", "drift", "dice"),
    [((), 10, 12, 0, 4), ((), 20, 12, 0, 5), ((), 20, 20, 0, 5), ((), 20, 20, 8, 6), (("Ram Prow",), 20, 20, 0, 6)],
)
def test_melee_dice_take_a_ram_no_higher_than_five_dice_but_speed_and_gear_do(gear, power, thrust, drift, dice):
    duel = Duel([(jern("A", *gear, power=power, thrust=thrust), (10, 20))], [(jern("B"), (16, 20))])
    duel.set("A", momentum=(drift, 0))
    assert duel.preview("ram", target="B").cases[0].lines[0][0].startswith(f"B: {dice}d6 ram")
