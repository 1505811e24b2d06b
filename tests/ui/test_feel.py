"""Settings, sounds, the keyboard, long names, and faults of the program's own."""

import json
import os
import subprocess
import sys
from random import Random
from typing import get_args

import numpy as np
import pygame
import pytest

from engine.battle.events import StrikeStyle
from engine.battle.record import read_record
from engine.board.values import replace
from engine.bots import greedy
from engine.draw.lettering import fitted
from engine.draw.stage import Stage
from engine.files.settings import Settings
from engine.play.battle import first_battle
from engine.ui.app import App
from engine.ui.battle_screen import BattleScreen
from engine.ui.orders_panel import keyed
from engine.ui.result_screen import ResultScreen
from engine.ui.sound.cues import Cues
from engine.ui.sound.synth import RECIPES, samples
from engine.ui.trouble_screen import TroubleScreen
from tests.support import Duel, jern
from tests.table.support import acting, play_on, started
from tests.ui.test_window import under_way
from tests.ui.tour import JERN, furnish, visit

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


def tab_to(player, name):
    for _ in range(80):
        player.key(pygame.K_TAB)
        if player.app.gui.hover == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def steps(player):
    return [step.command.name for step in player.screen.history.steps]


def order_by_keys(player, command):
    """As nearly as Tab and the arrows can give it."""
    options, state = player.screen.options, player.state
    order = next(
        each
        for each in options.orders
        if (each.command.name, each.command.item, each.command.option) == (command.name, command.item, command.option)
        and each.command.target in (None, command.target)
    )
    key = "\n" if order.role == "proceed" else next(key for key, each in keyed(options.orders) if each is order)
    player.type(key)
    if order.aim == "unit":
        for _ in state.units:
            player.key(pygame.K_TAB)
            if player.screen.unit_pointed_at(player.app.gui).id == command.target:
                break
    elif order.role == "deploy":
        player.key(pygame.K_TAB)
    elif order.aim == "point":
        across, down = np.rint(command.vector or np.subtract(command.point, state.active.at)).astype(int)
        for count, less, more in ((across, pygame.K_LEFT, pygame.K_RIGHT), (down, pygame.K_UP, pygame.K_DOWN)):
            for _ in range(abs(count)):
                player.key(more if count > 0 else less)
    if order.aim != "none" and player.app.cursor.stop:
        player.key(pygame.K_RETURN)


@pytest.mark.parametrize("way", [("scenario duel",), ("JAGS", *["rounds −"] * 4)], ids=["Jern", "JAGS"])
def test_a_whole_battle_is_set_up_and_fought_from_the_keyboard(open_window, way):
    player, chance = open_window(), Random(1)
    for name in ("New battle", *way):
        if player.app.gui.hover != name:
            tab_to(player, name)
        player.key(pygame.K_SPACE)
    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_RETURN)
    battle = player.screen.battle
    while isinstance(player.screen, BattleScreen):
        before = len(battle.history.steps)
        order_by_keys(player, greedy.decide(battle.rules, battle.state, chance))
        if len(battle.history.steps) == before:
            player.key(pygame.K_ESCAPE)
            player.key(pygame.K_RETURN)
        assert len(battle.history.steps) == before + 1
        player.wait()
    assert isinstance(player.screen, ResultScreen)
    assert any(event.strike for step in battle.history.steps for event in step.events)
    tab_to(player, "Title screen")
    player.key(pygame.K_RETURN)
    assert player.sees("New battle")


def test_the_arrows_walk_an_inch_and_enter_is_the_cursors_only_while_it_shows(open_window):
    player = open_window(under_way())
    player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)
    player.wait()
    x, y = player.state.active.at
    for key, mod in ((pygame.K_UP, 0),) * 3 + ((pygame.K_RIGHT, SHIFT),):
        player.key(key, mod)
    player.assert_fresh()
    player.key(pygame.K_RETURN)
    player.wait()
    assert player.state.active.at == pytest.approx((x + 0.25, y - 3), abs=0.01)
    player.assert_fresh()
    player.key(pygame.K_RETURN)
    assert player.state.active is None


def test_tab_scrolls_a_list_to_its_end(open_window):
    player = open_window()
    player.click("Hangar")
    assert not player.sees("unit wisp")
    tab_to(player, "unit wisp")
    player.key(pygame.K_RETURN)
    assert player.screen.chosen.stem == "wisp"


def test_a_unit_is_chosen_moves_and_shoots_in_three_clicks(open_window):
    player = open_window(under_way())
    for place in ((24, 43), (24, 38), (24, 5)):
        player.click(place)
        player.wait()
    assert steps(player)[-3:] == ["activate", "walk", "attack"]


def test_settings_take_effect_at_once_and_are_there_next_time(open_window):
    player = open_window(size=(2560, 1440))
    player.clicks("Settings", "175%", "Reduced", "Brisk", "Loud", "Muted")
    assert player.app.gui.scale == 1.75
    again = open_window(size=(2560, 1440))
    assert again.app.gui.scale == 1.75
    assert again.app.settings == Settings(scale=175, muted=True, volume=100, reduced_motion=True, pace=2)
    assert open_window(size=(2560, 1440), scale=1).app.gui.scale == 1


