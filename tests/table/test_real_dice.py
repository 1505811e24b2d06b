from random import Random

import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.record import read_record
from engine.battle.table_dice import ROLL_FOR_ME, read_dice
from engine.battle.throws import DiceRequest
from engine.board.values import replace
from engine.play.battle import Battle
from engine.play.verify import first_difference
from tests.support import Duel, jern
from tests.table.support import GAMES, acting, assert_replays, from_duel, play_on, started

D3, D2, D1 = (DiceRequest("", "Blue", count) for count in (3, 2, 1))
JAGS = DiceRequest("", "Blue", 4, blank=6)


@pytest.mark.parametrize(
    ("request_", "text", "meant"),
    [
        (D3, "345", (3, 4, 5)),
        (D3, " 3 4,5 ", (3, 4, 5)),
        (D3, "3+4+5", (3, 4, 5)),
        (D3, "12", 12),
        (D3, "3", 3),
        (D3, "=18", 18),
        (D2, "34", (3, 4)),
        (D2, "10", 10),
        (D2, "1 2", (1, 2)),
        (D2, "=12", 12),
        (D1, "4", (4,)),
        (JAGS, "0", 0),
        (JAGS, "20", 20),
        (JAGS, "3056", (3, 6, 5, 6)),
    ],
)
def test_faces_or_a_total_are_read_as_typed(request_, text, meant):
    command = read_dice(request_, text)
    assert (command.faces or command.number) == meant


@pytest.mark.parametrize(
    ("request_", "text", "cause"),
    [
        (D3, "19", "3 to 18"),
        (D3, "2", "3 to 18"),
        (D3, "347", "cannot show 7"),
        (D3, "340", "cannot show 0"),
        (D3, "3 4", "2 dice; roll 3"),
        (D3, "3456", "4 dice; roll 3"),
        (D3, "", "Type the faces"),
        (D3, "-5", "Type the faces"),
        (D3, "٣٤٥", "Type the faces"),
        (D2, "12", "1 2 for those faces, or =12"),
        (D1, "7", "1 to 6"),
        (JAGS, "21", "0 to 20"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause(request_, text, cause):
    with pytest.raises(Refusal, match=cause):
        read_dice(request_, text)


def shooting(typed=("Blue",), **options):
    battle = from_duel(Duel([(jern("A", "Beam Cannon"), (5, 20))], [(jern("B"), (15, 20))], **options), typed)
    battle.push(Command("attack", "B", "Beam Cannon"))
    return battle


def test_it_says_what_to_roll_and_what_is_needed_and_uses_what_is_typed():
    battle = shooting()
    asked = battle.state.question.dice
    assert (asked.label, asked.side, asked.count, asked.score, asked.chance) == ("Beam Cannon", "Blue", 3, 9, 0.375)
    for wrong in (Command("answer", number=19), Command("answer", faces=(1, 2)), Command("end"), Command("answer")):
        with pytest.raises(Refusal):
            battle.push(wrong)
    battle.push(Command("answer", faces=(2, 3, 4)))
    assert battle.state.question.dice.count == 4
    battle.push(Command("answer", number=20))
    assert battle.state.units["B"].life == 20 - (20 - 1) and not battle.history.rolled


def test_a_typed_total_of_3_is_a_critical_and_no_faces_are_made_up():
    battle = shooting()
    (roll,) = (roll for event in battle.push(Command("answer", number=3)).events for roll in event.rolls)
    assert roll.critical and roll.faces == () and roll.shown == "3d6 = 3" and battle.state.units["B"].life == 0


def test_each_side_has_its_own_kind_of_dice():
    battle = shooting(dodges=True)
    battle.push(Command("answer", number=9))
    step = battle.push(Command("answer", item="Dodge"))
    assert len(step.dice) == 1 and battle.state.question.dice.side == "Blue"


def test_an_order_can_be_taken_back_until_its_dice_are_typed():
    battle = shooting()
    battle.undo()
    assert battle.state.units["A"].meters["actions"] == 2
    battle.redo()
    battle.push(Command("answer", number=17))
    with pytest.raises(Refusal, match="last roll"):
        battle.undo()


def test_a_roll_names_the_unit_that_makes_it():
    battle = shooting(("Blue", "Orange"), dodges=True)
    battle.push(Command("answer", number=9))
    battle.push(Command("answer", item="Dodge"))
    assert battle.state.in_question.id == "B"


def test_a_bots_dice_wait_for_a_person():
    battle = started("duel", typed=True, bots={"Blue": "greedy", "Orange": "greedy"})
    battle.play_out()
    assert battle.state.question.dice.label == "Initiative"


@pytest.mark.parametrize("name", GAMES)
def test_a_battle_played_wholly_with_typed_dice_replays_and_verifies(name, tmp_path):
    battle = play_on(started(name, typed=True), Random(2))
    rolls = [roll for event in battle.history.events() for roll in event.rolls]
    assert len(rolls) > 40 and all(roll.typed for roll in rolls) and not battle.history.rolled
    assert_replays(battle, tmp_path / "typed.battle")


@pytest.mark.parametrize("name", GAMES)
def test_dice_switch_at_any_moment_and_the_battle_resumes_at_any_prompt(name):
    battle, chance = acting(name), Random(3)
    path = battle.autosave()
    for _ in range(70):
        seating = replace(battle.seating, typed=tuple(side for side in battle.players if chance.random() < 0.6))
        battle.seat(seating)
        if (question := battle.state.question) and question.dice and chance.random() < 0.3:
            battle.push(ROLL_FOR_ME)
        before = battle.state
        play_on(battle, chance, lambda state, before=before: state is not before)
        state, battle = battle.state, Battle.resume(path)
        assert (battle.state, battle.seating) == (state, seating)
    assert {roll.typed for event in battle.history.events() for roll in event.rolls} == {True, False}
    assert first_difference(read_record(path)) is None


def test_verify_catches_a_typed_roll_that_was_changed(write):
    battle = play_on(started("duel", typed=True), Random(1), lambda state: state.turn.round and not state.question)
    battle.push(Command("initiative"))
    battle.push(Command("answer", number=5))
    forged = write("forged.battle", battle.record().replace(b'"number":5', b'"number":6'))
    assert first_difference(read_record(forged)).command == "answer"
