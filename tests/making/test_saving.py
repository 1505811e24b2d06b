"""Saves keep comments, mean what was wanted, and never touch a shipped file."""

import re
from random import Random

import pytest

from engine.battle.complaint import Complaint
from engine.files import atomic
from engine.files.builds import new_unit, open_unit, save_unit
from engine.files.filing import save_force, save_scenario
from engine.files.forces import Force, load_force, load_pair
from engine.files.game import game_named, load_sheet
from engine.files.library import UNITS, Library
from engine.files.maps.drafting import open_map, save_map
from engine.files.maps.editing import Plan, Thing
from engine.files.maps.map_file import PARTS, load_map
from engine.files.maps.reshaping import moved, turned
from engine.files.pictures import kept
from engine.files.places import shipped
from engine.files.scenarios import load_lineup
from engine.files.unsaved import unsaved_work
from engine.files.work import Leaf, recovered
from tests.making.support import changed, encoded, quartered, shipped_unit

UNIT = """\
# My first Jern.
Name: Heron   # after the bird
KIND: Jern
about: "It is #1"

# Stats are final.
Stats:
    Power: '12'  # enough for the cannon
    Armour: 010
gear:
    # Long range
    - Beam Cannon  # heavy
    # Short range
    - beam sabre
# The end.
"""
MAP = """\
name: Ford
kind: map
size: [36", 36"]  # the small table
terrain:
  # The river
  - {kind: water, outline: [[0, 16], [36, 14], [36, 20], [0, 22]]}  # deep
  # The village
  - &hut {kind: Building, rect: [6, 8, 5, 4], height: 7}
  - kind: woods   # oaks
    circle: [28, 26, 3]

  - {kind: smoke,   # the mill
     circle: [9, 26, 2]}
  # A twin
  - *hut
  - kind: wall
    line:
      - [20, 9]  # the gate
      - [30, 9]
# Where to start
zones:
  - {name: South, rect: [0, 30, 36, 6]}
  - {name: North, rect: [0, 0, 36, 6]}   # uphill
"""


def comments(text):
    return sorted(re.findall(r"(?:^|\s)(# .*?)\s*$", text, re.MULTILINE))


def test_one_change_to_a_hand_written_unit_changes_one_line(write):
    path = write("heron.yaml", UNIT)
    save_unit(changed(open_unit(path, Library()), stats={"power": 13, "armor": 10}), Library(), draft=False)
    assert path.read_text("utf-8") == UNIT.replace("'12'  #", "13    #")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_comments_outlive_what_they_were_on_and_so_do_the_encoding_and_the_line_ends(write, encoding, end):
    path = write("heron.yaml", UNIT.replace("\n", end).encode(encoding))
    work = changed(open_unit(path, Library()), name="Zoë: No", gear=["Flight Pack"], stats=None, paint="Rust")
    save_unit(work, Library(), draft=False)
    text, sheet = path.read_bytes().decode(encoding), load_sheet(path, Library())
    assert comments(text) == comments(UNIT) and text.count("\n") == text.count(end)
    assert (sheet.name, sheet.about, sheet.paint, sheet.points_spent) == ("Zoë: No", "It is #1", "Rust", 30)


@pytest.mark.parametrize("seed", range(40))
def test_any_edits_to_a_hand_written_map_are_saved_with_every_comment(write, seed):
    chance = Random(seed)
    text = MAP if seed % 4 else shipped("maps", "old-town.yaml").read_text("utf-8")
    work = open_map(path := write("ford.yaml", text))
    for _ in range(2):
        plan = Plan(work.leaves[0].keys)
        for _ in range(chance.randint(1, 4)):
            things = [Thing(part, number) for part in PARTS for number in range(len(plan.keys.get(part, ())))]
            thing, door = (
                chance.choice(things or [None]),
                {"kind": "door", "line": [[23, 9], [chance.randint(24, 27), 9]]},
            )
            edits = [plan.with_door(door), plan.with_head(darkness=chance.randint(0, 2))]
            if thing:
                keys = plan.at(thing)
                edits += [
                    plan.with_changed(thing, each) for each in (None, None, moved(keys, (1, 0.5)), turned(keys, 15))
                ]
            plan = Plan(chance.choice(edits))
        work.become((Leaf(plan.keys, work.leaves[0].slot),))
        assert save_map(work, Library()) == path
        assert open_map(path).leaves[0].keys == plan.tidied() and comments(path.read_text("utf-8")) == comments(text)


