"""Hills, roofs, falls, doors and collapse."""

import pytest

from tests.support import HIT, MISS, Duel, block, jern, table, walker

ROOF = block(10, 16, 8, 8, height=6, health=None)
FAR = [(jern("B"), (40, 40))]


def test_a_hill_is_walked_onto_gives_height_and_hides_what_is_behind_it():
    board = table(block(8, 10, 8, 20, "hill", 6))
    duel = Duel([(jern("A", "Assault Rifle"), (5, 20))], [(jern("B"), (24, 20))], board)
    assert duel.refusal("attack", item="Assault Rifle", target="B") == "no-sight"
    duel.do("walk", point=(10, 20))
    assert (duel["A"].elevation, duel.modifiers("Assault Rifle")["From above"]) == (6, "+1")
    duel.do("boost", HIT, vector=(-5, 0))
    assert (duel["A"].elevation, duel["A"].life) == (0, 20)


def test_a_low_wall_hides_a_pilot_but_not_a_jern():
    foes = [(jern("B"), (18, 16)), (walker("C"), (16.6, 22))]
    duel = Duel([(jern("A", "Assault Rifle"), (5, 20))], foes, table(block(15, 10, 1, 20, "wall", 2)))
    assert "Light cover: a wall" in duel.modifiers("Assault Rifle")
    assert duel.refusal("attack", item="Assault Rifle", target="C") == "no-sight"


@pytest.mark.parametrize(("height", "climbs"), [(6, True), (6.1, False)])
def test_a_climb_takes_an_action_and_goes_an_inch_over_its_own_height(height, climbs):
    duel = Duel([(jern("A"), (8.5, 20))], FAR, table(block(10, 16, 8, 8, height=height)))
    if not climbs:
        assert duel.refusal("climb", point=(12, 20)) == "too-high"
        return
    duel.point("Climb", (30, 20))
    assert (duel["A"].elevation, duel["A"].meters["actions"]) == (6, 1)
    duel.point("Climb", (0, 20))
    assert (duel["A"].elevation, duel["A"].at[0], duel["A"].life) == (0, 8.5, 20)


def test_a_walk_stays_on_the_roof():
    duel = Duel([(jern("A"), (14, 20))], FAR, table(ROOF))
    assert duel.refusal("walk", point=(17, 20)) == "off-table"
    duel.point("Walk", (30, 20))
    assert (duel["A"].at, duel["A"].elevation) == ((16.5, 20), 6)


def test_a_jump_lands_on_a_roof_and_stops_there():
    duel = Duel([(jern("A", "Jump Jets", thrust=12), (6, 20))], FAR, table(ROOF))
    duel.point("Jump", (11, 20), HIT)
    assert (duel["A"].at, duel["A"].elevation, duel["A"].momentum) == ((11.5, 20), 6, (0, 0))


def test_a_jump_with_nowhere_to_land_is_refused():
    duel = Duel([(jern("A", "Jump Jets"), (8.5, 20))], FAR, table(ROOF))
    assert duel.refusal("jump", vector=(1, 0)) == "no-room"


def test_nothing_jumps_indoors():
    duel = Duel(
        [(walker("A", "Flight Pack"), (6, 20))], [(walker("B"), (9, 9))], table(setting="indoors", scale="pilot")
    )
    assert duel.refusal("jump", vector=(3, 0)) == "indoors"


def test_a_shove_off_a_roof_is_a_fall_of_a_die_for_each_two_inches_as_previewed():
    duel = Duel([(jern("A", "Shove"), (12, 20))], [(jern("B"), (16, 20))], table(ROOF))
    assert duel.preview("shove", target="B").cases[0].lines == (("B: 3d6 fall, soak 3", "7.5 mean"),)
    duel.do("shove", HIT, (4, 4, 4), target="B")
    assert (duel["B"].at, duel["B"].elevation, duel["B"].life, duel["B"].momentum) == ((23, 20), 0, 11, (0, 0))


