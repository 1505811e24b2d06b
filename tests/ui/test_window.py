from random import Random

import pygame
import pytest

from engine.battle.commands import Command
from engine.battle.record import read_record
from engine.bots import greedy, random_bot
from engine.files.saves import saved_battles
from engine.play.battle import Battle
from engine.ui.battle_screen import BattleScreen
from engine.ui.display import ui_scale
from engine.ui.options import Options
from engine.ui.result_screen import ResultScreen
from tests.support import Duel, bot_battle, jern, scenario
from tests.table.support import GAMES, acting


def under_way(bots=()):
    """Blue is about to pick a unit, with a clear road between Warden and Howitzer."""
    battle = Battle.new(scenario(), 1, dict(bots))
    places = {
        "Warden": (24, 43),
        "Howitzer": (24, 5),
        "Lancer": (10, 44),
        "Reaver": (14, 4),
        "Bulwark": (35, 44),
        "Harrier": (35, 4),
    }
    for name, at in places.items():
        battle.push(Command("deploy", name, point=at))
    battle.push(Command("initiative"))
    battle.push(Command("start", "Blue"))
    battle.autosave()
    return battle


def activate(player, name="Warden"):
    player.click(player.state.units[name].at)
    player.wait()


@pytest.mark.parametrize(
    ("size", "scale", "bot"), [((1280, 720), 1, greedy), ((2560, 1440), 2, random_bot)], ids=["100%", "200%"]
)
def test_a_whole_battle_and_its_replay_by_pointer_alone(open_window, size, scale, bot):
    player = open_window(size=size, scale=scale)
    assert player.app.gui.scale == scale
    for button in ("New battle", "scenario duel", "Start"):
        player.click(button)
    battle = player.screen.battle
    player.fight(bot.decide, Random(2))
    assert isinstance(player.screen, ResultScreen)

    for button in ("Title screen", "Saved battles", "Watch 0"):
        player.click(button)
    player.click("Speed", (40, 0))
    player.wait()
    assert player.screen.stage.state == battle.state


def test_at_200_percent_everything_is_where_it_was_and_twice_the_size(open_window):
    small, large = open_window(under_way(), scale=1), open_window(under_way(), (2560, 1440), 2)
    # The log's lines wrap where the font's hinting has them.
    spots = [
        [(spot.name, spot.rect) for spot in each.app.gui.spots if not spot.topic and not spot.name.startswith("log ")]
        for each in (small, large)
    ]
    assert spots[0] == spots[1]
    halved = pygame.transform.smoothscale(large.app.window.get_surface(), (1280, 720))
    alike = pygame.mask.from_threshold(halved, (0, 0, 0), (40, 40, 40, 255), small.app.window.get_surface())
    assert alike.count() > 0.96 * 1280 * 720


def test_the_scale_follows_the_window_and_the_display():
    assert ui_scale((1280, 720), 1, None) == 1
    assert ui_scale((1920, 1080), 1, None) == 1.2
    assert ui_scale((2880, 1620), 2, None) == 2
    assert ui_scale((1920, 1080), 1, 2) == 1.5


def test_clicks_land_true_on_a_dense_display(open_window, monkeypatch):
    player = open_window(size=(2560, 1440))
    monkeypatch.setattr(player.app, "density", 2)
    monkeypatch.setattr(player, "move_to_pixel", lambda at: player.send(pygame.MOUSEMOTION, pos=(at[0] / 2, at[1] / 2)))
    player.point("Quit")
    assert player.app.gui.hover == "Quit"


def test_clicks_land_true_after_a_resize_a_zoom_and_a_pan(open_window):
    player = open_window(under_way())
    player.app.window.size = (1700, 1000)
    player.app.step(0)
    player.point((24, 40))
    player.wheel(5)
    before = player.place_of((24, 43))
    player.drag((24, 36), (40, -30))
    assert player.place_of((24, 43)) == pytest.approx((before[0] + 40, before[1] - 30), abs=1)
    assert player.screen.view.camera.closeness > 1.5 and player.state.active is None
    activate(player)
    player.click((26, 40))
    assert player.state.active.at == pytest.approx((26, 40), abs=0.05)
    player.click("Fit")
    assert player.screen.view.camera.closeness == 1


