"""Universal VTT files, photos, and the pictures that records hold."""

import base64
import json
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from engine.battle import album
from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.state import Recruit
from engine.board.ground import ground_of
from engine.board.sight import sight
from engine.board.table import Base
from engine.files.bringing import bring
from engine.files.carrying import save_survivors
from engine.files.forces import load_force
from engine.files.game import load_sheet
from engine.files.library import Library
from engine.files.maps.map_file import load_map
from engine.files.maps.photo import in_order, straightened
from engine.files.pictures import decoded
from engine.play.battle import Battle
from engine.rules.skirmish.book import stored
from tests.making.support import QUARTERS, encoded, points, quartered, quarters_of, vtt
from tests.support import scenario


@pytest.fixture
def imported(jern, write, tmp_path):
    def imported(content, *options, name="room.dd2vtt"):
        told = jern("import-map", write(name, content), "--out", tmp_path / "out" / "room.yaml", "--json", *options)
        return told, load_map(tmp_path / "out" / "room.yaml")

    return imported


def sees(table, one, other):
    return not sight(ground_of(table), Base("a", one, 0.2, 5), Base("b", other, 0.2, 5)).blocked


def test_the_origin_is_taken_off_and_squares_become_inches(imported):
    told, table = imported(vtt(), "--inches-per-square", 2)
    assert (told["width"], told["height"], told["doors"]) == (table.width, table.depth, 2) == (40, 31, 2)
    assert told["walls"][0][:3] == [[12, 10], [8, 10], [8, 20]] and told["walls"][1] == [[36, 14], [56, 14]]
    assert len(told["walls"]) == 3 and quarters_of(album.picture(table.picture)) == QUARTERS


def test_walls_shut_doors_and_objects_block_sight_and_an_open_door_does_not(imported):
    _, table = imported(vtt())
    assert not sees(table, (7, 8), (7, 12)) and not sees(table, (7, 8), (7, 2)) and not sees(table, (12, 7), (16, 7))
    assert sees(table, (0.4, 7.5), (3, 7.5)) and sees(table, (5, 6), (9, 9))


@pytest.mark.parametrize(
    "content",
    [
        vtt().replace('"x": 6', '"X": " 6"').replace("line_of_sight", "Line_Of_Sight"),
        vtt(format=None),
        vtt(format="1.0", lights=[{"range": 3}]),
        vtt(image="data:image/png;base64," + base64.encodebytes(encoded(quartered())).decode().rstrip("=\n")),
    ],
    ids=range(4),
)
def test_a_file_as_other_programs_write_it_gives_the_same_map(imported, content):
    assert imported(content)[1] == imported(vtt())[1]


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_the_picture_may_be_any_of_three_kinds(imported, kind):
    _, table = imported(vtt(image=base64.b64encode(encoded(quartered(), kind)).decode()))
    assert quarters_of(album.picture(table.picture)) == QUARTERS


@pytest.mark.parametrize("image", ["beside.png", "/maps/beside", "C:\\Карты\\map", "", None, "AAAA" * 500])
def test_a_picture_that_is_only_named_is_never_opened(imported, write, monkeypatch, tmp_path, image):
    write("beside.png", encoded(quartered()))
    monkeypatch.chdir(tmp_path)
    told, table = imported(vtt(image=image))
    assert "picture is missing" in told["notes"][0] and not table.picture and len(table.terrain) == 5


def test_a_door_on_an_unbroken_wall_cuts_it_and_one_with_no_place_is_left_out(imported):
    portals = [{"bounds": points((8, 6), (10, 6)), "closed": False}, {"closed": True}]
    told, table = imported(vtt(line_of_sight=[points((2, 6), (22, 6))], portals=portals))
    assert sees(table, (7, 2), (7, 8)) and not sees(table, (3, 2), (3, 8))
    assert told["doors"] == 1 and "1 door" in told["notes"][0]


def test_a_map_with_no_walls_imports(imported):
    told, table = imported(vtt(line_of_sight=[[], points((1, 1))], objects_line_of_sight=None, portals=[]))
    assert (told["walls"], told["doors"], table.terrain) == ([], 0, ())


def test_a_picture_that_is_damaged_or_heic_says_so():
    png = encoded(quartered())
    for data, words in ((png[:200], "damaged"), (b"\0\0\0\x18ftypheic", "HEIC"), (b"%!PS", "not a JPEG")):
        with pytest.raises(Complaint, match=words):
            decoded(data)


