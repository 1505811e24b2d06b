import pytest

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
    assert [dice for _, dice in duel.preview("ram", target="B").impacts] == ["4d6"]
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
