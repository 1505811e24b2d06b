import math
from random import Random

import pytest
import shapely

from engine.board.geometry import add, heading, path_length
from engine.board.ground import ground_of
from engine.board.paths import Walker
from engine.board.reach import furthest, reachable
from engine.board.table import Base, Terrain
from engine.board.values import replace
from tests.support import block, random_bases, random_table, solids, table


def walker(board, at, *others):
    return Walker(ground_of(board), Base("me", at, 1.5), others)


def crowded(seed):
    chance = Random(seed)
    board = random_table(chance, 12)
    me, *others = random_bases(chance, board, 7, spread=9)
    return chance, board, me, others, Walker(ground_of(board), me, tuple(others))


def test_open_ground_is_a_straight_line():
    assert walker(table(), (10, 10)).route((13, 14)) == ((10, 10), (13, 14))


def test_the_way_round_a_base_is_within_a_hundredth_of_the_ideal():
    ideal = 2 * math.sqrt(10**2 - 3**2) + 2 * 3 * math.asin(3 / 10)
    path = walker(table(), (10, 20), Base("x", (20, 20), 1.5)).route((30, 20))
    assert ideal <= path_length(path) <= ideal * 1.01


def test_the_way_out_of_a_concave_building():
    cup = Terrain(
        "cup", "building", ((10, 10), (20, 10), (20, 20), (10, 20), (10, 19), (19, 19), (19, 11), (10, 11)), 5
    )
    path = walker(table(cup), (16, 15)).route((24, 15))
    assert min(x for x, _ in path) < 10


def test_a_gap_narrower_than_the_base_is_closed():
    assert walker(table(block(20, 0, 2, 20), block(20, 22.9, 2, 25.1)), (10, 21.4)).route((30, 21.4)) is None
    assert walker(table(block(20, 0, 2, 20), block(20, 23.2, 2, 24.8)), (10, 10)).route((30, 10))


def test_the_limit_is_on_the_path_not_the_straight_line():
    way = walker(table(block(12, 5, 1, 10)), (10, 10))
    assert way.route((15, 10), limit=6) is None
    assert way.route((15, 10), limit=20)


@pytest.mark.parametrize("seed", range(30))
def test_paths_touch_nothing_and_are_as_long_either_way(seed):
    chance, board, me, others, way = crowded(seed)
    for _ in range(8):
        goal = way.room.nearest(add(me.at, (chance.uniform(-12, 12), chance.uniform(-12, 12))))
        if goal and (path := way.route(goal)):
            line = shapely.LineString(path)
            assert line.distance(solids(board)) >= me.radius - 0.01
            assert all(line.distance(shapely.Point(o.at)) >= me.radius + o.radius - 0.01 for o in others)
            back = Walker(ground_of(board), replace(me, at=goal), tuple(others)).route(me.at)
            assert path_length(back) == pytest.approx(path_length(path), abs=0.15)


@pytest.mark.parametrize("seed", range(20))
def test_the_area_shown_is_where_a_walk_can_end(seed):
    chance, _, me, _, way = crowded(seed)
    outline, *holes = reachable(way, 8)
    area = shapely.Polygon(outline, holes)
    for _ in range(60):
        point = add(me.at, (chance.uniform(-9, 9), chance.uniform(-9, 9)))
        if area.boundary.distance(shapely.Point(point)) > 0.4:
            assert area.contains(shapely.Point(point)) == bool(way.route(point, 8))


@pytest.mark.parametrize("gap", [0, 0.02, 0.3])
@pytest.mark.parametrize("degrees", range(0, 30, 4))
def test_the_area_goes_both_ways_round_a_base_that_is_touched(degrees, gap):
    other = Base("x", add((24, 24), heading(degrees, 3 + gap)), 1.5)
    outline, *holes = reachable(walker(table(), (24, 24), other), 9)
    area = shapely.Polygon(outline, holes)
    assert all(area.contains(shapely.Point(add(other.at, heading(degrees + side, 3.6)))) for side in (-60, 60))
    assert not area.contains(shapely.Point(other.at))


def test_the_furthest_places_are_a_whole_move_away_or_against_a_wall():
    places = furthest(walker(table(block(14, 0, 1, 48)), (10, 24)), 8, 4)
    assert places[0][0] == pytest.approx(12.5, abs=0.01)
    assert places[1:] == [pytest.approx(place) for place in ((10, 32), (2, 24), (10, 16))]
