"""Story mode, through the window."""

import json
import re
from random import Random

import pygame
import pytest

from engine.battle.commands import Command
from engine.battle.record import read_record
from engine.battle.story import FRAMES
from engine.battle.telling import avatar_of, power_of
from engine.cli.main import main
from engine.files.game import load_sheet
from engine.files.library import Library
from engine.files.places import saved
from engine.play.verify import first_difference
from engine.reports.chronicle import as_text
from tests.story.soak import told_at_random
from tests.story.support import starter, taking

CTRL = pygame.KMOD_CTRL


def power(player, name, frame):
    return power_of(player.state.units[name], frame)


def under_way(open_window, **more):
    tale = starter()
    tale.push(taking(None, "past"))
    return open_window(tale, **more)


def roll(player, faces):
    for face in faces:
        player.type(f"{face}\n")


def test_a_story_of_three_scenes_is_played_over_two_evenings_and_then_replays_and_verifies(
    open_window, monkeypatch, jern
):
    monkeypatch.setattr("engine.ui.story.stories_screen.fresh_seed", lambda: 1)
    player = open_window()
    player.clicks("Story", "Begin", "Go", "Dice", "Hounds Real dice", "Jackals Real dice", "Close")
    player.type("The roof is going.\n")
    player.click("persona Nefret")
    player.type("I break the door.\n")

    # A combined, extended contest, which opens on a tie.
    player.clicks("Contest", "needs 2", "uses 0", "use Martial Arts", "princes 0", "prince Menna", "use none")
    player.clicks("uses 1", "use Blend Socially", *["special 1 +"] * 3)
    assert [round(each.wins, 2) for each in player.screen.desk.outlook().chances] == [0.5, 0.5]
    player.click("Go")
    player.click("New scene")
    assert "pending" in player.app.message
    roll(player, "1132")
    assert [power(player, name, "past") for name in ("Nefret", "Paneb", "Menna")] == [8, 5, 3]

    # Tiaa cuts in, and Paneb fails to stop her.
    player.clicks("New scene", "by Tiaa", "ready 1", "against Paneb", "Go")
    roll(player, "42")
    story = player.state.story
    assert (story.frame, story.holder, list(story.contests), len(story.hand("Tiaa"))) == (
        "present",
        "Tiaa",
        ["past"],
        1,
    )
    player.clicks("Referee", "unit Djedi", *["Present Power −"] * 3, "Amun +", "Power of Set +", "Close")
    player.clicks("Contest", "persona Isfet", "who 0", "pick Isfet", "who 1", "pick Djedi", "Go")
    roll(player, "21")
    assert power(player, "Djedi", "present") == 0
    evening = player.state

    player = open_window()
    player.click("Continue")
    assert player.state == evening
    player.clicks("present Djedi", "by Paneb", "Go", "card Power of Set Djedi", "frame future")
    player.type("a street preacher\n")
    player.clicks("card Amun Djedi", "frame past")
    player.type("Does the door give?\nBack in the smoke.\n")
    player.clicks("Roll on", "Go")
    roll(player, "32")
    djedi = player.state.units["Djedi"]
    assert (djedi.meters, avatar_of(djedi, "future")) == ({"past": 7, "present": 1, "future": 6}, "a street preacher")
    player.click("End")
    player.type("The scroll is saved.\n")
    player.clicks("Export", "Plain text", "Close")
    end, path = player.state, player.screen.battle.journal.path
    text = next(saved("reports").glob("*.txt")).read_text("utf-8")
    deeds = (
        "Nefret: I break the door.",
        "Tiaa takes the scene",
        "Paneb summons Djedi",
        "resumes",
        "Nefret wins the contest",
        "The scroll is saved.",
    )
    assert sorted(deeds, key=text.index) == list(deeds) and end.turn.round == 3

    assert jern("verify", path, "--json")["ok"]
    player.clicks("Menu", "Saved battles", "Watch 0")
    player.wait()
    assert player.screen.shown == end
    player.clicks("Leap back", "Leap back", "Play on from here", "Play on")
    assert player.state.story.holder == "Tiaa" and read_record(path).history.state == end
    assert first_difference(read_record(player.screen.battle.journal.path)) is None


@pytest.mark.parametrize("way_back", [("Back to the story",), ("Title screen", "Continue")])
def test_a_conflict_is_fought_on_the_board_and_its_winner_comes_back(open_window, way_back):
    player = under_way(open_window)
    player.clicks("To the board", "Go", "Story", "Menu", "Story", "continue 0", "On the board", "Go")
    assert player.state.table.name == "Narmer"
    player.clicks("Dice", "Militia greedy", "Hive greedy", "Close")
    while not player.sees("Back to the story"):
        player.key(pygame.K_SPACE)
        player.app.step(1)
    winner = player.state.winner
    player.clicks(*way_back)
    side = {"Militia": "Hounds", "Hive": "Jackals"}[winner]
    assert f"The {side} win The Battle of Narmer" in as_text(player.screen.history) and not player.state.story.fight