@pytest.mark.parametrize("seed", range(25))
def test_any_scribble_imports_and_blocks_sight_along_its_whole_length(imported, seed):
    chance = Random(seed)
    lines = [
        [(chance.randint(-4, 50) / 2, chance.randint(-4, 40) / 2) for _ in range(chance.randint(2, 14))]
        for _ in range(4)
    ]
    lines = [points(*line, *line[: chance.randint(0, 1)]) for line in lines]
    told, table = imported(vtt(line_of_sight=lines[:2], objects_line_of_sight=lines[2:], portals=[], image=None))
    for wall in told["walls"]:
        for (x, y), (u, v) in pairwise(wall):
            at = (x + (u - x) * 0.3, y + (v - y) * 0.3)
            if 0 < at[0] < table.width and 0 < at[1] < table.depth and (x, y) != (u, v):
                assert ground_of(table).pieces_at(at, 0.05)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (vtt()[:900], "not copied whole"),
        (vtt(resolution=None), "resolution"),
        (vtt().replace('"x": 6', '"x": NaN'), "line_of_sight[0][1].x"),
        (vtt(portals=[{"bounds": [{"x": 1}]}]), "'portals[0].bounds[0].y' is missing"),
        (vtt().replace('"x": 20,\n   "y": 15.5', '"x": 900, "y": 9'), "--inches-per-square"),
        (b"\xff\xfd\x00binary", "neither"),
    ],
    ids=range(6),
)
def test_a_bad_file_names_its_cause_and_writes_nothing(jern, write, tmp_path, content, words):
    error = jern("import-map", write("bad.dd2vtt", content), "--out", tmp_path / "out.yaml", code=1)
    assert error.startswith(str(tmp_path / "bad.dd2vtt:")) and words in error and not (tmp_path / "out.yaml").exists()


def test_importing_over_another_map_keeps_it(imported, write, tmp_path):
    write("out/room.yaml", "# mine")
    assert (
        "room.yaml.bak" in imported(vtt())[0]["notes"][-1]
        and (tmp_path / "out/room.yaml.bak").read_text("utf-8") == "# mine"
    )


TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_90",
    7: "TRANSVERSE",
    8: "ROTATE_270",
}


