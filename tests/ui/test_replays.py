"""The library, the replay viewer, branching, the report, and a battle whose file fails."""

from contextlib import contextmanager
from random import Random

import pygame
import pytest

from engine.battle.commands import Command
from engine.battle.record import read_record
from engine.files import shelf
from engine.files.saves import saved_battles
from engine.play.battle import Battle
from engine.play.verify import first_difference
from engine.ui.chronicle import Chronicle
from tests.table.support import acting, play_on, refereed, started


@pytest.fixture(scope="module")
def finished():
    return play_on(started("duel", 3), Random(1))


@pytest.fixture
def watching(open_window, finished, write):
    player = open_window()
    player.send(pygame.DROPFILE, file=str(write("from a friend.battle", finished.record())))
    player.click("Pause")
    return player


def test_the_library_renames_deletes_and_restores(open_window, finished, write, home):
    write("home/battles/2027-01-01-120000-duel.battle", finished.record())
    write("home/battles/Taken.battle", "not one")
    player = open_window()
    player.clicks("Saved battles", f"Rename {[path.stem for path in saved_battles()].index('2027-01-01-120000-duel')}")
    player.type("Taken\n")
    assert "already" in player.app.message
    player.key(pygame.K_a, pygame.KMOD_CTRL)
    player.type("../Our Night: 1\n")
    path = home / "battles" / "Our Night 1.battle"
    assert path.read_bytes() == finished.record()
    for way_back in (
        lambda: player.key(pygame.K_z, pygame.KMOD_CTRL),
        lambda: player.clicks("Deleted", "Restore 0", "Battles"),
    ):
        player.click(f"Delete {saved_battles().index(path)}")
        assert path not in saved_battles()
        way_back()
        assert path.read_bytes() == finished.record()
    player.clicks("Delete 0", "Deleted", "Delete for good 0")
    assert saved_battles(deleted=True)
    player.click("Yes, for good 0")
    assert len(list(path.parent.iterdir())) == 1


def test_a_battle_kept_elsewhere_is_restored_to_where_it_was(tmp_path):
    path = acting("duel").autosave(tmp_path / "there.battle")
    shelf.delete(path)
    assert saved_battles() == [] and shelf.restore(*saved_battles(deleted=True)) == path and saved_battles() == [path]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"name: x", "not a Jern Table"),
        (b'{"format":"jern-table-battle","version":7}\n', "dropped.battle:1: saved by a newer"),
    ],
)
def test_a_dropped_file_that_cannot_be_watched_says_why_and_is_untouched(open_window, write, content, words):
    player, path = open_window(), write("dropped.battle", content)
    player.send(pygame.DROPFILE, file=str(path))
    assert words in player.app.message and path.read_bytes() == content


def test_a_damaged_record_is_watched_up_to_the_damage(open_window, finished, write):
    lines = finished.record().splitlines(keepends=True)
    player = open_window()
    player.send(pygame.DROPFILE, file=str(write("hurt.battle", b"".join([*lines[:12], b"{\n", *lines[13:]]))))
    assert "Line 13 is damaged" in player.app.message and len(player.screen.history.steps) == 10


def test_a_log_line_jumps_to_its_moment_back_or_ahead(watching):
    replay = watching.screen
    watching.key(pygame.K_END)
    lines = replay.chronicle(None).lines
    watching.click(f"log {len(lines) - 6}")
    assert replay.at == lines[-6][0] and replay.stage.state == replay.history.states[replay.at]
    watching.wheel(30)
    watching.click(f"log {len(lines) - 1}")
    assert replay.stage.state.outcome


def test_the_timeline_marks_rounds_kills_criticals_and_rulings():
    battles = (refereed("crossroads", seed) for seed in range(30))
    battle = next(
        each for each in battles if any(roll.critical for event in each.history.events() for roll in event.rolls)
    )
    chronicle, events = Chronicle(battle.history, None), list(battle.history.events())
    chronicle.catch_up()
    found = {kind: [event for _, event in entries] for kind, entries in chronicle.landmarks.items()}
    assert {event.title for event in found["round"]} == {f"Round {n + 1}" for n in range(battle.state.turn.round)}
    assert all(event in found["kill"] for event in events if event.kind == "wreck") and found["kill"]
    assert found["critical"] == [event for event in events if event.rolls and event.rolls[0].critical] != []
    assert len(found["ruling"]) == sum(event.kind == "ruling" for event in events)


