"""Each row of the rules in docs/story.md, in its order."""

import pytest

from engine.battle.commands import Command
from engine.battle.record import Seating
from engine.battle.story import Fight, Party, Prince
from engine.battle.telling import abilities_of, avatar_of
from engine.board.values import replace
from engine.rules.hounds.power import in_deck
from tests.story.support import ARTS, BLEND, Table, between, built, flaws, taking


@pytest.mark.parametrize("power", [(8, 8, 2), (6, 6, 6), (2, 8, 8), (8, 6, 4)])
def test_power_is_eighteen_with_two_to_eight_in_each(power):
    assert flaws(power=power) == []


@pytest.mark.parametrize(
    ("power", "cause"),
    [((9, 5, 4), "Past Power is 9"), ((8, 1, 9), "Present Power is 1"), ((6, 6, 5), "17"), ((8, 8, 3), "19")],
)
def test_other_power_is_refused(power, cause):
    assert cause in flaws(power=power)[0]


def test_with_one_power_a_persona_starts_no_scene_or_conflict_there_but_may_defend_and_help():
    table = Table()
    table.set("A", present=1, past=1)
    assert table.refusal(Command("contest", contest=between("A", "X"))) == "too-weak"
    assert table.refusal(taking("A", "past")) == "too-weak"
    assert table.contest(between("X", "A"), 3, 2)[-1] == "X wins the contest"
    assert table.contest(between(Party("B", princes=(Prince("A", ARTS),)), "X"), 2, 3)[-1] == "B wins the contest"
    table.scene("A", "future")
    assert (table.story.frame, table.story.holder) == ("future", "A")


@pytest.mark.parametrize("summoner", ["B", "X"])
def test_at_no_power_it_is_in_limbo_until_a_friend_or_a_foe_summons_it_with_one(summoner):
    table = Table()
    table.set("A", present=1)
    assert "A falls into limbo in the Present" in table.contest(between("X", "A"), 2, 1)
    for contest in (between("X", "A"), between("X", Party("B", princes=(Prince("A", ARTS),)))):
        assert table.refusal(Command("contest", contest=contest)) == "limbo"
    assert table.refusal(Command("summon", "A", "A", option="present")) == "limbo"
    assert table.refusal(Command("summon", summoner, "A", option="past")) == "not-in-limbo"
    table.do(Command("summon", summoner, "A", option="present"))
    assert (table.power("A"), table.power("A", "past"), table.power(summoner)) == (1, 6, 6)


def test_at_no_power_anywhere_it_is_lost_and_its_companion_turns_mundane():
    table = Table(companion={"form": "a falcon"})
    table.deal("A", "Amun")
    table.set("A", past=0, present=1, future=0)
    assert table.contest(between("X", "A"), 2, 1)[-1] == "A is lost"
    assert "a falcon, turns mundane" in table.history.steps[-1].events[-1].detail
    assert table.refusal(Command("summon", "B", "A", option="present")) == "lost" and not table.story.hands
    assert table.do(Command("rule meter", "A", "past", number=2))[-1] == "A is lost no longer"


def test_thirty_points_buy_avatar_skills_skills_blessings_and_the_companion_at_one_a_level():
    keys = {
        "avatars": {"past": {"skill": 1}, "present": {"skill": 2}, "future": {"skill": 3}},
        "skills": {"Time Frame Information": 4, ARTS: 5, BLEND: 1},
        "blessings": {"Track": 6},
        "companion": {"level": 7, "skills": {ARTS: 3}},
    }
    assert (built(**keys)[0].points_spent, flaws(**keys)) == (30, [])
    assert (built()[0].points_spent, abilities_of(built()[0].unit("A"), "past")) == (0, {"Companion": 2})
    keys["blessings"] = {"Track": 7}
    assert "31 purchase points, 1 over the 30" in flaws(**keys)[0]
    assert flaws(**keys, purchase_points=31) == []


def test_an_avatars_skill_serves_only_its_own_time_frame():
    table = Table(avatars={"past": {"skill": 5}, "present": {"skill": 2}})
    assert table.refusal(Command("contest", contest=between(Party("A", "Past Avatar"), "X"))) == "no-skill"
    assert table.contest(between(Party("A", "Present Avatar"), "X"), 2, 3)[1] == "A rolls 4"


