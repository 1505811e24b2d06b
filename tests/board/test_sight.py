from itertools import combinations
from random import Random

import pytest
import shapely

from engine.board.ground import ground_of
from engine.board.sight import sight
from engine.board.table import Base
from engine.board.values import replace
from tests.support import block, random_bases, random_table, solids, table

WEST, EAST = Base("west", (10, 20), 1.5, 5), Base("east", (30, 20), 1.5, 5)


def look(*terrain, viewer=WEST, target=EAST, others=()):
    return sight(ground_of(table(*terrain)), viewer, target, others)


@pytest.mark.parametrize("seed", range(40))
def test_if_a_sees_b_then_b_sees_a(seed):
    chance = Random(seed)
    board = random_table(chance, 16)
    bases = [replace(base, elevation=chance.choice((0, 0, 3))) for base in random_bases(chance, board, 10)]
    for a, b in combinations(bases, 2):
        assert sight(ground_of(board), a, b).blocked == sight(ground_of(board), b, a).blocked


@pytest.mark.parametrize("seed", range(10))
def test_nothing_is_hidden_without_terrain_between(seed):
    chance = Random(seed)
    board = random_table(chance, 6)
    for a, b in combinations(random_bases(chance, board, 10), 2):
        between = (shapely.Point(a.at).buffer(a.radius) | shapely.Point(b.at).buffer(b.radius)).convex_hull
        assert between.intersects(solids(board)) or sight(ground_of(board), a, b).hidden == 0


def test_a_tall_building_blocks():
    assert look(block(18, 15, 4, 10)).blocked


def test_a_corner_hides_the_share_that_it_covers():
    assert look(block(28, 20, 0.3, 10)).hidden == pytest.approx(1 / 2)
    assert look(block(28, 20.7, 0.3, 10)).hidden == pytest.approx(1 / 6, abs=1e-6)


def test_a_low_wall_hides_whoever_is_close_behind_it():
    wall = block(28, 10, 0.4, 20, "wall", 2)
    assert look(wall).hidden == pytest.approx((5 - 3 / 0.92) / 5)
    assert look(wall, viewer=EAST, target=WEST).hidden == 0


def test_height_sees_over_a_building():
    assert look(block(12, 10, 2, 20, height=6)).blocked
    assert not look(block(12, 10, 2, 20, height=6), viewer=replace(WEST, elevation=4)).blocked


def test_woods_screen_a_target_but_not_a_shot_out_of_them():
    woods = block(26, 15, 8, 10, "woods")
    assert look(woods).screen == woods
    assert look(woods, viewer=EAST, target=WEST).screen is None


def test_another_base_screens_only_across_the_line():
    across, aside = Base("x", (20, 21), 1.5, 5), Base("x", (20, 22), 1.5, 5)
    assert look(others=[WEST, across, EAST]).screen == across
    assert look(others=[WEST, aside, EAST]).screen is None
