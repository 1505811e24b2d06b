"""Real dice, the tape, the referee, the ruler and the players' window, through the window's own input."""

import math
from random import Random

import pygame
import pytest

from engine.battle.commands import Measured
from engine.battle.record import read_record
from engine.bots import greedy
from engine.draw.pen import Pen
from engine.files.settings import Settings
from engine.play.verify import first_difference
from tests.support import Duel, block, jern, table
from tests.table.support import acting, assert_replays, from_duel, started, throw


def duel(typed=(), **options):
    return from_duel(
        Duel([(jern("A", "Beam Cannon"), (10, 20))], [(jern("B"), (23, 20)), (jern("C"), (40, 40))], **options), typed
    )


def pixels(window):
    return pygame.image.tobytes(window.get_surface(), "RGB")


def test_dice_are_switched_typed_refused_and_clicked(open_window):
    player = open_window(duel())
    player.clicks("Dice", "Blue Real dice", "Close")
    player.type("1")
    player.click((23, 20))
    assert player.screen.desk.title == "Blue, roll 3d6"
    player.type("19\n")
    assert "3 to 18" in player.app.message
    player.type("234\n")
    player.wait()
    player.clicks("face 6", "face 1", "face 1", "face 2", "Use these dice")
    assert player.state.units["B"].life == 20 - 9 and read_record(player.screen.battle.journal.path).seating.typed == (
        "Blue",
    )


def test_dice_typed_ahead_of_the_animation_are_kept_and_a_shortcut_types_nothing(open_window):
    player = open_window(duel(("Blue",)))
    player.click((23, 20))
    player.type("8\n12\n")
    assert player.state.units["B"].life == 9


def test_undo_walks_back_through_typed_rolls_to_the_order_and_redo_comes_forward(open_window):
    player = open_window(duel(("Blue",)))
    start = player.state
    player.click((23, 20))
    player.type("8\n12\n")
    end = player.state
    for label in ("Damage", "Beam Cannon"):
        player.key(pygame.K_z, pygame.KMOD_CTRL)
        assert player.state.question.dice.label == label
    player.key(pygame.K_ESCAPE)
    assert player.state == start
    for _ in range(3):
        player.key(pygame.K_y, pygame.KMOD_CTRL)
    assert player.state == end and first_difference(player.screen.battle.so_far()) is None


def test_handing_a_side_to_a_bot_shows_nobody_elses_secrets(open_window):
    player = open_window(hidden_pair((25, 24)))
    player.clicks("Look", "Dice", "Orange greedy", "Blue greedy")
    assert not player.screen.stage.state.present()
    player.click("Orange human")
    assert player.screen.veil.awaited == "Orange" and not player.screen.stage.state.present()


def test_the_top_bar_says_at_once_that_a_bot_has_the_side(open_window):
    player = open_window(duel())
    player.clicks("Dice", "Blue greedy")
    shown = pixels(player.app.window)
    player.app.repaint()
    player.app.step(0)
    assert pixels(player.app.window) == shown


def test_what_is_pinned_stays_until_it_is_cleared(open_window):
    player = open_window(duel())
    player.clicks("Ruler", (5, 5), (9, 5), (9, 5), "tool Blast", (30, 30))
    player.key(pygame.K_ESCAPE)
    assert [each.caption[1] for each in player.screen.broadcast().sketches] == [
        '4"',
        '3" radius',
    ] and not player.screen.desk
    player.clicks("Ruler", "Clear")
    assert not any(each.caption for each in player.screen.broadcast().sketches)


def test_switching_back_to_rolled_answers_the_open_prompt(open_window):
    player = open_window(duel(("Blue",)))
    player.clicks((23, 20), "Dice", "Blue Program rolls")
    assert not player.state.question and player.screen.history.rolled


@pytest.mark.parametrize("name", ["duel", "night-raid"])
def test_a_whole_battle_is_played_by_typing_its_dice(open_window, name, tmp_path):
    battle, chance = started(name, typed=True), Random(1)
    player = open_window(battle)
    while not battle.state.outcome:
        if (question := battle.state.question) and question.dice:
            command = throw(question.dice, chance)
            player.type((" ".join(map(str, command.faces)) or f"={command.number}") + "\n")
        else:
            player.screen.give(greedy.decide(battle.rules, battle.state, chance))
        player.wait()
    assert not assert_replays(battle, tmp_path / "typed.battle").history.rolled


