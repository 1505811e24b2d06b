"""Generated maps, warnings, doors, and walks among many walls."""

import itertools
import math
from random import Random

import pytest
import shapely
import shapely.affinity

from engine.board.geometry import path_length
from engine.board.ground import ground_of
from engine.board.heights import doors_open
from engine.board.paths import MAZE, Walker
from engine.board.room import Room
from engine.board.table import Base
from engine.files.library import Library
from engine.files.maps.advice import walker_on, warnings_for
from engine.files.maps.drafting import open_map, save_map
from engine.files.maps.editing import Plan
from engine.files.maps.generator import generated
from engine.files.maps.map_file import flaws_of, load_map
from engine.files.maps.starting import bare_map
from engine.files.places import shipped
from engine.files.work import Leaf
from tests.support import random_table


def warnings(*terrain, **more):
    table = Plan(bare_map("Test", terrain=list(terrain), **more)).table
    return [flaw.cause for flaw in warnings_for(table, *walker_on(table))]


def wall(*line, **more):
    return {"kind": "wall", "line": list(line), **more}


@pytest.mark.parametrize("seed", range(60))
def test_a_generated_map_is_the_same_from_either_end_and_open(seed):
    scale = "pilot" if seed % 6 == 0 else "jern"
    table = Plan(generated(seed, scale)).table
    shapes = [(piece, shapely.Polygon(piece.outline)) for piece in table.terrain]
    for piece, shape in shapes:
        turned = shapely.affinity.rotate(shape, 180, table.centre)
        assert any(
            (each.kind, each.height) == (piece.kind, piece.height) and turned.hausdorff_distance(other) < 0.01
            for each, other in shapes
        )
    places = [objective.at for objective in table.objectives]
    assert all(any(math.dist((table.width - x, table.depth - y), at) < 0.01 for at in places) for x, y in places)
    solids = [shape for piece, shape in shapes if piece.solid]
    assert (
        len(solids) >= 6
        and min(a.distance(b) for a, b in itertools.combinations(solids, 2)) > 2.2 * walker_on(table)[1]
    )
    assert not list(flaws_of(table)) and not warnings_for(table, *walker_on(table))


def test_a_seed_gives_its_own_map_every_time(jern, tmp_path):
    for name, seed in (("a", 7), ("b", 7), ("c", 8)):
        jern("generate-map", "--seed", seed, "--out", tmp_path / f"{name}.yaml")
    a, b, c = (load_map(tmp_path / f"{name}.yaml") for name in "abc")
    assert a == b and a.terrain != c.terrain


@pytest.mark.parametrize("path", sorted(shipped("maps").glob("*.yaml")), ids=lambda path: path.stem)
def test_no_shipped_map_shuts_a_zone_in(path):
    table = load_map(path)
    assert not [each for each in warnings_for(table, *walker_on(table)) if each.place[0] == "zones"]


@pytest.mark.parametrize(("gap", "shut"), [(0, True), (2.9, True), (3.3, False)])
def test_a_zone_is_shut_in_unless_a_gap_takes_the_whole_base(gap, shut):
    found = warnings({"kind": "wall", "rect": [0, 40, 20, 1]}, {"kind": "wall", "rect": [20 + gap, 40, 28, 1]})
    assert found == ["Zone South is shut in: a Jern's 3\" base cannot leave it"] * shut


def test_each_other_kind_of_trap_is_told_apart():
    assert warnings(wall((0, 24), (48, 24)))[0].startswith("From zone South, a Jern's 3\" base cannot walk")
    assert warnings({"kind": "rock", "rect": [0, 42, 48, 6]})[0].startswith("Zone South has no room")
    assert warnings(wall((0, 40), (9, 40), (9, 48)))[0].startswith("Part of zone South is shut in")
    split = "Zone South is split: a Jern's 3\" base cannot walk from one part to another"
    assert split in warnings(wall((24, 0), (24, 48))) and not warnings(wall((24, 10), (24, 48)))
    keep = wall((14, 14), (34, 14), (34, 34), (14, 34), (14, 14))
    assert warnings(keep, objectives=[{"name": "Keep", "at": [24, 24]}])[0].endswith("objective Keep")
    assert not warnings(wall((0, 40), (20, 40)), wall((22, 40), (48, 40)), scale="pilot")


