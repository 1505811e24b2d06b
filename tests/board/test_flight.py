from random import Random

import pytest
import shapely

from engine.board.flight import fly, leap
from engine.board.geometry import heading
from engine.board.ground import ground_of
from engine.board.table import Base, Table
from engine.board.tracks import Heft
from engine.board.values import replace
from tests.support import assert_at_rest, block, random_bases, random_table, solids, table


def flight(board, places, vector, masses=None, drifts=()):
    bases = [Base(name, at, 1.5) for name, at in places.items()]
    hefts = {name: Heft((masses or {}).get(name, 20), dict(drifts).get(name, (0, 0))) for name in places}
    return fly(ground_of(board), bases, hefts, {"a": vector}, 0.3)


def test_a_clear_flight_goes_its_whole_vector():
    flown = flight(table(), {"a": (10, 10)}, (6, 8))
    assert (flown.end("a"), flown.velocities["a"], flown.collisions) == ((16, 18), (6, 8), ())


@pytest.mark.parametrize("speed", [6, 20, 100, 1000])
def test_a_thin_wall_stops_any_speed(speed):
    flown = flight(table(block(15, 0, 0.05, 48)), {"a": (10, 10)}, (speed, 0))
    assert flown.end("a") == pytest.approx((13.5, 10), abs=0.01)
    assert flown.velocities["a"] == (0, 0)
    assert [each.closing for each in flown.collisions] == [speed]


@pytest.mark.parametrize(
    ("vector", "end"), [((9, 0), (46.5, 42)), ((0, 9), (42, 46.5)), ((-99, 0), (1.5, 42)), ((0, -99), (42, 1.5))]
)
def test_each_table_edge_stops_a_flight(vector, end):
    assert flight(table(), {"a": (42, 42)}, vector).end("a") == pytest.approx(end, abs=0.01)


def test_a_slanting_hit_closes_at_the_speed_into_the_wall():
    flown = flight(table(block(15, 0, 1, 48)), {"a": (12, 10)}, (6, 8))
    assert flown.collisions[0].closing == 6
    assert flown.end("a") == pytest.approx((13.5, 12), abs=0.01)


def test_flying_along_a_wall_is_no_collision():
    flown = flight(table(block(15, 0, 1, 48)), {"a": (13.5, 10)}, (0, 8))
    assert (flown.end("a"), flown.collisions) == ((13.5, 18), ())


def test_a_collision_conserves_momentum_and_the_struck_base_slides_all_of_its_share():
    flown = flight(table(), {"a": (10, 10), "b": (20, 10)}, (8, 0), {"a": 30, "b": 20})
    (a, _), (b, _) = flown.velocities["a"], flown.velocities["b"]
    assert 30 * a + 20 * b == pytest.approx(30 * 8)
    assert b - a == pytest.approx(0.3 * 8)
    assert flown.end("b") == pytest.approx((20 + b, 10), abs=0.01)


def test_knock_back_carries_on_into_a_third_base_and_a_wall():
    wall = block(22, 0, 1, 48)
    flown = flight(table(wall), {"a": (10, 10), "b": (15, 10), "c": (19, 10)}, (12, 0))
    assert [(each.mover, each.struck) for each in flown.collisions] == [("a", "b"), ("b", "c"), ("c", wall)]


def test_a_blow_passes_through_a_row_of_touching_bases():
    flown = flight(table(), {"a": (10, 10), "b": (15, 10), "c": (17.998, 10), "d": (20.996, 10)}, (8, 0))
    assert flown.end("d")[0] > 22
    assert sum(x for x, _ in flown.velocities.values()) == pytest.approx(8)


@pytest.mark.parametrize("seed", range(300))
def test_a_pile_up_in_the_open_conserves_momentum_and_adds_no_energy(seed):
    chance, board = Random(seed), Table("Wide", 200, 200)
    bases = random_bases(chance, board, 7, spread=3)
    masses = {base.id: chance.choice((3, 14, 25, 40, 70)) for base in bases}
    before = {base.id: heading(chance.uniform(0, 360), chance.choice((0, 0, 3, 12))) for base in bases}
    before["b0"] = heading(chance.uniform(0, 360), 12)
    hefts = {name: Heft(mass, before[name]) for name, mass in masses.items()}
    after = before | fly(ground_of(board), bases, hefts, {"b0": before["b0"]}, 0.3).velocities

    def total(velocities, measure):
        return sum(masses[name] * measure(*velocity) for name, velocity in velocities.items())

    for part in (lambda x, _: x, lambda _, y: y):
        assert total(after, part) == pytest.approx(total(before, part), abs=0.1)
    assert total(after, lambda x, y: x * x + y * y) <= total(before, lambda x, y: x * x + y * y) + 1e-6