BLESSINGS = (
    "Invulnerability, Mask Self, Summon Fire, Summon Air, Summon Water, Summon Earth, Summon Beast, Summon Shadow, "
    "Sacred Weapon, Track, Leech Power, Summon Hound, Summon Jackal, Share Power"
)


@pytest.mark.parametrize("name", BLESSINGS.split(", "))
def test_each_blessing_is_bought_on_its_own_and_may_sit_on_the_companion(name):
    keys = {"blessings": {name: 2}, "companion": {"blessings": {name: 4}}}
    assert (built(**keys)[0].points_spent, flaws(**keys)) == (6, [])
    lines = Table(**keys).contest(between(Party("A", name), Party("X", f"Companion's {name}")), 2, 2)
    assert lines[1:3] == ["A rolls 4", "X rolls 6"]


def test_share_power_on_the_companion_needs_it_on_both():
    assert "must have it too" in flaws(companion={"blessings": {"Share Power": 1}})[0]
    assert flaws(companion={"blessings": {"Track": 1}}) == []


def test_a_contest_is_a_d4_with_a_skill_and_a_special_and_the_highest_wins():
    lines = Table().contest(between(Party("A", ARTS, -1), Party("X", BLEND, 4), Party("", special=3)), 3, 2, 1)
    assert lines[1:] == ["A rolls 5", "X rolls 7", "Mortals roll 4", "X wins the contest"]


def test_only_those_tied_for_highest_roll_again():
    lines = Table().contest(between("A", "B", "X", "Y"), 3, 2, 3, 2, 2, 2, 2, 3)
    assert lines[5:] == [
        "A and X tie",
        "A re-rolls 2",
        "X re-rolls 2",
        "A and X tie",
        "A re-rolls 2",
        "X re-rolls 3",
        "X wins the contest",
    ]


def test_an_extended_contest_is_several_rolls():
    table = Table()
    assert table.contest(between("A", "X", needs=2), 3, 2)[-1] == "A wins the roll"
    assert table.refusal(Command("contest", contest=between("B", "Y", needs=2))) == "busy"
    assert table.refusal(Command("roll on", contest=between("B", "X"))) == "sides"
    table.contest(between("B", "Y"), 3, 2)
    assert table.roll_on(2, 3)[-1] == "X wins the roll"
    assert table.roll_on(2, 3, contest=between(Party("A", ARTS), "X"))[-1] == "A wins the contest"
    assert table.refusal(Command("roll on")) == "no-contest"


@pytest.mark.parametrize(("face", "power", "cards"), [(1, 5, 0), (2, 6, 0), (3, 7, 0), (4, 7, 1)])
@pytest.mark.parametrize("re_roll", [False, True])
@pytest.mark.parametrize("special", [0, 9])
def test_every_d4_moves_power_in_this_time_frame_win_or_lose(face, power, cards, re_roll, special):
    table, other = Table(), 2 if face != 2 else 3
    faces = (2, 2) * (re_roll and not special) + (face, other)
    table.contest(between("A", Party("X", special=special)), *faces)
    assert (table.power("A"), len(table.story.hand("A"))) == (power, cards)
    assert table.power("A", "past") == table.power("A", "future") == table.power("B") == 6


def test_a_tie_has_its_consequences_too():
    table = Table()
    table.contest(between("A", "X"), 4, 4, 1, 1, 1, 1, 1, 3)
    assert (table.power("A"), table.power("X"), len(table.story.hand("A")), len(table.story.hand("X"))) == (4, 6, 1, 1)


def test_a_die_that_ends_in_limbo_counts_but_is_the_last():
    table = Table()
    for name in "XY":
        table.set(name, present=1)
    assert table.contest(between("A", Party("X", ARTS)), 2, 1)[-1] == "X wins the contest"
    assert table.contest(between("A", "Y"), 1, 1)[-1] == "A wins the contest"
    table.set("B", present=2), table.set("C", present=2)
    assert table.contest(between("B", "C"), 1, 1, 1, 1)[-1] == "Nobody wins the contest"


def test_limbo_or_yielding_ends_an_extended_contest():
    table = Table()
    table.set("X", present=1)
    assert table.contest(between("A", Party("X", ARTS), "Y", needs=3), 2, 1, 2)[-2:] == [
        "X wins the roll",
        "X drops out of the contest",
    ]
    assert table.do(Command("yield", "A")) == ["A yields", "Y wins the contest"] and not table.story.contests


