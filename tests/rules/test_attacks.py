import pytest

from tests.support import HIT, MISS, Duel, block, jern, table

RIFLE = {"item": "Assault Rifle", "target": "B"}
CANNON = {"item": "Beam Cannon", "target": "B"}
POD = {"item": "Missile Pod", "target": "B"}


def facing_off(*gear, gap=10, board=None, friends=(), foes=(), **stats):
    return Duel([(jern("A", *gear, **stats), (5, 20)), *friends], [(jern("B"), (8 + gap, 20)), *foes], board)


def modifiers(duel, **fields):
    return dict(duel.preview("attack", **fields).rows)


def test_a_hit_pays_its_draw_and_deals_dice_less_soak():
    duel = facing_off("Assault Rifle")
    duel.do("attack", (3, 4, 4), (4, 5), **RIFLE)
    assert (duel["B"].life, duel["A"].meters["pool"], duel["A"].meters["actions"]) == (20 - (11 - 3), 8, 1)


def test_one_over_the_score_misses():
    duel = facing_off("Assault Rifle")
    duel.do("attack", (4, 4, 4), **RIFLE)
    assert duel["B"].life == 20


def test_pierce_lowers_soak_and_a_hit_deals_at_least_one():
    duel = facing_off("Beam Cannon", gap=1)
    duel.do("attack", HIT, (3, 3, 3, 3), **CANNON)
    assert duel["B"].life == 20 - (12 - 1)
    duel.do("attack", HIT, (1, 1), item="Punch", target="B")
    assert duel["B"].life == 8


def test_range_is_edge_to_edge():
    assert "Beyond short range" not in modifiers(facing_off("Assault Rifle", gap=12), **RIFLE)
    assert modifiers(facing_off("Assault Rifle", gap=12.1), **RIFLE)["Beyond short range"] == "−2"
    assert facing_off("Assault Rifle", gap=24.1).refusal("attack", **RIFLE) == "out-of-range"
    assert facing_off(gap=1.1).refusal("attack", item="Punch", target="B") == "out-of-range"


@pytest.mark.parametrize(
    ("piece", "label", "value"),
    [
        (block(10, 10, 3, 20, "woods"), "Light cover: woods", "−2"),
        (block(16, 20.7, 0.3, 9), "Light cover: a building", "−2"),
        (block(16, 20, 0.3, 9), "Heavy cover: a building", "−4"),
    ],
)
def test_cover(piece, label, value):
    assert modifiers(facing_off("Assault Rifle", board=table(piece)), **RIFLE)[label] == value


def test_a_unit_gives_cover_and_a_building_blocks():
    assert "Light cover: C" in modifiers(facing_off("Assault Rifle", friends=[(jern("C"), (11, 20))]), **RIFLE)
    assert facing_off("Assault Rifle", board=table(block(10, 10, 2, 20))).refusal("attack", **RIFLE) == "no-sight"


@pytest.mark.parametrize(("flew", "value"), [(2.9, None), (3, "−1"), (8.9, "−2"), (15, "−3")])
def test_a_target_that_flew_is_harder_to_hit(flew, value):
    duel = facing_off("Assault Rifle")
    duel.set("B", {"flew": flew})
    assert modifiers(duel, **RIFLE).get(f'Target flew {flew}"') == value


def test_rear_height_and_melee_modifiers():
    duel = facing_off("Assault Rifle", foes=[(jern("C"), (5, 24))])
    duel.set("B", facing=80)
    duel.set("A", elevation=2)
    assert modifiers(duel, **RIFLE) == {
        "Handling": "10",
        "Weapon accuracy": "+1",
        "From the rear": "+2",
        "From above": "+1",
        "Enemy in melee reach": "−2",
    }
    assert "Enemy in melee reach" not in modifiers(duel, item="Punch", target="C")


def test_aim_helps_one_attack_and_is_lost_on_moving_but_not_turning():
    duel = facing_off("Assault Rifle", systems=20)
    duel.do("aim")
    duel.do("face", point=(0, 0))
    assert modifiers(duel, **RIFLE)["Aimed"] == "+2"
    duel.do("attack", MISS, **RIFLE)
    assert "Aimed" not in modifiers(duel, **RIFLE)
    duel.do("aim")
    duel.do("walk", point=(5, 21))
    assert "Aimed" not in modifiers(duel, **RIFLE)