def test_any_speed_plays_the_same_battle_in_that_much_less_time(watching):
    replay, taken = watching.screen, []
    for key in (pygame.K_UP, pygame.K_UP):
        for _ in range(3):
            watching.key(key)
        watching.key(pygame.K_HOME)
        watching.click("Play")
        frames = 0
        while replay.moving:
            watching.app.step(0.02)
            frames += 1
        taken.append(frames * replay.speed)
        assert replay.stage.state == replay.history.state
    assert replay.speed == 64 and taken[1] == pytest.approx(taken[0], abs=2 * 64)


def test_playing_on_from_any_moment_keeps_the_original_whole(watching, finished, tmp_path):
    watching.click("timeline")
    at = watching.screen.at
    watching.clicks("Play on from here", "Blue greedy", "Orange greedy", "Branch")
    branch = watching.screen.battle
    assert (
        branch.history.steps[:at] == finished.history.steps[:at]
        and branch.history.states[at + 1] == finished.history.states[at]
    )
    assert branch.journal.path.name.startswith("from a friend, from round")
    branch.play_out()
    record = read_record(branch.journal.path)
    assert (
        record.history.state.outcome and first_difference(record) is None and record.seating.players["Blue"] == "greedy"
    )
    assert (tmp_path / "from a friend.battle").read_bytes() == finished.record()


def test_a_branch_can_start_in_the_middle_of_a_question_and_has_new_dice(finished):
    at = next(n for n, state in enumerate(finished.history.states) if state.question)
    rolls = set()
    for _ in range(8):
        branch = Battle.branch(finished.so_far(), at, finished.seating)
        rolls.add(branch.push(Command("answer", item=branch.state.question.choices[0].name)).dice)
        assert first_difference(branch.so_far()) is None
    assert len(rolls) > 1


def test_the_report_and_a_gif_are_saved_from_the_window(watching, home):
    watching.clicks("Report", "Save page", "Back", "Leap", "Share", "This round")
    assert watching.sees("Stop")
    watching.wait()
    assert sorted(path.name for path in (home / "reports").iterdir()) == [
        "from a friend round 1.gif",
        "from a friend.html",
    ]
    watching.clicks("The whole battle", "Stop")
    assert len(list((home / "reports").iterdir())) == 2


@contextmanager
def disk_full_at(size):
    """The system's own limit, so that a write stops part-way as it does on a full disk."""
    resource = pytest.importorskip("resource")
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))


def test_a_full_disk_is_reported_at_once_and_the_battle_goes_on_elsewhere(open_window, tmp_path):
    player = open_window(battle := acting())
    first, before = battle.journal.path, battle.state
    saved = first.read_bytes()
    with disk_full_at(len(saved) + 20):
        player.click("proceed")
    assert "Could not save" in str(player.screen.keeper.failed) and (battle.state, first.read_bytes()) == (
        before,
        saved,
    )
    player.type(f"{tmp_path / 'stick'}\n")
    assert battle.journal.path.parent == tmp_path / "stick" and battle.state != before
    assert read_record(battle.journal.path).history.state == battle.state and saved_battles()[0] == battle.journal.path


def test_with_nowhere_to_save_it_can_still_be_played_and_warns_before_it_is_lost(open_window, write):
    write("home", "a file where the folder should be")
    player = open_window()
    player.clicks("New battle", "Start")
    assert "Could not save" in str(player.screen.keeper.failed)
    player.clicks("Play on without saving", (24, 44))
    player.send(pygame.QUIT)
    assert player.app.running and "not saved" in player.app.message
    player.clicks("Saved", "Temporary", "Save there")
    assert len(read_record(player.screen.battle.journal.path).history.steps) == 1


def test_a_window_that_falls_behind_another_goes_on_in_a_copy(open_window):
    player = open_window(battle := acting())
    other = Battle.resume(battle.journal.path)
    other.push(Command("aim"))
    player.click("proceed")
    assert "another window" in str(player.screen.keeper.failed)
    player.clicks("Saved battles", "Save there")
    assert [read_record(each.journal.path).history.steps[-1].command.name for each in (other, battle)] == ["aim", "end"]


def test_a_battle_whose_file_is_gone_is_not_called_saved_and_every_way_out_warns(open_window):
    player = open_window(battle := acting())
    battle.journal.path.unlink()
    player.clicks("proceed", "Close", "Menu")
    assert player.screen.battle is battle and "not saved" in player.app.message
    player.clicks("proceed", "Play on without saving", "timeline", "Play on from here", "Branch")
    assert player.app.screens[0].battle is battle and "not saved" in player.app.message


def test_trying_again_writes_a_file_that_is_gone_afresh(open_window):
    player = open_window(battle := acting())
    (path := battle.journal.path).unlink()
    player.clicks("proceed", "Try the old place again")
    assert player.screen.keeper.is_saved and read_record(path).history.state == battle.state and not battle.state.active