def told(player):
    return [line.event.detail for line in player.screen.moment.lines if line.event.kind == "tell"]


def test_words_that_are_not_yet_sent_outlast_escape_and_a_crash(open_window):
    player = under_way(open_window)
    player.click("New scene")
    player.type("A riddle\tIn the desert")
    player.key(pygame.K_ESCAPE)
    player.type("Half a")
    player = open_window()
    player.clicks("Continue", "New scene", "Go")
    assert (player.state.story.conflict, player.screen.moment.lines[-1].event.detail) == ("A riddle", "In the desert")
    player.type(" line\n")
    assert told(player) == ["Half a line"] and not list(saved("drafts").iterdir())


def test_leaving_warns_if_unsent_words_cannot_be_kept(open_window, write):
    write("home/drafts", "in the way")
    player = under_way(open_window)
    player.type("Half a")
    player.click("Menu")
    assert "cannot be kept" in player.app.message
    player.click("Menu")
    assert player.sees("Continue")


def test_ctrl_z_undoes_typing_first_and_then_gives_the_last_passage_back(open_window):
    player = under_way(open_window)
    player.type("A sphynx\nIt speeks")
    player.key(pygame.K_z, CTRL)
    player.type(" speaks\n")
    assert told(player) == ["A sphynx", "It speaks"]
    player.key(pygame.K_z, CTRL)
    assert "Taken back" in player.app.message
    player.type(" Greek\n")
    assert told(player) == ["A sphynx", "It speaks Greek"]


def test_the_referees_undo_keeps_what_was_told_and_gives_a_scenes_words_back(open_window):
    player = under_way(open_window)
    player.clicks("New scene", "by Tiaa", "against Paneb", "conflict")
    player.type("A riddle\nIn the desert\nSand everywhere.\n")
    player.clicks("Referee", "Undo past the last roll", "Close")
    assert player.state.turn.round == 1 and told(player) == ["Sand everywhere."]
    player.clicks("New scene", "Go")
    assert player.state.story.conflict == "A riddle"


def test_a_form_is_as_it_was_left_and_a_scenes_conflict_can_be_mended(open_window):
    player = under_way(open_window)
    player.clicks("Contest", "needs 3", "princes 0", "prince Djedi", "Close", "Dice", "Contest", "Go")
    assert player.state.story.contest.needs == 3 and power(player, "Djedi", "past") == 7
    player.clicks("passage 1", "heading")
    player.key(pygame.K_a, CTRL)
    player.type("Who took it?")
    player.key(pygame.K_ESCAPE)
    player.clicks("passage 1", "Go")
    assert player.state.story.conflict == "Who took it?" and "PAST: WHO TOOK IT?" in as_text(player.screen.history)


def test_a_passage_wraps_takes_a_click_and_can_be_mended_after_a_roll(open_window, monkeypatch):
    player, words = under_way(open_window), "word " * 399 + "last."
    monkeypatch.setattr("pygame.scrap.get_text", lambda: words.replace(" ", "\r\n", 1) + " And more")
    player.key(pygame.K_v, CTRL)
    box = player.screen.drafts.telling
    assert box.text == words and "2,000" in player.app.message
    player.click("Telling")
    place = len(box.before)
    player.key(pygame.K_UP)
    assert 1500 < len(box.before) < place < 2000
    player.type("\n")
    player.clicks("Contest", "Go", "passage 2")
    player.key(pygame.K_a, CTRL)
    player.type("Shorter.\n")
    assert "GM: Shorter." in as_text(player.screen.history) and "word" not in as_text(player.screen.history)


def test_a_mistyped_die_is_typed_again(open_window):
    player = under_way(open_window)
    player.clicks("Dice", "Hounds Real dice", "Close", "Contest", "Go")
    roll(player, "5")
    assert "1 to 4" in player.app.message
    roll(player, "1")
    player.key(pygame.K_z, CTRL)
    assert player.state.question and power(player, "Nefret", "past") == 8