def test_a_click_past_reach_walks_as_far_as_the_preview_showed(open_window):
    player = open_window(under_way())
    activate(player)
    player.point((24, 10))
    shown = player.screen.focus(player.app.gui).preview.ghosts[0].path[-1]
    player.click((24, 10))
    assert player.state.active.at == shown == pytest.approx((24, 37), abs=0.05)


def test_a_command_is_on_disk_before_it_is_shown_and_a_click_skips_its_animation(open_window):
    player = open_window(under_way())
    activate(player)
    player.click((24, 5))
    assert read_record(saved_battles()[0]).history.state == player.state != player.screen.stage.state
    steps = len(player.screen.history.steps)
    player.click((24, 40))
    assert (player.screen.stage.state, len(player.screen.history.steps)) == (player.state, steps)


def test_undo_and_redo_by_button_and_key_until_a_roll(open_window):
    player = open_window(under_way())
    activate(player)
    player.click((24, 40))
    walked = player.state
    player.click("Undo")
    assert player.screen.stage.state.active.at == (24, 43)
    player.key(pygame.K_y, pygame.KMOD_LCTRL)
    assert player.state == walked
    player.click((24, 5))
    player.key(pygame.K_z, pygame.KMOD_LMETA)
    assert "last roll" in player.app.message


def test_another_unit_can_be_picked_until_the_first_has_done_something(open_window):
    player = open_window(under_way())
    activate(player)
    activate(player, "Lancer")
    assert player.state.active.name == "Lancer"
    player.click((10, 40))
    player.wait()
    activate(player)
    assert player.state.active.name == "Lancer"


def test_what_cannot_be_done_says_why(open_window):
    player = open_window(under_way())
    activate(player)
    player.click("order Brake")
    assert player.app.message == "Brake: No momentum"
    player.point("order Beam Sabre")
    why, what = player.screen.focus(player.app.gui).preview.notes
    assert why == "No target." and "3d6 · melee · pierce 2" in what
    before = player.state
    player.click((14, 4))
    assert "out of sight behind a building" in player.screen.focus(player.app.gui).prospect.refusal.reason
    assert player.state == before


def test_a_click_on_an_enemy_rams_only_when_nothing_else_reaches():
    for gear, wanted in ((["Assault Rifle"], "Assault Rifle"), ([], "Ram")):
        duel = Duel([(jern("A", *gear, thrust=20, power=20), (5, 20))], [(jern("B"), (14, 20))])
        assert Options(duel.rules, duel.state).under_pointer(None, (14, 20), duel["B"]).order.label == wanted


def test_lettered_orders_keep_their_keys(open_window):
    player = open_window(under_way())
    activate(player)
    player.key(pygame.K_b)
    assert player.screen.hand.chosen.label == "Boost"
    player.key(pygame.K_a)
    assert player.state.active.conditions == ("Aimed",)


def test_a_held_enter_ends_one_activation_only(open_window):
    player = open_window(under_way())
    activate(player)
    player.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    activate(player, "Reaver")
    player.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert player.state.active.name == "Reaver"


def test_a_bot_takes_its_turn_and_hands_back(open_window):
    player = open_window(under_way({"Orange": "greedy"}))
    activate(player)
    player.click("proceed")
    player.wait()
    while player.state.question:
        player.click("order No reaction")
        player.wait()
    assert player.state.turn.side == "Blue"
    assert [unit.status for unit in player.state.force("Orange")].count("done") == 1


def test_continue_resumes_past_a_torn_line_wherever_it_was_saved(open_window, tmp_path):
    battle = under_way()
    with battle.autosave(tmp_path / "elsewhere.battle").open("ab") as file:
        file.write(b'{"command":{"na')
    player = open_window()
    player.click("Continue")
    assert (player.state, player.screen.battle.journal.path.name) == (battle.state, "elsewhere.battle")


