"""Each way of giving an order, and the aids round it, through input events."""

from random import Random

import pygame
import pytest

from engine.board.table import Objective
from engine.bots import greedy, random_bot
from engine.play.battle import Battle
from engine.ui.explain import rules_for
from engine.ui.help_screen import HelpScreen
from engine.ui.result_screen import ResultScreen
from tests.support import Duel, block, jern, scenario, table, walker

FAR = [(jern("B"), (40, 40))]


@pytest.fixture
def play(open_window):
    return lambda *forces, **more: open_window(Duel(*forces, **more).battle())


def preview(player):
    return player.screen.focus(player.app.gui).preview


def given(player):
    return [step.command.name for step in player.screen.history.steps]


def colour_at(player, point):
    return player.app.window.get_surface().get_at([round(value) for value in player.place_of(point)])


def test_dragging_from_the_active_unit_shows_both_outcomes_and_boosts_on_release(play):
    player = play([(jern("A", thrust=18), (10, 20))], [(jern("B"), (16, 20))])
    player.pull((10, 20), (19, 20))
    shown, camera = preview(player), player.screen.view.camera
    assert [case.title for case in shown.cases] == ["Passed · >99%", "Failed · <1%"]
    assert all(len(case.lines) == 2 for case in shown.cases) and not given(player)
    player.release()
    assert {ghost.unit: ghost.path[-1] for ghost in shown.ghosts if not ghost.unlucky} == {
        name: unit.at for name, unit in player.state.units.items()
    }
    assert player.screen.view.camera == camera


@pytest.mark.parametrize("how", ["back on the unit", "escape", "right click", "off the table"])
def test_an_arrow_can_be_taken_back(play, how):
    player = play([(jern("A"), (10, 20))], FAR)
    player.pull((10, 20), (14, 20))
    if how == "escape":
        player.key(pygame.K_ESCAPE)
    elif how == "right click":
        player.press(3)
        player.release(3)
    else:
        player.point((10, 20) if how == "back on the unit" else "order Aim")
    player.release()
    assert (given(player), player.screen.hand.order) == ([], None)


def test_an_arrow_that_cannot_be_flown_says_why(play):
    player = play([(jern("A", power=1), (10, 20))], FAR)
    player.pull((10, 20), (14, 20))
    assert player.app.message == "Boost: Needs 2 Power; 1 left"


def test_a_throw_asks_who_only_if_there_is_a_choice_and_then_where(play):
    thrower = [(jern("A", "Throw", power=20), (20, 20))]
    for foes, clicks in (([(jern("B"), (24, 20))], []), ([(jern("B"), (24, 20)), (jern("C"), (16, 20))], [(24, 20)])):
        player = play(thrower, foes)
        for where in ("order Throw", *clicks, (20, 30)):
            player.click(where)
        assert player.state.units["B"].at == pytest.approx((20, 30), abs=0.2)


def test_a_weapon_with_no_enemy_in_reach_can_still_be_aimed_at_a_building(play):
    player = play(
        [(jern("A", "Assault Rifle"), (5, 20))], [(jern("B"), (45, 45))], table(block(10, 16, 6, 6, health=None))
    )
    before = colour_at(player, (13, 16))
    for where in ("order Assault Rifle", (13, 19)):
        player.click(where)
    player.wait()
    assert player.state.table.terrain[0].damage and colour_at(player, (13, 16)) != before


def test_a_click_opens_a_door_and_takes_an_empty_jern_but_never_shoots_one(play):
    board = table(block(19, 22, 0.5, 4, "door"))
    player = play([(walker("A", "Pistol", systems=20), (20.4, 24))], FAR, board, mission="salvage")
    for where in ((24, 24), (19.2, 25.5), (21.9, 24)):
        player.click(where)
        player.wait()
    player.click((24, 24))
    assert given(player) == ["door", "walk", "mount"] and player.state.units["Wisp"].side == "Blue"


def under_fire(play):
    foes = [(jern("B"), (15, 20)), (jern("C"), (15, 26))]
    return play([(jern("A", "Assault Rifle", handling=20), (5, 20))], foes, dodges=True)