def test_a_save_that_fails_leaves_the_file_and_the_work_as_they_were(write, monkeypatch):
    work = changed(open_map(path := write("maps/ford.yaml", MAP)), darkness=2)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(atomic.os, "fsync", full)
    with pytest.raises(Complaint, match="No space"):
        save_map(work, Library())
    assert path.read_text("utf-8") == MAP and list(path.parent.iterdir()) == [path] and unsaved_work()[0].name == "Ford"


def test_a_save_goes_through_a_link_and_keeps_permissions(write, tmp_path):
    (real := write("cloud/ford.yaml", MAP)).chmod(0o640)
    (link := tmp_path / "link.yaml").symlink_to(real)
    save_map(changed(open_map(link), darkness=2), Library())
    assert link.is_symlink() and load_map(real).darkness == 2 and real.stat().st_mode & 0o777 == 0o640


def test_a_picture_is_not_saved_through_a_link_out_of_the_folder(write, tmp_path):
    work, outside = open_map(write("friend/ford.yaml", MAP)), write("private/diary.txt", "").parent
    (tmp_path / "friend/pictures").symlink_to(outside)
    with pytest.raises(Complaint, match="outside"):
        save_map(changed(work, picture=kept(quartered())), Library())
    assert len(list(outside.iterdir())) == 1


def test_every_shipped_unit_and_map_saves_as_a_copy_that_is_the_same_but_for_its_name(home):
    library = Library()
    before = {path: path.read_bytes() for path in library.paths(*UNITS, "map")}
    for path in before:
        if library.kind_of(path) == "map":
            copy = save_map(open_map(path), library)
            assert (load_map(copy).terrain, load_map(copy).zones) == (load_map(path).terrain, load_map(path).zones)
        else:
            copy = save_unit(open_unit(path, library), library, draft=False)
            new, old = (load_sheet(each, library) for each in (copy, path))
            figures = "profile" if new.kind == "persona" else "stats"
            assert getattr(new, figures) == getattr(old, figures)
            assert (new.points_spent, new.budget) == (old.points_spent, old.budget)
            assert getattr(new, "pilot", None) == getattr(old, "pilot", None)
        assert copy.is_relative_to(home) and library.name_of(copy) != library.name_of(path)
    assert before == {path: path.read_bytes() for path in before}


def test_a_changed_shipped_pilot_is_copied_and_the_original_pair_keeps_its_own():
    library = Library()
    work = changed(open_unit(shipped_unit("warden"), library), 1, stats={"handling": 20})
    copy = load_sheet(save_unit(work, library, draft=False), library)
    assert (copy.name, copy.pilot.name, copy.pilot.stats["handling"]) == ("Warden 2", "Ines 2", 20)
    assert load_sheet(shipped_unit("warden"), library).pilot.name == "Ines"


def test_a_renamed_pilot_is_still_found_by_each_jern_that_names_it(write):
    library = Library()
    first = save_unit(work := new_unit(game_named("jern").blanks), library, draft=False)
    second = write("home/units/second.yaml", "name: Second\nkind: jern\npilot: new-pilot")
    save_unit(changed(work, 1, name="Mara"), library, draft=False)
    assert [load_sheet(path, library).pilot.name for path in (first, second)] == ["Mara", "Mara"]


def test_a_copy_has_its_own_pilot_and_a_draft_leaves_a_finished_one_finished():
    library = Library()
    first = save_unit(work := new_unit(game_named("jern").blanks), library, draft=False)
    save_unit(changed(open_unit(first, library, copying=True), 1, stats={"power": 15}), library, draft=False)
    copy = open_unit(save_unit(open_unit(first, library, copying=True), library, draft=False), library)
    assert load_sheet(first, library).pilot.stats["power"] == 10 and copy.files()[1].path != work.files()[1].path
    save_unit(changed(work, stats={"power": 55}), library, draft=True)
    assert [library.is_draft(each.path) for each in work.files()] == [True, False]