@pytest.mark.parametrize(("drift", "closing"), [(-4, [12]), (3, [5]), (9, [0])])
def test_the_struck_bases_own_momentum_counts_in_the_closing_speed(drift, closing):
    flown = flight(table(), {"a": (10, 10), "b": (16, 10)}, (8, 0), drifts={"b": (drift, 0)})
    assert [each.closing for each in flown.collisions] == closing


def test_a_base_that_is_drawing_away_gets_no_free_flight_and_the_other_pulls_up_behind_it():
    flown = flight(table(), {"a": (10, 10), "b": (16, 10)}, (8, 0), drifts={"b": (9, 0)})
    assert (flown.end("a"), flown.velocities) == ((13, 10), {"a": (8, 0)})


def test_leaving_or_sliding_past_a_drifting_neighbour_does_not_set_it_off():
    for vector in ((-5, 0), (0, 5)):
        assert list(
            flight(
                table(block(0, 14, 48, 1), block(6, 0, 1, 48)),
                {"a": (10, 10), "b": (12.998, 10)},
                vector,
                drifts={"b": (0, -9)},
            ).tracks
        ) == ["a"]


def test_a_base_already_against_a_wall_is_crushed_into_it():
    wall = block(20, 0, 1, 48)
    flown = flight(table(wall), {"a": (12, 10), "b": (18.5, 10)}, (10, 0))
    assert [(each.struck, each.closing) for each in flown.collisions] == [("b", 10), (wall, 6.5)]
    assert flown.end("a") == pytest.approx((15.5, 10), abs=1.5)


@pytest.mark.parametrize("gap", [-0.002, 0, 0.5])
def test_a_base_that_a_wall_stops_is_not_squeezed_out_along_it(gap):
    wall = block(20, 0, 1, 48)
    flown = flight(table(wall), {"a": (10, 11), "b": (18.5 - gap, 10)}, (20, 0), {"a": 200, "b": 20})
    assert [each.struck for each in flown.collisions] == ["b", wall]
    assert flown.end("b") == pytest.approx((18.5, 10), abs=0.25)
    assert flown.velocities["b"] == (0, 0)


@pytest.mark.parametrize("seed", range(300))
def test_bases_never_rest_inside_anything_or_pass_through_a_wall(seed):
    chance = Random(seed)
    size = chance.choice((20, 48))
    board = random_table(chance, size // 4, size)
    bases = random_bases(chance, board, 8, spread=5)
    masses = {
        base.id: Heft(chance.choice((2, 20, 40, 200)), heading(chance.uniform(0, 360), chance.choice((0, 0, 8))))
        for base in bases
    }
    launches = {
        base.id: heading(chance.uniform(0, 360), chance.choice((1, 5, 10, 20, 100)))
        for base in chance.sample(bases, chance.choice((1, 1, 3)))
    }
    flown = fly(ground_of(board), bases, masses, launches, 0.3)

    assert_at_rest(board, [replace(base, at=flown.end(base.id)) if base.id in flown.tracks else base for base in bases])
    for track in flown.tracks.values():
        assert not shapely.LineString([at for _, at in track]).intersects(solids(board))
    assert flown == fly(ground_of(board), bases[::-1], masses, launches, 0.3)


def test_a_leap_clears_a_building_or_comes_down_short_of_it():
    ground, me = ground_of(table(block(13, 0, 2, 48))), [Base("a", (10, 10), 1.5)]
    assert leap(ground, me, "a", (8, 0), 8).end("a") == (18, 10)
    short = leap(ground, me, "a", (5, 0), 8)
    assert (short.end("a"), short.velocities["a"]) == ((11.5, 10), (0, 0))
