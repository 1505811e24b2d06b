"""Each way to win, and teams."""

from engine.board.table import Objective
from tests.support import HIT, Duel, jern, table, walker

GUN = jern("A", "Assault Rifle")
KILL = {"item": "Assault Rifle", "target": "B"}


def finish_round(duel):
    number = duel.state.turn.round
    while duel.state.turn.round == number and not duel.state.outcome:
        command = duel.rules.orders(duel.state)[-1].command
        duel.do(command.name, target=command.target)


def next_round(duel):
    duel.turn_of(duel.state.standing()[0].id)
    finish_round(duel)


def test_last_stand_scores_each_kill_and_a_pilot_fights_on():
    duel = Duel([(GUN, (5, 20))], [(jern("B", pilot={}), (15, 20))], mission="last stand")
    duel.set("B", {"health": 1})
    duel.do("attack", HIT, (1, 1), HIT, **KILL)
    assert (duel.state.scores, duel.state.outcome) == ({"Blue": 1, "Orange": 0}, None)


def test_elsewhere_a_team_with_no_jern_is_beaten_unless_one_stands_empty():
    for spare, winner in (([], "Blue"), ([(jern("C", pilot={}), (40, 40))], None)):
        duel = Duel([(GUN, (5, 20))], [(jern("B", pilot={}), (15, 20)), *spare])
        if spare:
            duel.turn_of("C")
            duel.point("Dismount", (30, 40))
            duel.turn_of("A")
        duel.set("B", {"health": 1})
        duel.do("attack", HIT, (1, 1), HIT, **KILL)
        assert duel.state.winner == winner


def test_headhunt_is_won_at_once_by_the_leader_alone():
    for target, winner in (("C", None), ("B", "Blue")):
        duel = Duel([(GUN, (5, 20))], [(jern("B"), (15, 20)), (jern("C"), (15, 26))], mission="headhunt")
        duel.set(target, {"health": 1})
        duel.do("attack", HIT, (1, 1), item="Assault Rifle", target=target)
        assert duel.state.winner == winner


def test_breakthrough_scores_units_in_the_enemys_zone_and_four_wins():
    duel = Duel(
        [(GUN, (43, 5)), (jern("A2"), (43, 40)), (jern("A3"), (41, 30))],
        [(jern("B"), (44, 20))],
        mission="breakthrough",
    )
    finish_round(duel)
    assert (duel.state.scores, duel.state.outcome) == ({"Blue": 2, "Orange": 0}, None)
    next_round(duel)
    assert (duel.state.winner, duel.state.outcome.reason) == ("Blue", "First to 4 points")


def test_uplink_scores_a_terminal_with_nobody_near_it():
    board = table(objectives=(Objective("Mast", (10, 20), 1),), scale="pilot")
    duel = Duel([(walker("A"), (9, 20))], [(walker("B"), (11, 20))], board, mission="uplink")
    duel.do("hack", HIT)
    duel.do("walk", point=(5, 20))
    finish_round(duel)
    assert duel.state.scores == {"Blue": 1, "Orange": 0}


def test_salvage_scores_for_sitting_in_the_prize_and_is_won_by_bringing_it_home():
    duel = Duel([(walker("A"), (21.5, 24))], [(jern("B"), (44, 44))], mission="salvage")
    duel.do("mount", HIT, target="Wisp")
    assert duel["Wisp"].status == "done"
    finish_round(duel)
    assert (duel.state.scores["Blue"], duel.state.outcome) == (1, None)
    duel.set("Wisp", at=(5, 24))
    for winner in (None, "Blue"):
        next_round(duel)
        assert duel.state.winner == winner


def test_a_drone_holds_nothing_and_keeps_nobody_in_the_fight():
    board = table(objectives=(Objective("Mast", (15, 26), 3),))
    duel = Duel([(GUN, (5, 20))], [(jern("B", "Gun Drone", systems=13), (15, 20))], board)
    duel.turn_of("B")
    duel.point("Gun Drone", (15, 30), HIT)
    assert duel.rules.holder(duel.state, 0) is None
    duel.turn_of("A")
    duel.set("B", {"health": 1})
    duel.do("attack", HIT, (1, 1), **KILL)
    assert duel.state.winner == "Blue"


def three_sides(greens_team, board=None, **more):
    green = ("Green", greens_team, [(jern("G"), (10, 26))])
    return Duel([(GUN, (5, 20))], [(jern("B"), (15, 20))], board, others=[green], **more)


def test_allies_cannot_be_attacked_hold_objectives_together_and_win_together():
    duel = three_sides("Blue", table(objectives=(Objective("Mast", (10, 22), 5),)))
    assert (duel.refusal("attack", item="Assault Rifle", target="G"), duel.rules.holder(duel.state, 0)) == (
        "no-target",
        "Blue",
    )
    duel.set("B", {"health": 1})
    duel.do("attack", HIT, (1, 1), **KILL)
    assert duel.state.outcome.verdict == "Blue and Green win"


def test_with_no_teams_the_others_fight_on_and_only_the_killer_scores():
    duel = three_sides("Green", mission="last stand")
    duel.set("B", {"health": 1})
    duel.do("attack", HIT, (1, 1), **KILL)
    duel.do("end")
    assert (duel.state.scores, duel.state.turn.side) == ({"Blue": 1, "Orange": 0, "Green": 0}, "Green")
