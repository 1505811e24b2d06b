import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event, apply
from engine.battle.journal import Journal
from engine.battle.record import RecordError, Unsaved, read_record
from engine.battle.state import Unit
from engine.battle.throws import DiceRequest, seeded_faces
from engine.board.values import replace
from engine.files.places import shipped
from engine.play.battle import Battle
from engine.play.verify import first_difference
from tests.support import bot_battle, scenario


@pytest.fixture(scope="module")
def finished():
    battle = bot_battle(3, name="duel")
    battle.play_out()
    return battle


def deployed_duel(path=None):
    battle = Battle.new(scenario("duel"), 5, {})
    battle.autosave(path)
    battle.push(Command("deploy", "Lancer", point=(24, 44)))
    battle.push(Command("deploy", "Reaver", point=(24, 4)))
    return battle


def test_seeded_dice_are_fair_and_fixed():
    faces = seeded_faces(1, 0, DiceRequest("", "", 6000))
    assert all(900 < count < 1100 for count in Counter(faces).values()) and {*faces} == {1, 2, 3, 4, 5, 6}
    assert seeded_faces(1, 10, DiceRequest("", "", 3)) == faces[10:13]


@pytest.mark.parametrize("bots", [("greedy", "greedy"), ("random", "random")])
def test_the_record_on_disk_replays_to_the_live_state_after_every_command(bots):
    battle = bot_battle(2, bots)
    path = battle.autosave()
    while not battle.state.outcome:
        battle.push_bot()
        assert read_record(path).history.state == battle.state


def test_undo_and_redo_are_recorded_and_stop_at_the_last_roll():
    battle = deployed_duel()
    both = battle.state
    battle.undo()
    assert not battle.state.units["Reaver"].standing
    battle = Battle.resume(battle.journal.path)
    battle.redo()
    assert battle.state == both == read_record(battle.journal.path).history.state
    battle.push(Command("initiative"))
    with pytest.raises(Refusal, match="last roll"):
        battle.undo()


def test_a_new_command_ends_redo():
    battle = deployed_duel()
    battle.undo()
    battle.push(Command("deploy", "Reaver", point=(20, 4)))
    with pytest.raises(Refusal, match="Nothing to redo"):
        battle.redo()


def test_undo_takes_back_a_bots_reply_too():
    battle = Battle.new(scenario(), 1, {"Orange": "greedy"})
    battle.push(Command("deploy", "Lancer", point=(24, 44)))
    battle.play_out()
    battle.undo()
    assert battle.history.steps == []
    battle.redo()
    assert len(battle.history.steps) == 2


def test_reloading_does_not_change_the_dice_to_come(finished):
    path = bot_battle(3, name="duel").autosave()
    while not (battle := Battle.resume(path)).state.outcome:
        battle.push_bot()
    assert path.read_bytes() == finished.record()


def test_a_record_torn_anywhere_loses_only_the_line_in_flight(finished, write):
    whole = finished.record()
    opening = len(b"".join(whole.splitlines(keepends=True)[:2]))
    ends = [at for at in range(opening, len(whole)) if whole[at] == ord("\n")]
    for cut in [*Random(1).sample(range(opening, len(whole)), 12), *ends[:3]]:
        path = write("torn.battle", whole[:cut])
        battle = Battle.resume(path)
        assert len(battle.history.steps) == sum(end <= cut for end in ends)
        battle.play_out()
        assert path.read_bytes() == whole


def test_a_command_that_cannot_be_saved_does_not_happen(monkeypatch):
    battle = deployed_duel()
    state, saved = battle.state, battle.journal.path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(RecordError, match="No space left"):
            battle.push(Command("initiative"))
    assert (battle.state, battle.journal.path.read_bytes()) == (state, saved)
    battle.push(Command("initiative"))
    assert first_difference(read_record(battle.journal.path)) is None


def test_nothing_overwrites_an_earlier_battle(tmp_path):
    assert len({deployed_duel().journal.path for _ in range(3)}) == 3
    before = deployed_duel(tmp_path / "a.battle").journal.path.read_bytes()
    with pytest.raises(RecordError, match="nothing overwrites"):
        deployed_duel(tmp_path / "a.battle")
    assert (tmp_path / "a.battle").read_bytes() == before