@pytest.mark.parametrize(("speed", "x", "elevation", "dice"), [(3.9, 16.5, 6, []), (4.1, 19.5, 0, [(1, 1, 1)])])
def test_a_base_falls_only_when_its_centre_passes_the_edge(speed, x, elevation, dice):
    duel = Duel([(jern("A"), (14, 20))], FAR, table(ROOF))
    duel.do("boost", HIT, *dice, vector=(speed, 0))
    assert (duel["A"].at, duel["A"].elevation, duel["A"].meters["flew"]) == ((x, 20), elevation, x - 14)


def test_a_fall_onto_a_lower_roof_is_only_the_difference():
    duel = Duel([(jern("A", thrust=14), (14, 20))], FAR, table(ROOF, block(18, 16, 8, 8, "rock", 4)))
    duel.do("boost", HIT, (6,), vector=(7, 0))
    assert (duel["A"].elevation, duel["A"].life) == (4, 17)


def test_melee_does_not_reach_a_high_roof():
    duel = Duel([(jern("A"), (8.5, 20))], [(jern("B"), (11.5, 20))], table(ROOF))
    assert duel.refusal("attack", item="Punch", target="B") == duel.refusal("ram", target="B") == "out-of-range"


def test_a_building_that_is_shot_down_drops_and_buries_and_is_then_rubble():
    foes = [(jern("B"), (16, 18)), (walker("C"), (12, 22))]
    duel = Duel([(jern("A", "Beam Cannon"), (3, 20))], foes, table(ROOF))
    duel.point("Beam Cannon", (11, 17), (4, 4, 5), (6, 6, 6, 6), (2, 2, 2), (5, 5, 5))
    assert 'If it collapses, B falls 6": 3d6 − 3 soak.' in duel.shown.notes
    assert (duel.state.table.terrain[0].kind, duel["B"].elevation, duel["B"].life, duel["C"].life) == (
        "rubble",
        0,
        17,
        8,
    )
    assert duel.preview("walk", point=(8, 20)) and duel.rules.view(duel.state, duel["A"], duel["C"]) == "in the open"


def test_a_ram_breaks_a_wall_and_so_does_whoever_is_knocked_into_one():
    wall = block(14, 10, 1, 20, "wall", 2, None)
    duel = Duel([(jern("A", thrust=12), (10, 20))], FAR, table(wall))
    duel.point("Ram", (14.5, 20), HIT, (3, 3, 3, 3), (1,))
    assert duel.state.table.terrain[0].kind == "rubble"
    duel = Duel([(jern("A", "Shove"), (7, 20))], [(jern("B"), (11, 20))], table(wall))
    duel.do("shove", HIT, (1, 1), (6, 6), target="B")
    assert duel.state.table.terrain[0].kind == "rubble"


def test_a_rock_cannot_be_harmed():
    rock = block(10, 16, 8, 8, "rock", health=None)
    duel = Duel([(jern("A", "Beam Cannon"), (3, 20))], FAR, table(rock))
    assert duel.refusal("attack", item="Beam Cannon", piece=rock.id) == "no-target"


def doorway(**door):
    walls = (block(10, 0, 1, 18, "wall"), block(10, 22, 1, 26, "wall"))
    board = table(block(10, 18, 1, 4, "door", health=None, **door), *walls)
    return Duel([(jern("A", "Assault Rifle"), (8, 20))], [(jern("B"), (20, 20))], board), "door 10 18"


def test_a_door_stops_walks_and_sight_until_it_is_opened_and_does_not_close_on_anyone():
    duel, door = doorway()
    assert (duel.refusal("walk", point=(13, 20)), duel.refusal("attack", item="Assault Rifle", target="B")) == (
        "too-far",
        "no-sight",
    )
    duel.do("door", piece=door)
    duel.do("attack", MISS, item="Assault Rifle", target="B")
    duel.do("walk", point=(10.5, 20))
    assert duel.refusal("door", piece=door) == "occupied"


def test_a_locked_door_can_be_broken_down():
    duel, door = doorway(locked=True)
    assert duel.refusal("door", piece=door) == "locked"
    duel.do("attack", HIT, (4, 4), item="Punch", piece=door)
    duel.do("walk", point=(13, 20))
    assert duel["A"].at == (13, 20)