def test_only_the_pharaoh_rolls_and_each_prince_adds_a_skill_or_gives_power_for_three():
    table = Table()
    pharaoh = Party("A", BLEND, princes=(Prince("B", ARTS), Prince("C")))
    assert "A rolls 8" in table.contest(between(pharaoh, "X"), 1, 2)
    assert [table.power(name) for name in "ABC"] == [5, 6, 5]
    assert (
        table.refusal(Command("contest", contest=between(replace(pharaoh, princes=(Prince("B", "Track"),)), "X")))
        == "no-skill"
    )
    assert table.refusal(Command("contest", contest=between(pharaoh, "B"))) == "twice"


def test_a_princes_gift_is_paid_once_and_lasts_the_contest_even_from_limbo():
    table = Table()
    table.set("B", present=1)
    table.contest(between(Party("A", princes=(Prince("B"),)), Party("X", ARTS), needs=3), 2, 2, 2, 3)
    assert table.roll_on(2, 3)[1] == "A rolls 5"
    joined = between(Party("A", princes=(Prince("C"),)), "X")
    assert "A rolls 8" in table.roll_on(2, 2, contest=joined) and "A rolls 8" in table.roll_on(2, 2)
    assert [table.power(name) for name in "BC"] == [0, 5]


def test_taking_a_scene_needs_another_time_frame_a_conflict_and_a_setting():
    table = Table()
    assert table.refusal(taking("A", "present")) == "same-frame"
    assert (
        table.refusal(taking("A", "past", conflict=" ")) == table.refusal(taking("A", "past", setting="")) == "no-words"
    )
    assert table.scene("A", "past") == ["Scene 2, in the Past: Who has it?"]
    assert (table.story.holder, table.power("A", "past")) == ("A", 6)
    assert table.scene(None, "past") and table.story.holder == ""


def test_an_extended_contest_that_a_scene_interrupts_waits_and_resumes():
    table = Table()
    table.contest(between("A", "X", needs=2), 3, 2)
    assert table.scene("B", "past")[0].startswith("The contest waits")
    assert table.refusal(Command("roll on")) == "waits"
    table.contest(between("B", "Y", needs=2), 2, 3)
    assert table.scene("Y", "present")[-1].startswith("The contest resumes")
    assert table.roll_on(3, 2)[-1] == "A wins the contest" and list(table.story.contests) == ["past"]


def test_no_scene_is_taken_while_a_roll_is_pending():
    table = Table()
    table.tale.seat(Seating(table.tale.players, ("Hounds", "Jackals")))
    table.tale.push(Command("contest", contest=between("A", "X", needs=2)))
    for face in (3, 2):
        assert table.refusal(taking("B", "past")) == "not-now"
        table.tale.push(Command("answer", faces=(face,)))
    assert table.scene("B", "past") and table.power("A") == 7


def test_a_contested_scene_is_power_there_against_power_here_and_each_die_moves_its_own():
    table = Table()
    table.set("A", past=7), table.set("X", present=5)
    assert table.scene("A", "past", 1, 4, against="X")[1:3] == ["A rolls 8", "X rolls 9"]
    assert (table.story.frame, table.state.turn.round) == ("present", 1)
    assert [table.power(*each) for each in (("A", "past"), ("A",), ("X",), ("X", "past"))] == [6, 6, 6, 6]
    table.set("X", present=5)
    assert table.scene("A", "past", 2, 3, 3, 2, against="X")[4:6] == ["A re-rolls 9", "X re-rolls 8"]
    assert (table.story.frame, table.story.holder) == ("past", "A")


def test_either_side_of_a_contested_scene_may_have_princes():
    table = Table()
    contest = between(Party("A", princes=(Prince("B"),)), Party("X", princes=(Prince("Y", BLEND),)))
    assert table.scene("A", "past", 2, 2, against=contest)[2:4] == ["A rolls 11", "X rolls 9"]
    assert (table.power("B", "past"), table.power("B"), table.power("Y")) == (5, 6, 6)