@pytest.mark.parametrize("percent", [100, 125, 150, 175, 200])
def test_clicks_land_true_at_every_scale_in_a_4k_window(open_window, percent):
    player = open_window(under_way(), (3840, 2160))
    player.clicks("Settings", f"{percent}%", "Back", (24, 43))
    player.wait()
    player.click((26, 40))
    assert player.app.gui.scale == percent / 100
    assert player.state.active.at == pytest.approx((26, 40), abs=0.03)


def test_a_scale_too_large_for_the_window_says_what_it_needs(open_window):
    player = open_window(size=(1920, 1080))
    player.clicks("Settings", "200%")
    assert player.app.gui.scale == 1.5 and "2560 × 1440" in player.app.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_setting_costs_only_itself(write, encoding):
    text = json.dumps(
        {"Scale ": "150", "volume": 900, "muted": "true", "pace": [], "ruler": "cm", "other": 1}, indent=1
    )
    write("home/settings.json", text.replace("\n", "\r\n").encode(encoding))
    assert Settings.load() == Settings(scale=150, muted=True, ruler="cm")


@pytest.mark.parametrize("content", [b"", b"[1]", b"{", b"\xff\xfe\xfd", b"[" * 9000])
def test_unreadable_settings_are_the_defaults(write, content):
    write("home/settings.json", content)
    assert Settings.load() == Settings()


def heard_by(player):
    heard = []
    player.app.speaker.play = lambda name, volume: heard.append(name)
    return heard


def watch(player):
    while player.screen.moving:
        player.app.step(1 / 30)


def test_each_beat_sounds_once_and_mute_silences_them(open_window):
    player = open_window(under_way())
    heard = heard_by(player)
    for place in ((24, 43), (24, 38), (24, 5)):
        player.click(place)
        watch(player)
    assert heard[:3] == ["walk", "dice", "beam"]
    player.key(pygame.K_m, CTRL)
    heard.clear()
    player.type("1")
    assert player.screen.stage.queue
    watch(player)
    assert not heard and Settings.load().muted


def test_a_hidden_units_walk_is_heard_only_by_its_own_side():
    history = play_on(started("break-in", hidden=True), Random(1), lambda state: state.turn.round == 2).history
    at, walk = next((n, e) for n, step in enumerate(history.steps) for e in step.events if e.motions and e.secret)
    for side in history.state.sides:
        heard, stage = [], Stage(history.states[at], side.team)
        stage.play([walk])
        Cues(heard.append).follow(stage)
        assert heard == ["walk"] * (side.team == walk.secret)


@pytest.mark.parametrize("name", [*RECIPES, *get_args(StrikeStyle)])
def test_every_sound_is_short_and_quiet_and_starts_and_ends_in_silence(name):
    wave = np.abs(np.frombuffer(samples(name), np.int16)) / 32767
    assert 0.1 < wave.max() <= 0.5 and max(wave[0], wave[-1]) < 0.001 and len(wave) < 22_050


@pytest.mark.parametrize(("driver", "works"), [("dummy", True), ("none such", False)])
def test_no_audio_device_is_no_error(open_window, monkeypatch, capfd, driver, works):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    app = open_window().app
    app.speaker.open()
    app.sound("wreck")
    assert app.speaker.working == works == bool(pygame.mixer.get_init() and pygame.mixer.get_busy())
    assert not capfd.readouterr().err
    pygame.mixer.quit()


@pytest.mark.parametrize("motion", ["Reduced", "Full"])
def test_reduced_motion_shows_a_walk_as_one_picture(open_window, motion):
    player, pictures = open_window(under_way()), set()
    player.clicks("Settings", motion, "Back", (24, 43))
    player.wait()
    player.click((24, 37))
    while player.screen.stage.queue:
        pictures.add(player.pixels())
        player.app.step(1 / 30)
    assert len(pictures) == 1 if motion == "Reduced" else len(pictures) > 10


def test_a_fault_keeps_the_battle_and_says_where_its_log_is(open_window, monkeypatch, home):
    player = open_window(battle := acting())
    state = battle.state
    with monkeypatch.context() as broken:
        broken.setattr("engine.ui.battle_panels.BattlePanels.draw", lambda *_: 1 / 0)
        player.app.repaint()
        player.app.guarded(lambda: player.app.step(0))
        assert isinstance(player.screen, TroubleScreen) and str(home / "errors.log") in player.screen.where
        player.app.step(1)
    assert "ZeroDivisionError" in (home / "errors.log").read_text("utf-8")
    player.click("Carry on")
    assert player.state == state == read_record(battle.journal.path).history.state
    player.click("proceed")
    assert read_record(battle.journal.path).history.state == player.state != state


def test_a_fault_keeps_a_battle_that_is_not_on_disk(open_window):
    player = open_window(battle := acting())
    battle.journal.path.unlink()
    battle.journal = None
    player.app.guarded(lambda: [][0])
    player.click("Title screen")
    assert "not saved" in player.app.message
    player.key(pygame.K_RETURN)
    assert read_record(battle.journal.path).history.state == player.state


