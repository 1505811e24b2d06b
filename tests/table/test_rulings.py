from random import Random

import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.throws import Modifier
from engine.files.game import game_named
from engine.play.battle import Battle
from engine.reports.after_action import AfterAction
from engine.reports.log import log_lines
from tests.support import Duel, assert_at_rest, block, jern, table
from tests.table.support import GAMES, acting, assert_replays, from_duel, play_on, recruit, refereed, started


def duel(typed=(), board=None):
    blue, orange = [(jern("A", "Beam Cannon"), (5, 20))], [(jern("B"), (15, 20)), (jern("C"), (40, 40))]
    return from_duel(Duel(blue, orange, board), typed)


def rule(battle, name, *arguments, **fields):
    step = battle.push(Command(f"rule {name}", *arguments, **fields))
    assert step.events[0].kind == "ruling"
    return step.events[0]


def score(battle):
    return battle.rules.plan(battle.state, Command("attack", "B", "Beam Cannon")).preview().total[1]


def test_a_unit_goes_anywhere_that_it_fits_and_the_ruling_undoes():
    battle = duel(board=table(block(30, 5, 8, 8)))
    before = battle.state
    rule(battle, "place", "B", point=(34, 9))
    rule(battle, "place", "C", point=(5, 20.1))
    assert (battle.state.units["B"].at, battle.state.units["B"].elevation) == ((34, 9), 8)
    assert_at_rest(battle.state.table, battle.state.bases())
    battle.undo()
    battle.undo()
    assert battle.state == before


def test_health_ruled_to_0_wrecks_and_the_unit_can_be_brought_back():
    battle = duel()
    with pytest.raises(Refusal, match="runs from 0 to 20"):
        rule(battle, "meter", "B", "health", number=21)
    rule(battle, "meter", "B", "health", number=0)
    assert battle.state.units["B"].status == "out" and battle.state.table.terrain
    rule(battle, "place", "B", point=(25, 25))
    assert (battle.state.units["B"].status, battle.state.units["B"].life, battle.state.table.terrain) == (
        "ready",
        1,
        (),
    )


def test_a_ruled_condition_has_its_effect():
    battle = duel()
    rule(battle, "condition", "A", "Aimed")
    assert score(battle) == "11"
    rule(battle, "condition", "A", "Aimed")
    assert score(battle) == "9"


@pytest.mark.parametrize(("option", "after"), [("once", ()), (None, (Modifier("Ruling: smoke", -2),))])
def test_a_modifier_is_in_the_odds_and_lasts_as_long_as_was_said(option, after):
    battle = duel()
    rule(battle, "modifier", "A", "smoke", number=-2, option=option)
    assert score(battle) == "7"
    step = battle.push(Command("attack", "B", "Beam Cannon"))
    assert step.events[0].rolls[0].score == 7 and battle.state.units["A"].modifiers == after


@pytest.mark.parametrize(
    ("called", "count", "needs"),
    [
        ("Systems -2", 3, 8),
        (" systems−2", 3, 8),
        ("sys +1", 3, 11),
        ("Armour", 3, 10),
        ("13", 3, 13),
        ("2d6+1", 2, None),
    ],
)
def test_any_roll_can_be_called(called, count, needs):
    (roll,) = rule(duel(), "roll", "B", called).rolls
    assert (roll.count, roll.score, roll.side) == (count, needs, "Orange")


@pytest.mark.parametrize("called", ["Charm", "", "99d6", "-2", "3d20"])
def test_a_roll_that_means_nothing_is_refused(called):
    with pytest.raises(Refusal):
        rule(duel(), "roll", "B", called)


def test_a_called_roll_in_jags_uses_its_die_and_real_dice_are_asked_for():
    battle = acting("rooftops", typed=True)
    unit = battle.state.active
    battle.push(Command("rule roll", unit.id, "cor -2"))
    asked = battle.state.question.dice
    assert (asked.count, asked.blank, asked.score) == (4, 6, dict(unit.profile.stats)["COR"] - 2)
    assert "passes: COR −2" in battle.push(Command("answer", number=0)).events[1].title


@pytest.mark.parametrize(
    ("asked", "total", "answer", "lost", "jammed"),
    [
        ("criticals", 3, "Critical", 23, False),
        ("criticals", 3, "Not critical", 7, False),
        ("criticals", 18, "Critical", 0, True),
        ("criticals", 18, "Not critical", 0, False),
        ("criticals", 8, None, 7, False),
        ("hits", 8, "Critical", 23, False),
    ],
)
def test_the_referee_rules_on_a_critical(asked, total, answer, lost, jammed):
    battle = duel(("Blue",))
    rule(battle, "criticals", option=asked)
    battle.push(Command("attack", "B", "Beam Cannon"))
    battle.push(Command("answer", number=total))
    if answer:
        assert battle.push(Command("answer", item=answer)).events[1].kind == "ruling"
    if battle.state.question:
        battle.push(Command("answer", number=8))
    assert sum(event.damage.get("B", 0) for event in battle.history.events()) == lost
    assert bool(battle.state.units["A"].conditions) == jammed