def test_a_weapon_attacks_once_unless_rapid_and_needs_actions_and_power():
    duel = facing_off("Assault Rifle", "Beam Cannon", systems=15, power=20)
    duel.do("attack", MISS, **CANNON)
    assert duel.refusal("attack", **CANNON) == "weapon-used"
    duel.do("attack", MISS, **RIFLE)
    duel.do("attack", MISS, **RIFLE)
    assert duel.refusal("attack", **RIFLE) == "no-actions"
    assert facing_off("Beam Cannon", power=5).refusal("attack", **CANNON) == "no-power"


def test_a_natural_three_deals_the_most_and_wounds_the_pilot():
    duel = Duel([(jern("A", "Assault Rifle"), (5, 20))], [(jern("B", pilot={"stats": {}}), (15, 20))])
    duel.do("attack", (1, 1, 1), (4,), **RIFLE)
    assert (duel["B"].life, duel["B's Pilot"].life) == (20 - (14 - 3), 16)


def test_a_natural_eighteen_jams_until_an_action_clears_it():
    duel = facing_off("Assault Rifle", handling=20, systems=15)
    duel.do("attack", (6, 6, 6), **RIFLE)
    assert duel.refusal("attack", **RIFLE) == "jammed"
    duel.do("unjam", item="Assault Rifle")
    duel.do("attack", HIT, (1, 1), **RIFLE)
    assert duel["A"].meters["actions"] == 0


@pytest.mark.parametrize(("rank", "value"), [(9, "−1"), (10, None), (14, None), (15, "+1"), (19, "+1"), (20, "+2")])
def test_a_pilot_helps_or_hinders(rank, value):
    assert modifiers(facing_off("Assault Rifle", pilot={"stats": {"handling": rank}}), **RIFLE).get("Pilot") == value


def test_a_pilots_power_and_armor_do_not_help_rolls():
    duel = facing_off("Shove", gap=1, pilot={"stats": {"power": 20}})
    assert duel.preview("shove", target="B").rows == (("Power", "10"), ("Shove", "+2"))


def test_a_pilot_with_no_health_only_hinders():
    duel = facing_off("Assault Rifle", pilot={"stats": {"handling": 20}})
    duel.set("A's Pilot", {"health": 0})
    assert modifiers(duel, **RIFLE)["Pilot"] == "−1"


def test_a_wreck_is_terrain():
    duel = facing_off("Assault Rifle", gap=2, foes=[(jern("C"), (13.2, 20))])
    duel.set("B", {"health": 1})
    duel.do("attack", HIT, (1, 1), **RIFLE)
    assert duel["B"].status == "out"
    assert duel.refusal("walk", point=(9, 20)) == "occupied"
    assert duel.refusal("attack", **RIFLE) == "no-target"
    assert "Light cover: a wreck" in modifiers(duel, item="Assault Rifle", target="C")


def test_missiles_need_only_a_friends_sight():
    board = table(block(10, 10, 2, 20))
    assert facing_off("Missile Pod", board=board).refusal("attack", **POD) == "no-sight"
    spotted = facing_off("Missile Pod", board=board, friends=[(jern("C"), (18, 5))])
    assert "C spots for it." in spotted.preview("attack", **POD).notes


def test_a_blast_hits_friends_too_and_knocks_everyone_back_as_previewed():
    duel = facing_off("Missile Pod", friends=[(jern("Near"), (18, 25)), (jern("Far"), (18, 14.9))])
    ghosts = {ghost.unit: ghost.path[-1] for ghost in duel.preview("attack", **POD).ghosts}
    duel.do("attack", HIT, (4, 4), **POD)
    assert [duel[name].life for name in ("B", "Near", "Far")] == [15, 15, 20]
    assert ghosts == {"B": duel["B"].at, "Near": duel["Near"].at} == {"B": (21, 20), "Near": (18, 28)}


def test_missiles_run_out():
    duel = facing_off("Missile Pod", systems=20, power=20)
    for _ in range(3):
        duel.do("attack", MISS, **POD)
        duel.set("A", used=())
    assert duel.refusal("attack", **POD) == "no-shots"