@pytest.mark.parametrize("shape", [{"line": [[0, 40], [48, 40]]}, {"rect": [0, 39.5, 48, 1]}])
def test_a_door_cuts_its_own_gap_and_lets_a_jern_out_unless_it_is_locked(shape):
    plan = Plan(bare_map("Test", terrain=[{"kind": "wall", "height": 9, **shape}]))
    terrain = plan.with_door({"kind": "door", "line": [[20, 40], [24, 40]]})["terrain"]
    assert [(each["kind"], each["height"]) for each in terrain] == [("wall", 9), ("wall", 9), ("door", 9)]
    assert not warnings(*terrain) and warnings(*terrain[:2], terrain[2] | {"locked": True})
    ground, jern = ground_of(Plan(bare_map("Test", terrain=terrain)).table), Base("a", (5, 45), 1.5)
    assert Walker(doors_open(ground), jern, ()).route((5, 30)) and not Walker(ground, jern, ()).route((5, 30))


def test_a_wall_that_closes_on_itself_is_hollow_and_has_no_chink():
    table = Plan(bare_map("Test", terrain=[wall((10, 10), (20, 10), (20, 20), (10, 20), (10, 10))])).table
    whole = shapely.union_all([shapely.Polygon(piece.outline) for piece in table.terrain])
    assert (
        whole.symmetric_difference(shapely.box(9.75, 9.75, 20.25, 20.25) - shapely.box(10.25, 10.25, 19.75, 19.75)).area
        < 0.01
    )


def test_among_thousands_of_corners_a_walk_is_still_the_shortest_and_a_pointer_is_still_followed(monkeypatch):
    chance, ground = Random(1), ground_of(random_table(Random(1), 260, 150))
    room, near, far = Room(ground, 0.5, ()), [], []
    while len(near) < 30:
        start = (chance.uniform(20, 130), chance.uniform(20, 130))
        goal, beyond = ((start[0] + chance.uniform(-by, by), start[1] + chance.uniform(-by, by)) for by in (6, 18))
        if all(map(room.fits, (start, goal, beyond))):
            way = Walker(ground, Base("a", start, 0.5), ())
            assert len(way._points) > MAZE
            near.append((way, goal, way.route(goal, 10), way.route_towards(goal, 10, 36)))
            far.append((beyond, way.route_towards(beyond, 6, 36)))
    monkeypatch.setattr("engine.board.paths.MAZE", 10**6)
    for way, goal, exact, followed in near:
        plain = Walker(ground, Base("a", way.start, 0.5), ()).route(goal, 10)
        assert bool(plain) == bool(exact) and (
            not plain or path_length(plain) == pytest.approx(path_length(exact), abs=0.002) == path_length(followed)
        )
    assert all(room.slides(*leg) for _, path in far if path for leg in itertools.pairwise(path))
    assert sum(bool(path) and math.dist(path[-1], beyond) < 0.01 for beyond, path in far) >= 24


def test_a_zone_is_renamed_though_a_scenario_on_the_map_has_a_misspelt_key(write):
    zones = "zones: [{name: A, rect: [0, 0, 48, 7]}, {name: B, rect: [0, 41, 48, 7]}]"
    path = write("home/maps/mine.yaml", f"name: Mine\nkind: map\n{zones}")
    sides = "[{name: Blue, zone: A, units: [warden]}, {name: Red, zone: B, units: [warden]}]"
    scenario = write("home/maps/raid.yaml", text := f"name: Raid\nkind: scenario\nmap: mine\nside: {sides}")
    work = open_map(path)
    (leaf,) = work.leaves
    first, second = leaf.keys["zones"]
    work.become((Leaf({**leaf.keys, "zones": [first | {"name": "Beach"}, second]}, leaf.slot),))
    assert load_map(save_map(work, Library())).zones[0].name == "Beach"
    assert work.told() == ["Raid cannot be played with it as it is now."] and scenario.read_text() == text
