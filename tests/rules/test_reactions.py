import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.record import read_record
from engine.play.battle import Battle
from engine.play.verify import first_difference
from tests.support import HIT, MISS, Duel, block, bot_battle, jern, table, walker

RIFLE = {"item": "Assault Rifle", "target": "B"}


def under_fire(**stats):
    return Duel([(jern("A", "Assault Rifle", systems=15), (5, 20))], [(jern("B", **stats), (15, 20))], dodges=True)


def test_a_hit_asks_the_defender_who_alone_may_then_give_a_command():
    duel = under_fire()
    duel.do("attack", HIT, **RIFLE)
    assert (duel.state.turn.side, duel["B"].life) == ("Orange", 20)
    assert [choice.name for choice in duel.state.question.choices] == ["Dodge", "No reaction", "Auto from now on"]
    assert duel.refusal("end") == duel.refusal("answer", item="Parry") == "not-now"
    with pytest.raises(Refusal):
        duel.do("end")


@pytest.mark.parametrize(("faces", "lost"), [((3, 3, 2), 4), ((3, 3, 3), 7)])
def test_a_dodge_costs_two_and_on_thrust_less_two_halves_the_damage_after_soak(faces, lost):
    duel = under_fire()
    duel.do("attack", HIT, **RIFLE)
    duel.answer("Dodge", faces, (4, 4))
    assert (duel["B"].life, duel["B"].meters["pool"], duel.state.turn.side) == (20 - lost, 8, "Blue")


def test_one_reaction_between_activations_but_declining_keeps_it():
    duel = under_fire()
    duel.do("attack", HIT, **RIFLE)
    duel.answer("No reaction", (1, 1))
    duel.do("attack", HIT, **RIFLE)
    duel.answer("Dodge", MISS, (1, 1))
    duel.do("attack", HIT, (1, 1), **RIFLE)
    for name in "BA":
        duel.turn_of(name)
    duel.do("attack", HIT, **RIFLE)
    assert duel.state.question


def test_nobody_is_asked_after_a_miss_or_without_the_power():
    duel = under_fire()
    duel.do("attack", MISS, **RIFLE)
    duel.set("B", {"pool": 1})
    duel.do("attack", HIT, (4, 4), **RIFLE)
    assert (duel.state.question, duel["B"].life) == (None, 13)


@pytest.mark.parametrize(
    ("habit", "pool", "health", "dodges"),
    [
        ("Always", 2, 20, True),
        ("Never", 10, 1, False),
        ("Auto", 10, 20, True),
        ("Auto", 2, 20, False),
        ("Auto", 2, 6, True),
    ],
)
def test_a_standing_order_answers_without_asking(habit, pool, health, dodges):
    duel = under_fire()
    duel.do("standing order", target="B", item="Dodge", option=habit)
    duel.set("B", {"pool": pool, "health": health})
    duel.do("attack", HIT, *[MISS] * dodges, (1, 1), **RIFLE)
    assert (duel.state.question, duel["B"].meters["pool"]) == (None, pool - 2 * dodges)


def test_auto_from_now_on_answers_this_hit_and_all_later_ones_for_the_side():
    duel = Duel([(jern("A", "Assault Rifle"), (5, 20))], [(jern("B"), (15, 20)), (jern("C"), (15, 26))], dodges=True)
    duel.do("attack", HIT, **RIFLE)
    duel.answer("Auto from now on", HIT, (4, 4))
    duel.do("attack", HIT, HIT, (4, 4), item="Assault Rifle", target="C")
    assert (duel["B"].life, duel["C"].life, duel["A"].habits) == (16, 16, {})


def test_a_pilot_who_gets_out_keeps_the_jerns_standing_orders():
    duel = Duel([(jern("A", pilot={}), (5, 20))], [(jern("B"), (15, 20))], dodges=True)
    duel.do("standing order", target="A", item="Dodge", option="Always")
    duel.point("Dismount", (5, 30))
    assert duel["A's Pilot"].habits == {"Dodge": "Always"}


def test_a_dodge_halves_a_ram_but_not_the_wall_behind():
    duel = Duel([(jern("A", thrust=14), (10, 10))], [(jern("B"), (16, 10))], table(block(18, 0, 1, 48)), dodges=True)
    duel.do("ram", HIT, target="B")
    duel.answer("Dodge", HIT, (4, 4, 4, 3), (1,), (6,))
    assert duel["B"].life == 20 - 6 - 3


