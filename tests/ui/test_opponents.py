import time

import pygame
import pytest

from engine.battle.record import HUMAN
from engine.bots.choices import settled
from engine.play.battle import Battle
from engine.ui.battle_screen import BattleScreen
from engine.ui.hangar.trial_screen import TrialScreen
from engine.ui.result_screen import ResultScreen
from tests.support import bot_battle, scenario


def to_the_end(player):
    while isinstance(player.screen, BattleScreen):
        player.key(pygame.K_SPACE)
        player.app.step(0.5)


@pytest.mark.parametrize("name", ["duel", "rooftops"])
def test_a_whole_battle_by_hints_is_the_one_that_the_tactician_plays(open_window, name):
    player = open_window(battle := Battle.new(scenario(name), 3, {}))
    while isinstance(player.screen, BattleScreen):
        before = len(battle.history.steps)
        player.click("Hint")
        player.wait()
        assert player.screen.desk.why and len(battle.history.steps) == before
        player.click("Do it")
        player.wait()
    alone = bot_battle(3, ("tactician", "tactician"), name)
    alone.play_out()
    assert battle.history.steps == alone.history.steps


def test_a_hint_can_be_put_away_and_is_not_for_a_bots_turn(open_window):
    player = open_window(battle := Battle.new(scenario("duel"), 3, {"Orange": "tactician"}))
    player.key(pygame.K_i)
    player.wait()
    assert player.screen.panels.previewed.ghosts[0].path[-1] == settled(battle.ponder("tactician")).command.point
    assert player.screen.desk.rings() == []
    player.key(pygame.K_ESCAPE)
    assert player.screen.desk is None and not battle.history.steps
    player.click((24, 44))
    player.key(pygame.K_i)
    assert player.screen.desk is None and "when you have a choice" in player.app.message


def test_the_window_answers_while_a_bot_thinks_and_the_pauses_change_nothing(open_window, monkeypatch):
    with monkeypatch.context() as slowed:
        slowed.setattr("engine.ui.pondering.Pondering.until", lambda pondering, frame: 0)
        player = open_window(battle := bot_battle(4, ("tactician", "tactician"), "duel"))
        player.key(pygame.K_v)
        assert player.screen.surveys == {"Sight"} and not battle.history.steps
    to_the_end(player)
    alone = bot_battle(4, ("tactician", "tactician"), "duel")
    alone.play_out()
    assert battle.history.steps == alone.history.steps


def test_a_side_is_handed_to_the_tactician_in_mid_activation_and_taken_back(open_window):
    battle = bot_battle(2, name="duel")
    while not (battle.state.active and battle.state.turn.side == "Blue"):
        battle.push_bot()
    battle.seating = type(battle.seating)({"Blue": HUMAN, "Orange": HUMAN})
    player = open_window(battle)
    player.clicks("Dice", "Blue tactician", "Close")
    before = len(battle.history.steps)
    player.wait()
    assert len(battle.history.steps) > before and player.state.turn.side == "Orange"
    player.clicks("Dice", "Blue human", "Orange tactician", "Close")
    player.wait()
    assert not player.screen.bots_turn and battle.players == {"Blue": HUMAN, "Orange": "tactician"}
    player.clicks("Dice", "Blue tactician", "Close")
    to_the_end(player)
    assert isinstance(player.screen, ResultScreen)


def test_a_rematch_has_a_seat_for_whoever_left_the_bots_to_finish(open_window):
    player = open_window(Battle.new(scenario("duel"), 3, {"Orange": "greedy"}))
    player.clicks("Dice", "Blue greedy", "Close")
    to_the_end(player)
    player.click("Rematch")
    assert player.screen.battle.players == {"Blue": HUMAN, "Orange": "greedy"}


@pytest.fixture
def hangar(open_window, monkeypatch):
    monkeypatch.setattr("engine.play.trial.BATTLES", 1)
    monkeypatch.setattr("engine.play.trial.BOT", "greedy")
    player = open_window()
    player.click("Hangar")
    yield player
    for trial in player.app.trials:
        trial.stop()


def until(player, done):
    while not done():
        player.app.step(0)
        time.sleep(0.005)


def test_a_build_is_tested_in_the_background_while_it_is_changed(hangar):
    hangar.clicks("Change a copy", "Test")
    first = hangar.screen.trial
    assert isinstance(hangar.screen, TrialScreen) and first.running
    hangar.click("Back")
    until(hangar, lambda: not first.running)
    assert first.rate.battles == first.total == 20 and f"won {first.rate}" in hangar.app.message
    assert first.standings.foes == ["Vesper", "Wisp"] and first.tally.of_unit("Anvil")["damage"] > 0
    hangar.click("Test")
    assert hangar.screen.trial is first and not first.running
    hangar.click("More battles")
    until(hangar, lambda: first.rate.battles > 20)
    hangar.clicks("Stop", "Back", "Armor −", "Test")
    assert hangar.screen.trial.sheet.stats["armor"] == 15 and hangar.screen.trial.before == first.rate
    assert "Anvil (shipped)" in hangar.screen.trial.standings.foes
    hangar.clicks("Back", "Armor +", "Test")
    assert hangar.screen.trial is first


def test_a_build_that_breaks_a_rule_is_not_tested(hangar):
    hangar.clicks("Change a copy", "Armor +", "Test")
    assert not hangar.app.trials and "Mend this before testing it" in hangar.app.message


def test_another_test_stops_the_first_says_so_and_keeps_its_results(hangar):
    hangar.click("Test")
    first = hangar.screen.trial
    until(hangar, lambda: first.rate.battles)
    hangar.click("Back")
    hangar.type("warden")
    hangar.click("Test")
    assert "test of Anvil is stopped" in hangar.app.message and not first.running and hangar.screen.trial.running
    assert hangar.app.trials[0] is first and first.rate.battles


def test_a_unit_with_no_match_in_points_meets_the_nearest_and_says_so(hangar):
    hangar.type("daybreak")
    hangar.click("Test")
    assert (
        hangar.screen.trial.standings.foes == ["Halcyon"] and "points differ" in hangar.screen.trial.league.unevenness()
    )