def test_amun_takes_the_scene_with_no_roll_and_only_another_amun_answers_it():
    table = Table()
    assert table.refusal(taking("A", "past", amun=True)) == "no-card"
    table.deal("A", "Amun"), table.deal("A", "Amun"), table.deal("Y", "Amun")
    assert table.refusal(taking("A", "past", "X", amun=True)) == "no-card"
    table.scene("A", "past", amun=True)
    assert (table.story.frame, table.story.hand("A")) == ("past", ("Amun",))
    assert "A fails to take the scene to the Future" in table.scene("A", "future", 2, 3, against="Y", amun=True)
    assert (table.story.frame, table.story.hands) == ("past", {})


def test_only_the_power_of_set_changes_an_avatar_and_it_costs_one_power():
    table = Table(avatars={"past": {"life": "a scribe", "skill": 4}})
    change = Command("play", "A", "Power of Set", option="past", words="a queen")
    assert table.refusal(change) == "no-card"
    table.do(Command("rule meter", "A", "past", number=0))
    table.do(Command("summon", "B", "A", option="past"))
    assert avatar_of(table.state.units["A"], "past") == "a scribe"
    table.set("A", past=5), table.deal("A", "Power of Set")
    table.do(change)
    unit = table.state.units["A"]
    assert (avatar_of(unit, "past"), abilities_of(unit, "past")["Past Avatar"]) == ("a queen", 4)
    assert (table.power("A", "past"), table.power("A"), table.story.hands) == (4, 6, {})


def test_the_deck_has_the_two_published_cards_and_marks_the_rest_as_house():
    rules = Table().tale.rules
    assert [name for name, card in rules.deck.items() if card.published] == ["Amun", "Power of Set"]
    standing = {rule.topic: rule.standing for rule in rules.summary()}
    assert [standing[name] for name in (*rules.deck, "The deck")] == ["published"] * 2 + ["house"] * 3


def test_cards_are_drawn_from_what_is_in_no_hand_until_there_are_none():
    table = Table()
    for _ in range(24):
        table.do(Command("rule die", "A", option="past"), 4, draws=len(in_deck(table.tale.rules.book, table.state)))
    assert [table.story.hand("A").count(name) for name in table.tale.rules.deck] == [8, 4, 6, 6]
    assert table.do(Command("rule die", "B", option="past"), 4)[-1] == "B draws nothing"
    table.do(Command("play", "A", "Ankh", option="future"))
    assert (
        table.do(Command("rule die", "B", option="past"), 4)[-1] == "B draws Ankh" and table.power("A", "future") == 7
    )


def test_the_eye_of_horus_lasts_one_roll_with_its_ties():
    table = Table()
    table.deal("A", "Eye of Horus")
    table.do(Command("play", "A", "Eye of Horus", option="present"))
    assert table.contest(between("A", Party("X", special=2), needs=2), 2, 2, 2, 3)[4] == "A re-rolls 4"
    assert table.roll_on(2, 2)[1] == "A rolls 2"


def test_a_scene_passes_to_the_gm_when_its_holder_falls_or_leaves():
    for ruling in (Command("rule meter", "A", "past", number=0), Command("rule leave", "A")):
        table = Table()
        table.scene("A", "past")
        table.contest(between("A", "X", needs=2), 3, 2)
        assert table.do(ruling)[-2:] == ["X wins the contest", "The scene passes to the GM"]


def test_a_story_cannot_end_in_mid_battle_and_takes_no_orders_once_it_has():
    table = Table()
    table.do(Command("fight", fight=Fight("mark", "Narmer", "Militia")))
    assert table.refusal(Command("end")) == "busy"
    assert table.do(Command("fought", "Jackals")) == ["The Jackals win Narmer"]
    table.do(Command("end"))
    assert table.refusal(Command("tell", words="More")) == table.refusal(Command("rule die", "A")) == "over"


def test_a_contest_and_a_battle_remember_the_conflict_that_they_began_in():
    table = Table()
    table.contest(between("A", "X", needs=2), 3, 2)
    table.do(Command("fight", fight=Fight("mark", "Narmer", "Militia")))
    table.scene(None, "present", conflict="Something else")
    table.roll_on(3, 2)
    table.do(Command("fought", "Hounds"))
    details = [step.events[-1].detail for step in table.history.steps[-2:]]
    assert details == ["Who has it? · A 2, X 0; first to 2", "Who has it? · settled by hand"]