def test_continue_passes_over_finished_and_empty_records(open_window, write):
    unfinished, finished = under_way(), bot_battle(1, name="duel")
    finished.play_out()
    finished.autosave()
    write("home/battles/killed-at-birth.battle", "")
    player = open_window()
    player.click("Continue")
    assert player.state == unfinished.state


def test_the_replay_pauses_steps_and_scrubs(open_window):
    player = open_window(under_way())
    states = player.screen.history.states
    player.click("timeline")
    replay = player.screen
    for button, at in (("Step back", 7), ("Step back", 6), ("Step", 7)):
        player.click(button)
        player.wait()
        assert replay.stage.state == states[at]
    player.drag("timeline", (-2000, 0))
    assert replay.stage.state == states[0]
    player.click("Play")
    player.app.step(0.2)
    player.click("Pause")
    paused_at = replay.at
    player.wait()
    assert 0 < replay.at == paused_at < 8
    player.click("Back")
    assert isinstance(player.screen, BattleScreen)


def test_nothing_is_redrawn_while_nothing_changes(open_window):
    player = open_window(under_way())
    activate(player)
    player.point("Help")
    frames = player.app.frames
    for shift in range(5):
        player.point("Help", (shift, 0))
        player.app.step(1)
    assert player.app.frames == frames


def test_the_log_shows_a_roll_that_changes_nothing_else(open_window):
    battle = under_way()
    player = open_window(Battle(battle.header, battle.setup))
    for step in battle.history.steps[:6]:
        player.screen.give(step.command)
    player.wait()
    player.click("proceed")
    player.app.step(0.8)
    shown = player.pixels()
    player.app.repaint()
    player.app.draw()
    assert player.screen.broadcast().told.title == "Blue rolls initiative" and player.pixels() == shown


def test_a_broken_scenario_of_ones_own_is_explained(open_window, write):
    write("home/maps/mine.yaml", "name: Mine\nkind: scenario\nmap: crosroads\n")
    player = open_window()
    player.click("New battle")
    player.click("scenario mine")
    assert "'sides' is missing" in player.screen.problem


LEAVING = ("Quit", "Menu")


@pytest.mark.parametrize("seed", range(6))
def test_random_input_breaks_nothing_and_leaves_no_stale_pixels(open_window, seed):
    options = {"name": GAMES[seed % 2], "typed": seed > 3, "hidden": seed > 2}
    chance, player = Random(seed), open_window(acting(**options) if seed else under_way())
    keys = [
        pygame.K_RETURN,
        pygame.K_SPACE,
        pygame.K_ESCAPE,
        pygame.K_LEFT,
        pygame.K_F1,
        *range(pygame.K_0, pygame.K_9),
        *map(ord, "vxobdecjgmry"),
    ]
    for count in range(500):
        spots = [spot.name for spot in player.app.gui.spots if spot.name not in LEAVING and spot.rect]
        # The log has many lines, and each leads away from the battle.
        spots = [name for name in spots if not name.startswith("log ") or chance.random() < 0.1]
        where = "table" if "table" in spots and chance.random() < 0.5 else chance.choice(spots)
        roll = chance.random()
        if roll < 0.6:
            player.click(where, (chance.uniform(-280, 280), chance.uniform(-280, 280)) if where == "table" else (0, 0))
        elif roll < 0.7:
            player.drag(where, (chance.uniform(-99, 99), chance.uniform(-99, 99)))
        elif roll < 0.8:
            player.wheel(chance.uniform(-5, 5))
        elif roll < 0.85:
            player.type(chance.choice(("12\n", "345\n", "4", "-2\n", "x y", "\n")))
        else:
            player.key(chance.choice(keys))
        player.app.step(chance.random())
        if count % 10 == 0:
            player.assert_fresh()
