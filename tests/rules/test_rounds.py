import pytest

from engine.battle.commands import Command, Refusal
from engine.board.table import Objective
from engine.play.battle import Battle
from tests.support import HIT, MISS, Duel, block, crewed, jern, scenario, table

CENTRE = table(objectives=(Objective("Centre", (24, 24), 3),))


def pass_round(duel, *names):
    for name in names:
        duel.do("activate", target=name)
        duel.do("end")


def test_sides_deploy_in_turn_inside_their_zones():
    battle = Battle.new(scenario(), 1, {})
    battle.push(Command("deploy", "Warden", point=(20, 44)))
    for command, name in (
        (Command("deploy", "Lancer", point=(30, 44)), "not-yours"),
        (Command("deploy", "Reaver", point=(30, 5.6)), "outside-zone"),
        (Command("activate", "Reaver"), "not-now"),
    ):
        with pytest.raises(Refusal) as refused:
            battle.push(command)
        assert refused.value.name == name
    battle.push(Command("deploy", "Reaver", point=(30, 5.5)))
    with pytest.raises(Refusal, match="Warden is in the way"):
        battle.push(Command("deploy", "Lancer", point=(22, 44)))


def test_the_best_margin_on_the_best_systems_chooses_and_ties_roll_again():
    duel = Duel([(jern("A"), (5, 5)), (jern("A2", systems=14), (10, 5))], [(jern("B"), (40, 40))], activate=False)
    pass_round(duel, "A", "B", "A2")
    duel.do("initiative", (4, 4, 4), (2, 3, 3), (4, 4, 5), (2, 3, 3))
    assert (duel.state.turn.side, duel.state.turn.round) == ("Orange", 2)
    duel.do("start", target="Blue")
    assert duel.state.turn.side == "Blue"


@pytest.mark.parametrize(("own", "pilots"), [(1, 0), (0, 1), (1, 1)])
def test_combat_instinct_counts_once_whoever_bought_it(own, pilots):
    pair = jern("A", *["Combat Instinct"] * own, pilot={"maneuvers": ["Combat Instinct"] * pilots})
    duel = Duel([(pair, (5, 5))], [(jern("B"), (40, 40))], activate=False)
    pass_round(duel, "A", "B")
    assert duel.do("initiative", HIT, MISS).events[0].rolls[0].score == 12


def test_a_side_with_no_unit_left_passes_and_nobody_goes_twice():
    blue = [(jern(name), (5 * n + 5, 5)) for n, name in enumerate(("A", "A2", "A3"))]
    duel = Duel(blue, [(jern("B"), (40, 40))], activate=False)
    pass_round(duel, "A", "B", "A2")
    assert duel.state.turn.side == "Blue"
    assert duel.refusal("activate", target="A") == "not-yours"


@pytest.mark.parametrize(("pool", "pilot", "after"), [(0, None, 6), (8, None, 11), (0, {"stats": {"power": 15}}, 7)])
def test_the_pool_regains_half_rounded_up_to_full(pool, pilot, after):
    duel = Duel([(jern("A", power=11, pilot=pilot), (5, 5))], [(jern("B"), (40, 40))], activate=False)
    duel.set("A", {"pool": pool})
    duel.do("activate", target="A")
    assert duel["A"].meters["pool"] == after


@pytest.mark.parametrize(("systems", "actions"), [(1, 1), (9, 1), (10, 2), (15, 3), (20, 4)])
def test_actions_come_from_systems(systems, actions):
    assert crewed(jern("A", systems=systems)).actions == actions


def test_a_walk_is_spent_in_legs_by_the_length_of_its_path():
    duel = Duel([(jern("A", thrust=11), (10, 10))], [(jern("B"), (40, 40))], table(block(0, 12, 11, 1)))
    assert duel.refusal("walk", point=(10, 15)) == "too-far"
    duel.do("walk", point=(13, 6))
    assert duel["A"].meters["move"] == 0.5
    assert duel.refusal("walk", point=(13.6, 6)) == "too-far"
    duel.do("walk", point=(13.5, 6))
    assert duel.refusal("walk", point=(13.5, 7)) == "no-move"


@pytest.mark.parametrize(
    ("orange", "scores"), [((24, 28.6), {"Blue": 1, "Orange": 0}), ((24, 28.5), {"Blue": 0, "Orange": 0})]
)
def test_an_objective_scores_for_the_side_with_more_bases_touching_it(orange, scores):
    duel = Duel([(jern("A"), (24, 21))], [(jern("B"), orange)], CENTRE, activate=False)
    pass_round(duel, "A", "B")
    assert duel.state.scores == scores


@pytest.mark.parametrize(
    ("blue", "health", "winner"), [((24, 24), 1, "Blue"), ((5, 5), 19, "Orange"), ((5, 5), 20, None)]
)
def test_the_last_round_is_won_on_points_then_health(blue, health, winner):
    duel = Duel([(jern("A"), blue)], [(jern("B"), (40, 40))], CENTRE, activate=False, rounds=1)
    duel.set("A", {"health": health})
    pass_round(duel, "A", "B")
    assert duel.state.outcome.winner == winner
    assert duel.refusal("initiative") == "over"


def test_wrecking_every_enemy_wins_at_once_and_wrecking_everyone_draws():
    for own, winner in ((20, "Blue"), (1, None)):
        duel = Duel([(jern("A", thrust=12), (10, 10))], [(jern("B"), (15, 10))])
        duel.set("A", {"health": own})
        duel.set("B", {"health": 1})
        duel.do("ram", MISS, (6, 6), (6, 6), target="B")
        assert duel.state.outcome.winner == winner


def test_a_unit_that_wrecks_itself_ends_its_activation():
    duel = Duel([(jern("A", thrust=12), (3, 10)), (jern("A2"), (20, 20))], [(jern("B"), (40, 40))])
    duel.set("A", {"health": 1})
    duel.do("boost", HIT, (6, 6), vector=(-6, 0))
    assert (duel["A"].status, duel.state.turn.side, duel.state.active) == ("out", "Orange", None)


def test_a_unit_with_nothing_to_attack_with_threatens_only_where_it_stands():
    duel = Duel([(jern("A", power=2, systems=5), (5, 20))], [(jern("B"), (15, 20))])
    duel.do("rule condition", target="A", item="Punch jammed")
    assert duel.rules.threat(duel.state, duel["A"]).reach == 0
