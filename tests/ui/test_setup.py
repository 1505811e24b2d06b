"""From the title to a battle: the guided one, one that is set up, and the next of a season."""

from random import Random

import pygame
import pytest

from engine.battle.record import Seating
from engine.ui import coach
from engine.ui.battle_screen import BattleScreen
from engine.ui.orders_panel import spot_name
from engine.ui.setup_screen import SetupScreen
from tests.support import bot_battle


def clicks(player, *names):
    for name in names:
        player.click(name)


def told(player):
    screen = player.screen
    return coach.advice(screen.battle.setup.lessons, screen.history, screen.options)


def obey(player):
    """Does just what the coach points to."""
    advice, options = told(player), player.screen.options
    lesson, order = advice.lesson, next(each for each in options.orders if each.command.name == advice.order)
    place = lesson.at or (lesson.target and player.state.units[lesson.target].at)
    if order.command.name == "boost":
        player.pull(player.state.active.at, place)
        player.release()
    else:
        clicks(player, spot_name(order), *[place] * (order.aim != "none"))
    player.wait()


def test_the_guided_battle_teaches_moving_shooting_power_and_a_ram_in_a_few_clicks(open_window):
    player = open_window()
    player.click("Learn to play")
    titles = []
    while (advice := told(player)).lesson.order:
        titles.append(advice.lesson.title)
        obey(player)
    assert list(dict.fromkeys(titles)) == ["Walk", "Shoot", "Power", "Boost", "Recharge", "Ram"] and len(titles) <= 12
    assert "Dummy 2 crashes into a building" in [event.title for event in player.screen.history.events()]
    player.click("Set up a battle")
    assert isinstance(player.screen, SetupScreen)


@pytest.mark.parametrize("astray", [(40, 44), (24, 47), (10, 40)])
def test_the_coach_brings_back_a_player_who_wanders_off_and_carries_on_after_a_restart(open_window, astray):
    player = open_window()
    player.click("Learn to play")
    while not player.state.active:
        obey(player)
    player.click(astray)
    player.wait()
    player = open_window()
    player.click("Continue")
    for _ in range(60):
        if told(player).lesson.order:
            obey(player)
    assert told(player).lesson.title == "You are ready"


def test_four_sides_in_teams_choose_their_map_mission_and_forces(open_window):
    player = open_window()
    clicks(player, "New battle", "Map", "pick Glacier", "Mission", "pick Headhunt", "Add a side", "Add a side")
    clicks(player, "Blue team", "Green team", "Pink random", "rounds +")
    clicks(player, "Orange force", "force Champions", "remove 0", "add daybreak", "Done", "Start")
    state, battle = player.state, player.screen.battle
    assert (state.table.name, state.mission, state.last_round) == ("Glacier", "Headhunt", 8)
    assert state.teams() == {"Blue": ["Blue", "Green"], "Orange": ["Orange"], "Pink": ["Pink"]}
    assert [unit.name.split()[0] for unit in state.force("Orange")] == ["Anvil", "Daybreak"]
    assert len({side.zone for side in state.sides}) == 4 and [
        side for side in battle.players if battle.is_bot(side)
    ] == ["Pink"]


def test_what_cannot_be_played_is_said_and_can_be_put_right(open_window):
    player = open_window()
    clicks(player, "New battle", "Map", "pick Research Station", "Mission", "pick Salvage", "Start")
    assert "needs a Jern-scale map" in player.app.message
    clicks(player, "Mission", "pick Control", "Start")
    assert [unit.name for unit in player.state.force("Blue")] == ["Ines", "Teo", "Marit"]


def test_a_pack_is_listed_and_can_be_turned_off_even_when_it_is_broken(open_window, write):
    write("home/packs/ours.yaml", "kind: pack\nhouse: {recharge: lots}")
    player = open_window()
    player.click("New battle")
    assert "ours.yaml:2:" in player.screen.problem
    clicks(player, "Packs", "Start")
    assert isinstance(player.screen, BattleScreen)


def test_switching_packs_keeps_the_set_up_unless_a_unit_needs_them(open_window, write):
    sabre = "{name: Beam Sabre, for: jern, points: 5, weapon: {damage: 9d6}}"
    items = f"[{sabre}, {{name: Hat, for: jern, points: 0, text: Tall}}]"
    write("home/packs/ours.yaml", f"kind: pack\nitems: {items}")
    write("home/units/aardvark.yaml", "name: Aardvark\nkind: jern\ngear: [Hat]")
    player = open_window()
    clicks(player, "New battle", "Mission", "pick Uplink", "Add a side", "Blue force")
    clicks(player, "add aardvark", "Done", "Packs")
    assert "Aardvark has Hat" in player.app.message
    clicks(player, "Blue force", "remove 3", "Done", "Packs", "Start")
    assert (player.state.mission, len(player.state.sides)) == ("Uplink", 3)
    assert dict(player.state.units["Warden"].profile.gear)["Beam Sabre"].startswith("3d6")


def test_a_force_carries_its_damage_into_the_next_battle_today_or_another_day(open_window):
    battle = bot_battle(1)
    battle.play_out()
    battle.seating = Seating(dict.fromkeys(battle.players, "human"))
    left = {unit.id: max(unit.life, (unit.full_life + 1) // 2) for unit in battle.state.force("Blue") if not unit.small}
    assert any(left[name] < battle.state.units[name].full_life for name in left)

    player = open_window(battle)
    clicks(player, "See the result", "Next battle", "scenario thin-ice", "Start")
    assert player.state.table.name == "Glacier" and {name: player.state.units[name].life for name in left} == left

    player = open_window()
    clicks(player, "New battle", "Blue force", "force Blue after Crossroads", "repair 0", "Save force")
    player.type("Mended\n")
    player = open_window()
    clicks(player, "New battle", "Blue force", "force Mended", "Done", "Start")
    assert {name: player.state.units[name].life for name in left} == left | {"Warden": 28}


def test_a_season_that_began_without_a_pack_goes_on_without_it(open_window, write):
    battle = bot_battle(1, name="duel")
    battle.play_out()
    write("home/packs/dear.yaml", "kind: pack\nitems: [{name: Beam Sabre, for: jern, points: 90, text: Dear}]")
    player = open_window(battle)
    clicks(player, "See the result", "Next battle", "Start")
    assert player.screen.battle.rules.book.packs == ()


@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_round_set_up_break_nothing(open_window, seed):
    chance, player = Random(seed), open_window()
    for _ in range(250):
        if isinstance(player.screen, BattleScreen):
            player.click("Menu")
        spots = [spot.name for spot in player.app.gui.spots if spot.rect and not spot.topic and spot.name != "Quit"]
        player.click("New battle" if "New battle" in spots else chance.choice(spots))
        player.wheel(chance.uniform(-3, 3))
    player.key(pygame.K_ESCAPE)
    assert player.app.running