def test_in_jags_the_referee_can_make_a_wound_critical():
    battle = acting("rooftops")
    rule(battle, "criticals", option="hits")
    play_on(battle, Random(1), lambda state: state.question and state.question.ruling)
    events = battle.push(Command("answer", item="Critical")).events
    assert any("Critical wound" in event.title and event.rolls[0].critical for event in events if event.kind == "wound")


@pytest.mark.parametrize(("name", "newcomer"), [("crossroads", "warden"), ("rooftops", "ember")])
def test_an_added_unit_fights_survives_a_reload_and_goes_on_to_the_next_battle(name, newcomer):
    battle = acting(name)
    path = battle.autosave()
    unit = rule(battle, "enlist", point=(30, 2), recruit=recruit(newcomer, "Orange")).arrivals[0]
    assert unit.id == f"{newcomer.title()} 2"
    battle = play_on(Battle.resume(path), Random(1), lambda state: state.turn.unit == unit.id)
    assert battle.state.turn.round == 1 and any(order.role == "attack" for order in battle.rules.orders(battle.state))
    going_on, _ = game_named(battle.header.rules).survivors(battle.setup, battle.state, "Orange")
    assert unit.id in [each.sheet.name for each in going_on]


def test_a_unit_of_another_game_cannot_be_added():
    with pytest.raises(Refusal, match="not a unit of this game"):
        rule(duel(), "enlist", point=(20, 20), recruit=recruit("ember", "Orange"))


def test_removing_the_active_unit_passes_the_turn_and_the_last_one_ends_the_battle():
    battle = acting()
    unit = battle.state.active
    rule(battle, "remove", unit.id)
    assert unit.id not in [each.id for each in battle.state.force(unit.side)] and battle.state.turn.side != unit.side
    for each in battle.state.force(unit.side):
        rule(battle, "remove", each.id)
    assert battle.state.winner not in (None, unit.side)


def test_terrain_that_is_added_or_removed_blocks_sight_and_leaves_everyone_on_their_feet():
    battle = duel()
    rule(battle, "build", terrain=block(9, 10, 2, 20))
    with pytest.raises(Refusal, match="out of sight behind"):
        score(battle)
    (piece,) = rule(battle, "build", terrain=block(36, 36, 8, 8)).terrain
    assert battle.state.units["C"].elevation == 8 and piece.health > 0
    rule(battle, "clear", piece=piece.id)
    assert (battle.state.units["C"].at, battle.state.units["C"].elevation) == ((40, 40), 0)


def test_undoing_past_a_roll_is_a_ruling_that_gives_new_dice_and_can_be_undone():
    battle, attack = duel(), Command("attack", "B", "Beam Cannon")
    before, first = battle.state, battle.push(attack)
    after = battle.state
    rule(battle, "rewind")
    assert battle.state == before
    battle.undo()
    assert battle.state == after
    battle.redo()
    assert battle.push(attack).dice != first.dice
    lines = [line.strip() for line in log_lines(battle.history)]
    assert lines[1].startswith("(undone) A ") and any(
        line.startswith("RULING: The last roll is undone") for line in lines
    )


def test_a_mistyped_roll_is_taken_back_to_its_own_prompt():
    battle = duel(("Blue",))
    battle.push(Command("attack", "B", "Beam Cannon"))
    battle.push(Command("answer", number=8))
    battle.push(Command("note", item="Oops", point=(1, 1)))
    battle.push(Command("answer", number=21))
    rule(battle, "rewind")
    assert battle.state.question.dice.label == "Damage" and battle.state.markers
    battle.push(Command("answer", number=12))
    assert battle.state.units["B"].life == 9 and battle.state.markers


def test_a_finished_battle_can_be_taken_back():
    battle = play_on(started("duel"), Random(1))
    rule(battle, "rewind")
    assert not battle.state.outcome


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("name", [*GAMES, "the-prototype"])
def test_a_battle_full_of_rulings_ends_replays_and_verifies(name, seed, tmp_path):
    battle = refereed(name, seed, typed=seed % 2 == 1, hidden=seed > 2)
    assert sum(event.kind == "ruling" for event in battle.history.events()) > 5
    record = assert_replays(battle, tmp_path / "ruled.battle")
    assert AfterAction(record.history, None).rulings > 5