def test_the_loop_outlives_a_fault_and_keeps_the_windows_size(monkeypatch):
    app = App((1280, 720))
    app.title()
    app.window.size = (1300, 740)
    monkeypatch.setattr(app, "warm_up", lambda: {}["x"])
    pygame.event.clear()
    pygame.time.set_timer(pygame.QUIT, 50, 1)
    app.run()
    pygame.mixer.quit()
    assert isinstance(app.screen, TroubleScreen) and Settings.load().window == (1300, 740)


def test_a_fault_in_a_command_is_logged_and_shows_no_traceback(home):
    code = "from engine.cli import library, main; library.catalogue = lambda _: 1 / 0; main.main(['list'])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=os.environ)
    assert done.returncode == 1 and str(home / "errors.log") in done.stderr and "Traceback" not in done.stderr
    assert "ZeroDivisionError" in (home / "errors.log").read_text("utf-8")


def test_a_cut_name_keeps_its_number_and_is_shown_whole_under_the_pointer(open_window):
    furnish()
    player = open_window()
    assert fitted(f"{JERN} 2 ✓", 12, "SemiBold", 150).endswith("… 2 ✓")
    assert fitted("Health 28 · soak 5", 12, "SemiBold", 60).endswith("…")
    visit(player, "deploying")
    area = next(area for area, text in player.app.gui.cuts if text == JERN)
    player.move_to_pixel(area.center)
    before = player.pixels()
    player.app.step(1)
    assert player.pixels() != before
    player.move_to_pixel((area.centerx + 1, area.centery))
    assert player.pixels() == before


def test_enter_with_a_weapon_in_hand_finds_its_target_and_does_not_end_the_activation(open_window):
    player = open_window(Duel([(jern("A", "Assault Rifle"), (5, 20))], [(jern("B"), (15, 20))]).battle())
    before = len(player.screen.history.steps)
    player.key(pygame.K_1)
    player.key(pygame.K_RETURN)
    assert len(player.screen.history.steps) == before and player.app.gui.enter_taken
    player.key(pygame.K_RETURN)
    command = player.screen.history.steps[before].command
    assert (command.name, command.target) == ("attack", "B")


def test_f1_explains_the_choices_in_set_up(open_window):
    player = open_window()
    player.click("New battle")
    player.key(pygame.K_F1)
    assert [rule.topic for rule in player.screen.rules] == ["Mission: Control", "Matched play", "Hidden units"]


def test_a_newcomer_is_offered_the_guided_battle_first(open_window):
    player = open_window()
    player.key(pygame.K_RETURN)
    assert player.screen.battle.setup.lessons
    player.key(pygame.K_w, pygame.KMOD_CTRL)
    assert [label for label, *_ in player.screen.menu()][:2] == ["Continue", "New battle"]


def test_a_typed_hit_can_be_typed_again_after_a_bot_has_answered_it(open_window):
    battle = first_battle()
    player = open_window(battle)
    while not battle.state.active:
        player.perform(greedy.decide(battle.rules, battle.state, Random(1)))
        player.wait()
    battle.seat(replace(battle.seating, typed=("Blue",)))
    player.click((24, 22))
    player.wait()
    to_hit = battle.state
    for undo in (lambda: player.click("Type it again"), lambda: player.key(pygame.K_z, pygame.KMOD_CTRL)):
        player.type("223\n")
        player.wait()
        assert battle.state.question.dice.score is None and not battle.history.steps[-1].typed
        undo()
        player.wait()
        assert battle.state == to_hit


def test_a_search_ignores_accents_and_a_name_that_is_too_long_says_so(open_window):
    player = open_window()
    player.clicks("Hangar", "Build")
    player.send(pygame.TEXTINPUT, text="Écorcheur " * 6)
    assert "54 letters at most" in player.app.message
    player.clicks("Save", "Back")
    player.type("ecorch")
    (found,) = player.screen.roster.found()
    assert player.screen.library.name_of(found) == ("Écorcheur " * 6)[:54]


def test_a_larger_interface_grows_the_window_if_the_desktop_has_room(open_window, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(2000, 1200)])
    player = open_window()
    player.clicks("Settings", "150%")
    assert (player.app.window.size, player.app.gui.scale) == ((1920, 1080), 1.5)


def test_a_drag_on_the_log_outlasts_a_replay_moving_on(open_window):
    furnish()
    player = open_window()
    visit(player, "replay")
    player.key(pygame.K_HOME)
    player.point("log")
    player.press()
    player.key(pygame.K_END)
    player.move_to_pixel((player.pixel[0], player.pixel[1] + 300))
    assert player.screen.log.back == 0


def test_the_report_of_a_battle_with_a_hacked_terminal_opens_and_is_saved(open_window):
    battle = play_on(started("break-in"), Random(1), lambda state: any(each.owner for each in state.table.objectives))
    assert any(each.owner for each in battle.state.table.objectives)
    player = open_window(battle)
    player.clicks("timeline", "Report", "Save page")
    assert player.screen.saved.exists()