def test_the_defender_is_asked_and_enter_does_not_answer_for_them(play):
    player = under_fire(play)
    player.click((15, 20))
    for _ in range(3):
        player.key(pygame.K_RETURN)
    assert (player.state.turn.side, given(player)) == ("Orange", ["attack"])
    player.click("order Dodge")
    player.wait()
    assert (player.state.turn.side, player.state.units["B"].meters["pool"]) == ("Blue", 8)


def test_standing_orders_for_a_side_and_then_for_one_unit(play):
    player = under_fire(play)
    for where in ("Reactions", "Orange Never", "C · Dodge Always", "Back", (15, 20)):
        player.click(where)
    player.wait()
    player.click((15, 26))
    assert [player.state.units[name].meters["pool"] for name in "BC"] == [10, 8] and "answer" not in given(player)


def test_sight_darkens_what_is_hidden_and_threat_reddens_what_an_enemy_reaches(play):
    player = play([(jern("A"), (5, 20))], FAR, table(block(12, 14, 3, 12)))
    hidden, plain, near_enemy = (30, 20), (8, 40), (34, 44)
    before = {place: colour_at(player, place) for place in (hidden, plain, near_enemy)}
    player.key(pygame.K_v)
    player.wait()
    assert colour_at(player, hidden).g < before[hidden].g / 2 and colour_at(player, plain) == before[plain]
    player.click("Sight")
    player.click("Threat")
    player.wait()
    assert colour_at(player, near_enemy).r > before[near_enemy].r + 25 and colour_at(player, hidden) == before[hidden]


@pytest.mark.parametrize(
    ("where", "topics"),
    [
        ("order Ram", [("Ram", "house"), ("Collisions", "house")]),
        ("order Shove", [("Shove", "house")]),
        ("about Health", [("Health", "published"), ("Damage", "house")]),
        ("about mission", [("Mission: Control", "house")]),
        ((15, 20), [("Assault Rifle", "house"), ("Attacks", "house"), ("Damage", "house"), ("Cover", "house")]),
        ((30, 6), [("Heights", "house"), ("Collapse", "house")]),
        ((30, 40), [("Surfaces", "house")]),
        ((40, 24), [("Mission: Control", "house")]),
    ],
)
def test_f1_shows_the_rule_under_the_pointer_and_then_the_whole_help(play, where, topics):
    terrain = (block(9, 15, 2, 10, "woods"), block(28, 4, 5, 5), block(26, 36, 8, 8, "ice", 0))
    board = table(*terrain, objectives=(Objective("Mast", (40, 24), 3),))
    player = play([(jern("A", "Assault Rifle", "Shove"), (5, 20))], [(jern("B"), (15, 20))], board)
    player.point(where)
    player.key(pygame.K_F1)
    assert [(rule.topic, rule.standing) for rule in player.screen.explained[1]][: len(topics)] == topics
    player.key(pygame.K_F1)
    assert isinstance(player.screen, HelpScreen)


@pytest.mark.parametrize("name", ["the-prototype", "break-in", "four-corners", "dead-orbit"])
def test_every_order_and_piece_of_terrain_in_a_battle_has_a_rule(name):
    played = scenario(name)
    battle = Battle.new(played, 1, {side.name: "random" for side in played.start.sides})
    battle.play_out()
    rules, states = battle.rules.summary(), battle.history.states
    asked = {(order.topic, order.command.name) for state in states for order in battle.rules.orders(state)}
    asked |= {(piece.kind,) for state in states for piece in state.table.terrain}
    asked |= {(event.kind,) for event in battle.history.events() if event.title}
    assert [topics for topics in asked if not rules_for(topics, rules)] == []


@pytest.mark.parametrize(
    ("name", "bot"), [("the-prototype", random_bot), ("break-in", greedy), ("four-corners", random_bot)]
)
def test_a_whole_mission_by_pointer_and_its_replay(open_window, name, bot):
    battle = Battle.new(scenario(name), 1, {})
    player = open_window(battle)
    player.fight(bot.decide, Random(1))
    assert isinstance(player.screen, ResultScreen) and len({step.command.name for step in battle.history.steps}) > 10
    player.click("Watch the replay")
    player.click("Speed", (40, 0))
    player.wait()
    assert player.screen.stage.state == battle.state