def test_an_attack_is_made_by_the_tape_at_a_unit_that_the_map_puts_out_of_reach(open_window):
    player = open_window(duel(board=table(block(30, 25, 6, 20))))
    player.type("m")
    player.clicks("target C", "cover Light")
    player.type("30 cm")
    assert player.screen.panels.previewed.line[2] == '11.8"'
    player.type("\n")
    assert player.screen.history.steps[0].command.measured == Measured(11.811, cover="Light") and not player.screen.desk


def test_the_list_of_models_shows_after_a_flight_until_it_is_ticked_off(open_window):
    player = open_window(duel(("Blue",)))
    player.type("b")
    player.click((10, 16))
    player.type("5\n")
    player.wait()
    assert [each.way for each in player.screen.broadcast().placings] == ['4" north']
    player.click("Done")
    assert not player.sees("Done")


def test_the_referee_changes_anything_about_a_unit(open_window):
    player = open_window(duel())
    player.type("g")
    player.pull((23, 20), (30, 8))
    player.release()
    player.clicks("Health −", "Health −", "Health −", "Power pool")
    player.type("-4\n")
    player.clicks("Modifier −", "Add until lifted", "Aimed")
    unit = player.state.units["B"]
    assert unit.at == pytest.approx((30, 8), abs=0.1) and (unit.life, unit.meters["pool"]) == (17, 6)
    assert (unit.modifiers[0].value, unit.conditions, len(player.screen.history.steps)) == (-2, ("Aimed",), 5)
    player.click("tab Roll")
    player.type("systems -2\n")
    assert player.screen.history.steps[-1].events[0].rolls[0].score == 6
    player.wait()
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert player.screen.history.steps[-1].rewinds == 5


def test_the_referee_adds_and_removes_units_and_terrain(open_window):
    player = open_window(duel())
    player.clicks(
        "Referee", "tab Add", "joins Orange", "recruit Warden", (30, 10), "tab Terrain", "Woods", (4, 30), (12, 38)
    )
    player.click("Wall")
    player.pull((20, 30), (28, 31))
    player.release()
    assert player.state.units["Warden"].side == "Orange" and [p.kind for p in player.state.table.terrain] == [
        "woods",
        "wall",
    ]
    player.clicks("Remove a piece", (8, 34), "tab Unit", (40, 40), "Remove")
    assert [p.kind for p in player.state.table.terrain] == ["wall"] and player.state.units["C"].status == "removed"


def test_a_bot_waits_while_the_referee_works(open_window):
    player = open_window(started(bots={"Blue": "greedy"}))
    player.app.screen.stage.skip()
    player.type("g")
    given = len(player.screen.history.steps)
    player.wait()
    assert len(player.screen.history.steps) == given


def test_the_ruler_goes_by_waypoints_from_edge_to_edge_in_any_unit(open_window):
    player = open_window(duel())
    player.type("r")
    player.click((10.5, 20.5))
    player.point((23, 20))
    assert player.screen.sketch.caption[1] == '10"'
    player.click("Centimetres")
    player.point((23, 20))
    assert player.screen.sketch.caption[1] == "25.4 cm" and Settings.load().ruler == "cm"
    player.clicks("Yards", (23, 20))
    player.point((40, 40))
    assert player.screen.sketch.caption[1] == "133 yd"


@pytest.mark.parametrize(
    ("tool", "clicks", "caught"),
    [
        ("Blast", [(21, 18)], ("B",)),
        ("Blast", [(30, 30)], ()),
        ("Line", [(10, 20), (30, 21)], ("B",)),
        ("Cone", [(30, 20), (0, 22)], ("B",)),
        ("Cone", [(30, 20), (30, 0)], ()),
    ],
)
def test_a_template_says_whom_it_touches(open_window, tool, clicks, caught):
    player = open_window(duel())
    player.clicks("Ruler", f"tool {tool}", *clicks, "Close")
    assert player.screen.sketch.outline and player.screen.sketch.caught == caught