def test_the_attacker_and_the_defender_see_the_same_exact_odds_of_a_dodge():
    duel = under_fire(thrust=12)
    # 2d6+2 less 3 soak averages 6, and halved and rounded up 3.25; the Dodge passes half the time.
    assert "If it tries Dodge (50%), a hit averages 4.7 and destroys 0%." in duel.preview("attack", **RIFLE).notes
    duel.do("attack", HIT, **RIFLE)
    assert [each.value for each in duel.preview("answer", item="Dodge").headlines] == ["50%", "4.6", "0%"]


def test_parry_is_only_against_melee():
    duel = Duel([(jern("A", "Assault Rifle"), (5, 20))], [(jern("B", "Parry", handling=12), (9, 20))])
    duel.do("attack", HIT, (1, 1), **RIFLE)
    duel.do("attack", HIT, item="Punch", target="B")
    assert duel.state.question.choices[0].name == "Parry"


def watched(*terrain):
    watcher = jern("B", "Overwatch", "Assault Rifle")
    return Duel([(jern("A", thrust=20), (5, 20)), (jern("C"), (5, 40))], [(watcher, (25, 20))], table(*terrain))


def test_overwatch_is_warned_of_and_needs_short_range_and_sight():
    duel = watched()
    assert "B could take an Overwatch shot there: 38% to hit." in duel.preview("walk", point=(11, 20)).notes
    duel.do("walk", point=(9, 20))
    hidden = watched(block(18, 10, 1, 20))
    hidden.do("walk", point=(12, 20))
    assert duel.state.question is hidden.state.question is None


@pytest.mark.parametrize(("pool", "paid"), [(1, "no reaction"), (9, "Dodge or Overwatch")])
def test_overwatch_is_promised_only_with_the_power_for_its_shot_too(pool, paid):
    duel = watched()
    duel.turn_of("B")
    duel.set("B", {"pool": pool}, habits={})
    assert f"Its {pool} Power left pays for {paid}." in duel.preview("end").notes


def test_a_watcher_that_holds_fire_is_asked_again_only_for_a_better_shot():
    duel = watched()
    duel.do("walk", point=(11, 20))
    duel.answer("No reaction")
    duel.do("walk", point=(13, 20))
    assert duel.state.question is None
    duel.do("walk", point=(12, 20))
    assert "From the rear" in dict(duel.preview("answer", item="Overwatch").rows)


def test_an_overwatch_that_wrecks_a_flyer_ends_its_activation():
    duel = watched()
    duel.set("A", {"health": 1}, momentum=(7, 0))
    duel.do("end")
    duel.answer("Overwatch", HIT, (1, 1))
    assert (duel["A"].status, duel.state.turn.side, duel.state.active) == ("out", "Orange", None)


def test_a_battle_saved_at_a_question_resumes_there_and_verifies():
    battle = bot_battle(1)
    path = battle.autosave()
    while not battle.state.question:
        battle.push_bot()
    resumed = Battle.resume(path)
    assert resumed.state == battle.state
    resumed.push(Command("answer", item=resumed.state.question.choices[0].name))
    assert first_difference(read_record(path)) is None


def test_nobody_is_warned_of_a_reaction_that_is_set_to_never():
    duel = under_fire()
    duel.do("standing order", target="B", item="Dodge", option="Never")
    assert not [note for note in duel.preview("attack", **RIFLE).notes if "Dodge" in note]
    duel = watched()
    duel.do("standing order", target="B", item="Overwatch", option="Never")
    assert not [note for note in duel.preview("walk", point=(11, 20)).notes if "Overwatch" in note]
    duel.turn_of("B")
    assert "Its 10 Power left pays for no reaction." in duel.preview("end").notes


def test_auto_from_now_on_leaves_out_a_reaction_that_is_set_to_never():
    duel = Duel([(jern("A", power=20), (5, 20))], [(jern("B", "Parry", handling=12, thrust=20), (9, 20))])
    duel.do("attack", HIT, item="Punch", target="B")
    step = duel.answer("Auto from now on", HIT)
    assert [event.title for event in step.events if event.kind == "reaction"] == ["B reacts: Parry"]


def test_a_unit_that_is_paralysed_in_its_own_activation_walks_no_further():
    duel = Duel([(walker("A"), (5, 20))], [(walker("B", "Psychic Scream"), (15, 20))])
    duel.do("rule condition", target="A", item="Paralysed")
    assert duel.refusal("walk", point=(6, 20)) == "held"