@pytest.mark.parametrize("orientation", TURNS)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phone_photo_comes_the_right_way_up_and_forgets_where_it_was_taken(imported, orientation, kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, "Acme Phone"
    stored_as = quartered((300, 200)).transpose(Image.Transpose[TURNS[orientation]])
    _, table = imported(encoded(stored_as, kind, exif=exif), name=f"IMG.{kind}")
    jpeg = album.picture(table.picture)
    assert (table.width, table.depth) == (48, 32) and quarters_of(jpeg) == QUARTERS and b"Acme" not in jpeg


@pytest.mark.parametrize("mode", ["RGBA", "P", "CMYK"])
def test_a_large_picture_of_any_mode_is_scaled_down(mode):
    image = decoded(encoded(quartered((1000, 500)).convert(mode), "JPEG" if mode == "CMYK" else "PNG"), 300)
    assert 220 <= image.width <= 300 and image.width == 2 * image.height and quarters_of(image) == QUARTERS


@pytest.mark.parametrize("seed", range(6))
def test_perspective_is_undone_whichever_corner_is_clicked_first(seed):
    def seen(x, y):
        """A pinhole camera in front of the table, looking down at it."""
        depth = 90 - 0.7 * y
        return 400 + 600 * (x - 24) / depth, 250 + 500 * (y - 24) / depth

    photo = Image.new("RGB", (800, 600), "white")
    for x, y in ((12, 6), (40, 30)):
        u, v = map(round, seen(x, y))
        photo.paste((0, 0, 0), (u - 4, v - 4, u + 4, v + 4))
    corners = [seen(*at) for at in ((0, 0), (48, 0), (48, 48), (0, 48))]
    Random(seed).shuffle(corners)
    flat = straightened(photo, in_order(corners), (48, 48))
    shades = [
        flat.getpixel((x * flat.width / 48, y * flat.height / 48))[0] for x, y in ((12, 6), (40, 30), (12, 8), (40, 28))
    ]
    assert shades == [0, 0, 255, 255]


def test_points_that_are_not_a_table_are_refused():
    with pytest.raises(Complaint, match="not the corners"):
        in_order([(0, 0), (100, 0), (50, 20), (50, 100)])


@pytest.fixture
def pictured(write):
    write("friend/art/table.png", encoded(quartered()))
    write("friend/model.jpg", encoded(quartered((600, 400)).rotate(180), "JPEG"))
    zones = "zones: [{name: South, rect: [0, 40, 48, 8]}, {name: North, rect: [0, 0, 48, 8]}]"
    write("friend/field.yaml", f"name: Field\nkind: map\npicture: art/table.png\n{zones}")
    write(
        "friend/heron.yaml", "name: Heron\nkind: jern\nphoto: model.jpg\npaint: rust\npilot: Ines\ngear: [Beam Cannon]"
    )
    sides = "[{name: Blue, zone: South, units: [Heron, Heron]}, {name: Orange, zone: North, units: [Heron, Dummy]}]"
    return write("friend/fight.yaml", f"name: Fight\nkind: scenario\nmap: field\nrounds: 2\nsides: {sides}")


def test_a_record_holds_each_picture_once_and_needs_no_other_file(pictured, jern, write, tmp_path, monkeypatch):
    battle = Battle.new(scenario(str(pictured)), 1, {"Blue": "greedy", "Orange": "greedy"})
    path = battle.autosave()
    while not battle.state.active:
        battle.push_bot()
    write("extra/face.png", encoded(quartered().rotate(90)))
    extra = stored(load_sheet(write("extra/extra.yaml", "name: Extra\nkind: jern\nphoto: face.png"), Library()))
    for x in (10, 30):
        battle.push(Command("rule enlist", point=(x, 24), recruit=Recruit("Blue", extra)))
    battle.play_out()
    assert path.read_bytes().count(b'["picture"') == battle.record().count(b'["picture"') == 3

    monkeypatch.setattr(album, "_pictures", {})
    jern("render", path, "--out", tmp_path / "end.png", "--at", 0)
    assert quarters_of(Image.open(tmp_path / "end.png")) == QUARTERS and jern("verify", path, "--json")["ok"]
    force = load_force(save_survivors("jern", battle.setup, battle.state, "Blue"), Library())
    assert force.pairs[0].sheet.paint == "Rust" and all(album.picture(pair.sheet.photo) for pair in force.pairs)


def test_workers_put_the_pictures_in_the_records_that_they_save(pictured, jern, tmp_path):
    jern("simulate", pictured, "--battles", 2, "--jobs", 2, "--save", tmp_path / "played")
    assert [path.read_bytes().count(b'["picture"') for path in (tmp_path / "played").iterdir()] == [2, 2]


def test_a_record_whose_picture_is_damaged_is_drawn_without_it(pictured, jern, write, tmp_path, monkeypatch):
    lines = Battle.new(scenario(str(pictured)), 1, {}).record().splitlines()
    monkeypatch.setattr(album, "_pictures", {})
    name = album.keep(b"\xff\xd8 not a picture")
    lines[1] = lines[1].replace(json.loads(lines[1])["start"]["table"]["picture"].encode(), name.encode())
    jern("render", write("odd.battle", b"\n".join(lines[:2]) + b"\n"), "--out", tmp_path / "odd.png")
    assert not {*quarters_of(Image.open(tmp_path / "odd.png"))} & {*QUARTERS}


@pytest.mark.parametrize("reference", ["../secret.png", "link.png", "{outside}"])
def test_a_picture_outside_the_files_folder_is_refused(jern, write, tmp_path, reference):
    outside = write("secret.png", encoded(quartered()))
    path = write("friend/heron.yaml", f"name: Heron\nkind: jern\nphoto: {reference.format(outside=outside)}")
    (tmp_path / "friend/link.png").symlink_to(outside)
    assert "heron.yaml:3:" in (error := jern("check", path, code=1)) and "outside this file's folder" in error


def test_a_file_is_brought_in_once_with_all_that_it_uses_and_nothing_else(pictured, write, home):
    write("friend/diary.yaml", "name: Diary\nkind: pilot")
    brought, kind = bring(pictured)
    assert (
        kind == "scenario"
        and bring(pictured)[0] == brought
        and scenario("fight").start == scenario(str(pictured)).start
    )
    names = sorted(path.name for path in home.rglob("*.*"))
    assert names == ["field.yaml", "fight.yaml", "heron.yaml", "model.jpg", "table.png"]