def test_notes_and_markers_are_saved_with_the_battle(open_window):
    player = open_window(duel())
    player.clicks("Ruler", "tool Notes")
    player.type("Mined <b>")
    player.clicks((5, 5), (30, 30), (35, 30), (30, 30))
    markers = read_record(player.screen.battle.journal.path).history.state.markers
    assert [marker.words for marker in markers] == ["Mined <b>", "B"]


def test_the_players_window_calibrates_to_true_size_and_takes_no_clicks(open_window):
    player = open_window(duel())
    player.type("p")
    players = player.app.players
    player.click("True size")
    player.type(f"{players.bar_pixels / 40}\n")
    pen = Pen(players.window.get_surface(), 1.3)
    ends = [pen.at(at) for at in players.camera(pen, player.state.table).all_to_screen(((10, 20), (11, 20)))]
    assert math.dist(*ends) == pytest.approx(40) == Settings.load().pixels_per_inch
    player.click("Close")
    player.point((23, 20))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.send(kind, pos=player.pixel, button=1, window=players.window)
    player.send(pygame.WINDOWCLOSE, window=players.window)
    assert not player.screen.history.steps and player.app.running and player.app.players is None


def hidden_pair(b_at):
    board = Duel(
        [(jern("A", "Beam Cannon"), (10, 24))],
        [(jern("B", "Overwatch", "Assault Rifle"), b_at)],
        table(block(20, 0, 2, 48)),
    )
    for name in "AB":
        board.set(name, hidden=True)
    return board.battle()


def test_wherever_a_hidden_enemy_is_both_windows_show_the_same_pixels(open_window):
    seen = []
    for b_at in ((25, 24), (44, 6)):
        player, frames = open_window(hidden_pair(b_at)), []
        player.type("y")
        player.type("p")
        for act in ("Close", "Sight", "Threat", "Ruler", "Close", "Referee", "Close", (15, 24), "timeline", "Back"):
            player.click(act)
            player.wait()
            for place in ((25, 24), (44, 6), (16, 22)):
                player.point(place)
                frames += [hash(pixels(player.app.window)), hash(pixels(player.app.players.window))]
        seen.append(frames)
    assert seen[0] == seen[1] and len(set(seen[0])) > 10


def test_the_players_window_shows_nothing_of_a_hidden_units_move(open_window):
    player = open_window(hidden_pair((25, 24)))
    player.type("yp")
    player.click("Close")
    shown = pixels(player.app.players.window)
    player.click((14, 27))
    for _ in range(8):
        player.app.step(0.1)
        assert pixels(player.app.players.window) == shown
    assert player.state.active.at != (10, 24)


def test_the_laptop_is_passed_behind_a_screen_that_enter_does_not_lift(open_window):
    player = open_window(hidden_pair((25, 24)))
    assert player.sees("Look") and not player.sees("table")
    player.click("Look")
    assert [unit.id for unit in player.screen.stage.state.present()] == ["A"]
    player.click("proceed")
    player.wait()
    player.type("\n g")
    assert player.screen.veil.awaited == "Orange" and not player.screen.stage.state.present()
    player.type("y")
    assert [unit.id for unit in player.screen.stage.state.present()] == ["B"]


def test_against_a_bot_there_is_no_screen_and_a_look_by_the_referee_is_logged(open_window):
    player = open_window(acting(hidden=True, bots={"Orange": "greedy"}))
    assert player.sees("table") and player.screen.stage.viewer == "Blue"
    player.clicks("Referee", "tab Battle", "Show them to me")
    assert len(player.screen.stage.state.present()) == 6 and "looks" in player.screen.history.steps[-1].events[0].title
    player.click("Close")
    assert len(player.screen.stage.state.present()) < 6


def test_set_up_offers_hidden_units_and_real_dice(open_window):
    player = open_window()
    player.clicks("New battle", "Hidden units", "Real dice", "Start")
    assert player.screen.veil.awaited == "Blue" and player.screen.battle.seating.typed == ("Blue", "Orange")