def test_a_persona_is_built_in_the_hangar_and_plays_in_a_story_of_ones_own(open_window):
    player = open_window()
    player.clicks("Hangar", "Jackals & Hounds", "Build")
    player.type("Kiya")
    player.clicks("Past +", "Save")
    assert "draft" in player.app.message
    player.clicks("Future −", "Egypt +", "take Martial Arts", "Martial Arts Level +", "Past Avatar, in Egypt")
    player.type("a bee keeper")
    player.click("Search")
    player.type("companion track\n")
    player.click("Save")
    sheet = load_sheet(Library().find("Kiya", "persona"), Library())
    assert (sheet.power, sheet.points_spent, sheet.avatars["past"].life) == (
        {"past": 7, "present": 6, "future": 5},
        4,
        "a bee keeper",
    )
    player.clicks("Back", "Begin a story", "story blank", "cast kiya", "Begin")
    assert "two Personas" in player.app.message
    player.type("Honey\tBees.")
    player.clicks("cast isfet", "Begin", "Close", "Referee", "Join", "choose menna")
    assert (player.state.title, player.state.briefing, list(player.state.units)) == (
        "Honey",
        "Bees.",
        ["Kiya", "Isfet", "Menna"],
    )


def test_a_story_that_cannot_be_saved_asks_for_another_place(open_window, tmp_path):
    player = under_way(open_window)
    path = player.screen.battle.journal.path
    path.unlink(), path.mkdir()
    player.type("Do not lose this.\n")
    player.type(f"{tmp_path / 'safe'}\n")
    assert "Do not lose this." in as_text(read_record(next((tmp_path / "safe").iterdir())).history)


@pytest.mark.parametrize("seed", range(4))
def test_random_input_breaks_nothing_and_leaves_no_stale_pixel(open_window, seed):
    chance, tale = Random(seed), told_at_random(seed, 30 * seed)
    player = open_window(tale, size=chance.choice(((1280, 720), (1500, 1000))))
    away = ("Menu", "End", "Saved", "Start the battle", "To the board", "Play on from here")
    for count in range(350):
        spots = [spot.name for spot in player.app.gui.spots if spot.rect and not spot.topic and spot.name not in away]
        if (luck := chance.random()) < 0.7:
            player.click("Go" if "Go" in spots and luck < 0.12 else chance.choice(spots))
        elif luck < 0.8:
            player.point(chance.choice(spots))
            player.wheel(chance.uniform(-5, 5))
        elif luck < 0.9:
            player.type(chance.choice(("1\n", "4\n", "and so", "\t", "then\n")))
        else:
            key = chance.choice("zy1234rgd")
            player.key(*chance.choice(((ord(key), CTRL), (pygame.K_ESCAPE, 0), (pygame.K_UP, 0))))
        player.app.step(chance.random())
        if count % 10 == 0:
            player.assert_fresh()
    assert first_difference(read_record(tale.journal.path)) is None


def mangled(text, chance):
    found = chance.choice(list(re.finditer(r'"[^"]*"|-?\d+(\.\d+)?|null|true', text)))
    swap = chance.choice(
        ('"Paneb"', '"Nobody"', '""', "null", "0", "-1", "7", "900", "[]", "{}", *map(json.dumps, FRAMES))
    )
    return text[: found.start()] + swap + text[found.end() :]


def test_a_mangled_story_is_refused_in_words_or_opens_and_plays_on(open_window, jern, tmp_path):
    text = told_at_random(3, 25, tmp_path / "whole.battle").journal.path.read_text("utf-8")
    player, opened = open_window(), 0
    for seed in range(150):
        (path := tmp_path / f"{seed}.battle").write_text(mangled(text, Random(seed)), "utf-8")
        assert {main([command, str(path)]) for command in ("verify", "log", "chronicle")} <= {0, 1}
        for way in (player.app.take_file, player.app.resume):
            player.app.title()
            player.app.attempt(lambda: way(path))  # noqa: B023
            player.app.step(0)
            for name in ("Leap", "Contest", "New scene", "Hieroglyph", "Summon", "Referee"):
                if player.sees(name):
                    player.click(name)
                    opened += name == "Referee"
    assert 20 < opened < 150


def test_each_branch_keeps_its_own_unsent_words_with_their_voice(open_window):
    player = under_way(open_window)
    path = player.screen.battle.journal.path
    player.click("persona Menna")
    player.type("Mine")
    player.click("passage 1")
    player.type(" And cold.")
    player.clicks("timeline", "Play on from here", "Play on")
    player.type("Theirs\n")
    assert told(player) == ["Theirs"]
    player.app.resume(path)
    player.type("\n")
    player.clicks("passage 1", "Go")
    assert "A dark room. And cold.\n\nMenna: Mine" in as_text(player.screen.history)


def test_clicks_on_one_power_are_one_ruling_that_a_click_too_many_leaves_standing(open_window):
    player = under_way(open_window)
    player.clicks("Referee", "unit Menna", *["Past Power −"] * 2)
    assert (power(player, "Menna", "past"), len(player.screen.history.steps)) == (2, 2)
    player.screen.give(Command("rule meter", "Menna", "future", number=999))
    player.click("Future Power +")
    assert power(player, "Menna", "future") == 999 and "0 to 999" in player.app.message