def test_a_second_window_is_refused_rather_than_mixing_two_battles():
    first = deployed_duel()
    second = Battle.resume(first.journal.path)
    first.push(Command("initiative"))
    with pytest.raises(RecordError, match="another window"):
        second.undo()
    assert read_record(first.journal.path).history.state == first.state


def test_damage_in_the_middle_is_named_and_the_original_left_alone(finished, write):
    lines = finished.record().splitlines(keepends=True)
    damaged = b"".join([*lines[:6], b"{oops\n", *lines[7:]])
    path = write("damaged.battle", damaged)
    battle = Battle.resume(path)
    assert "Line 7 is damaged" in battle.notice
    battle.play_out()
    assert (path.read_bytes(), battle.journal.path.read_bytes()) == (damaged, finished.record())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Jern Table"),
        (b"[" * 100_000, "not a Jern Table"),
        (b'{"format": "jern-table-battle", "version": 9}\n', "newer Jern Table"),
        (b'{"format": "jern-table-battle", "version": 1}\n{"seed"', "set-up is damaged"),
    ],
    ids=["empty", "nested", "newer", "torn set-up"],
)
def test_what_is_not_a_record_says_so(write, content, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(write("x.battle", content))


def test_a_record_needs_no_unit_map_or_rules_file(finished, write, tmp_path):
    path = write("kept.battle", finished.record())
    bare = tmp_path / "bare"
    shutil.copytree(shipped("engine"), bare / "engine")
    script = "import sys; from engine.cli.main import main; sys.exit(main(sys.argv[1:]))"

    def jern(*arguments):
        return subprocess.run([sys.executable, "-c", script, *arguments], cwd=bare, capture_output=True)

    assert json.loads(jern("list", "--json").stdout)["units"] == []
    assert json.loads(jern("log", path, "--json").stdout)["winner"] == finished.state.outcome.winner
    assert jern("verify", path).returncode == 0


def test_a_record_in_format_1_opens_whole():
    record = read_record(Path(__file__).parent.parent / "fixtures" / "format-1.battle")
    assert (len(record.history.steps), record.history.state.outcome.winner) == (136, "Blue")
    assert not record.damaged_at and not record.torn


def test_two_processes_writing_at_once_leave_one_whole_battle():
    path = deployed_duel().journal.path
    script = (
        "import sys, pathlib; from engine.play.battle import Battle\n"
        "from engine.battle.commands import Command; from engine.battle.record import Unsaved\n"
        "for number in range(150):\n"
        "    try:\n"
        "        battle = Battle.resume(pathlib.Path(sys.argv[1]))\n"
        "        battle.push(Command('rule score', 'Blue', number=battle.state.scores.get('Blue', 0) + 1))\n"
        "        if battle.journal.path.samefile(sys.argv[1]): print()\n"
        "    except Unsaved: pass"
    )
    children = [
        subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE, cwd=shipped()) for _ in "ab"
    ]
    confirmed = sum(len(child.communicate()[0].splitlines()) for child in children)
    record = read_record(path)
    assert record.history.state.scores["Blue"] == confirmed > 0 and first_difference(record) is None


def test_each_field_of_a_change_replaces_that_field_and_no_other():
    state = scenario("duel").start
    unit = replace(state.units["Lancer"], **{name: (name,) for name in Unit.__struct_fields__[1:] if name != "meters"})
    for name in Change.__struct_fields__[1:]:
        after = apply(state.supposing(unit), Event("", units={unit.id: Change(**{name: "new"})}))
        assert after.units[unit.id] == replace(unit, **{name: "new"})


@pytest.mark.parametrize("copies", [0, 2])
def test_a_line_that_is_lost_or_doubled_is_damage(finished, write, copies):
    lines = finished.record().splitlines(keepends=True)
    record = read_record(write("odd.battle", b"".join([*lines[:9], *[lines[9]] * copies, *lines[10:]])))
    assert record.damaged_at == 10 + copies // 2


@pytest.mark.parametrize("inside", ["", "battles"])
def test_a_folder_that_links_to_an_unplugged_drive_is_named_as_missing(tmp_path, inside):
    (tmp_path / "link").symlink_to(tmp_path / "unplugged")
    with pytest.raises(Unsaved, match=r"a\.battle: No such file"):
        Journal.create(tmp_path / "link" / inside / "a.battle", b"")