def test_untouched_lines_are_left_as_they_were_typed(write):
    text = "---\nname:   Ford\nkind: map\nsize: [ 36,36 ]\nground: sand\n"
    text += "terrain:\n    -   { kind: road,  rect: [1,1,4,4] }\n...\n"
    save_map(changed(open_map(path := write("ford.yaml", text)), ground="ice"), Library())
    assert path.read_text("utf-8") == text.replace("sand", "ice")


def test_a_file_changed_elsewhere_is_not_written_over(write):
    work = changed(open_map(path := write("ford.yaml", MAP)), darkness=2)
    path.write_text(theirs := MAP + "about: Theirs\n")
    assert "neither is lost" in work.catch_up(open_map)
    copy = save_map(work, Library())
    assert path.read_text("utf-8") == theirs and load_map(copy).darkness == 2
    assert copy == path.with_name("ford-2.yaml") and comments(copy.read_text("utf-8")) == comments(MAP)
    assert "this is a copy" in work.told()[0]


def test_unsaved_work_comes_back_with_its_picture_and_goes_when_it_is_saved(write, monkeypatch):
    write("mine/table.png", encoded(quartered()))
    work = changed(open_map(path := write("mine/ford.yaml", MAP + "picture: table.png\n")), darkness=2)
    monkeypatch.setattr("engine.battle.album._pictures", {})
    (found,) = unsaved_work()
    back = recovered(found.spare)
    assert back.leaves == work.leaves and save_map(back, Library()) == path and not unsaved_work()
    assert "picture: table.png" in path.read_text("utf-8") and not found.spare.exists()


def test_a_map_whose_picture_has_gone_opens_and_is_mended_by_a_save(write):
    work = open_map(path := write("ford.yaml", MAP + "picture: gone.png\n"))
    assert "gone.png" in work.notice and load_map(save_map(work, Library())).picture == "" and path.exists()


def test_a_force_follows_changes_to_its_units():
    library = Library()
    unit = save_unit(work := new_unit(game_named("jern").blanks), library, draft=False)
    force = save_force(Force((load_pair(unit, library), load_pair(shipped_unit("warden"), library)), "Mine"), library)
    save_unit(changed(work, name="Heron", stats={"armor": 15}), library, draft=False)
    assert [(pair.sheet.name, pair.sheet.health) for pair in load_force(force, library).pairs] == [
        ("Heron", 25),
        ("Warden", 28),
    ]


@pytest.mark.parametrize("path", sorted(shipped("maps", "scenarios").iterdir()), ids=lambda path: path.stem)
def test_a_saved_scenario_sets_up_the_same_battle(path):
    library = Library()
    lineup = load_lineup(path, library)
    old, new = (
        each.staged(library) for each in (lineup, load_lineup(save_scenario(lineup, "Mine", library, None), library))
    )
    assert (new.start.units, new.start.table, new.start.sides) == (old.start.units, old.start.table, old.start.sides)
    assert (new.rulebook, new.bots, new.lessons) == (old.rulebook, old.bots, old.lessons)


def test_a_hand_written_scenario_is_replaced_with_its_comments(write):
    text = "# Tuesday\nname: Mine\nkind: scenario\nmap: quarry  # again\nsides:\n"
    text += "  - {name: Blue, zone: South, units: [{unit: Lancer, pilot: Ines}]}  # me\n"
    text += "  - {name: Orange, zone: North, force: Raiders}\n"
    library, path = Library(), write("mine.yaml", text)
    lineup = load_lineup(path, library)
    swapped = lineup.with_seat(0, force=lineup.seats[1].force).with_seat(1, force=lineup.seats[0].force)
    assert save_scenario(swapped, "Mine", library, None, path) == path and comments(
        path.read_text("utf-8")
    ) == comments(text)
    assert [len(seat.force.pairs) for seat in load_lineup(path, library).seats] == [3, 1]
    assert "sheets" not in path.read_text("utf-8")
