from collections import Counter
from functools import reduce
from itertools import islice
from random import Random

import pytest

from engine.battle.events import apply
from engine.battle.resolve import resolve
from engine.board.table import Objective
from engine.bots import greedy, passive
from engine.play.simulate import simulate
from tests.support import Duel, assert_at_rest, block, bot_battle, jern, scenario, table, walker


def choice(duel):
    return greedy.decide(duel.rules, duel.state, Random(1))


def test_greedy_beats_random():
    results = simulate(scenario(), range(20), ("random", "greedy"), jobs=2)
    assert Counter(result.winners for result in results)["Orange",] >= 18


def test_the_same_seed_gives_the_same_record_in_any_process(tmp_path):
    list(simulate(scenario(), [7, 8], ("greedy", "random"), jobs=2, folder=tmp_path))
    battle = bot_battle(7, ("greedy", "random"))
    battle.play_out()
    assert battle.record() == (tmp_path / "crossroads-7.battle").read_bytes()
    assert battle.record() != (tmp_path / "crossroads-8.battle").read_bytes()


def test_greedy_closes_on_an_enemy_it_cannot_reach():
    assert choice(Duel([(jern("A"), (5, 20))], [(jern("B"), (40, 20))])).point == (10, 20)


def test_greedy_takes_an_objective():
    board = table(objectives=(Objective("Mast", (5, 28), 3),))
    assert choice(Duel([(jern("A"), (5, 20))], [(jern("B"), (40, 20))], board)).point == (5, 25)


def test_greedy_picks_the_attack_with_the_best_expected_damage():
    foes = [(jern("Hard", armor=20), (15, 15)), (jern("Soft", armor=3, power=20), (15, 25))]
    duel = Duel([(jern("A", "Assault Rifle", "Beam Cannon", handling=14, systems=5), (5, 20))], foes)
    duel.set("A", {"move": 0})
    assert (choice(duel).item, choice(duel).target) == ("Beam Cannon", "Soft")


def test_greedy_rams_when_that_is_best():
    duel = Duel([(jern("A", "Assault Rifle", thrust=20, power=20, systems=5), (5, 20))], [(jern("B"), (14, 20))])
    duel.set("A", {"move": 0})
    assert choice(duel).name == "ram"


def test_greedy_goes_round_a_dead_end():
    cup = table(
        block(12, 10, 2, 20), block(4, 10, 8, 1), block(4, 29, 8, 1), objectives=(Objective("Mast", (22, 20), 3),)
    )
    duel = Duel([(jern("A", thrust=16), (10.5, 20))], [(jern("B"), (46, 46))], cup)
    for _ in range(6):
        duel.set("A", {"move": 8})
        if (command := choice(duel)).name == "walk":
            duel.do("walk", point=command.point)
    assert duel.rules.holder(duel.state, 0) == "Blue"


@pytest.mark.parametrize("zone", ["rect: [10, 10, 12, 8]", "rect: [0, 0, 24, 3]"])
def test_a_zone_that_is_only_just_big_enough_never_jams_deployment(write, zone):
    zones = f"[{{name: A, {zone}}}, {{name: B, circle: [40, 40, 2]}}]"
    write("tight.yaml", f"name: Tight\nkind: map\nzones: {zones}\n")
    sides = f"[{{name: Blue, zone: A, units: [{'Warden, ' * 8}]}}, {{name: Orange, zone: B, units: [Reaver]}}]"
    path = write("crowd.yaml", f"name: Crowd\nkind: scenario\nmap: tight\nsides: {sides}\n")
    for seed in range(4):
        battle = bot_battle(seed, ("random", "random"), str(path))
        while not battle.state.turn.round:
            battle.push_bot()
        assert len(battle.state.standing()) == 9
        assert_at_rest(battle.state.table, battle.state.bases())


def play_round(duel, rounds=1, blue=greedy):
    """A bot gives every order, and every roll passes."""
    last = duel.state.turn.round + rounds
    while duel.state.turn.round < last and not duel.state.outcome:
        bot = blue if duel.state.turn.side == "Blue" else passive
        dice = iter((2, 2, 2, 5, 5, 5) * 50 if duel.state.turn.phase == "initiative" else (2,) * 300)
        command = bot.decide(duel.rules, duel.state, Random(1))
        step = resolve(duel.rules, duel.state, command, lambda request, dice=dice: tuple(islice(dice, request.count)))
        duel.state = reduce(apply, step.events, duel.state)


def test_greedy_dismounts_to_hack_and_gets_back_in():
    board = table(objectives=(Objective("Mast", (12, 20), 3),))
    duel = Duel([(jern("A", pilot={}), (5, 20))], [(jern("B"), (45, 45))], board, mission="uplink")
    play_round(duel, 2)
    assert (duel.rules.holder(duel.state, 0), duel["A's Pilot"].carrier) == ("Blue", "A")


def test_greedy_takes_the_prize_home():
    duel = Duel([(jern("A", pilot={}), (14, 24))], [(jern("B"), (45, 45))], mission="salvage", rounds=8)
    play_round(duel, 7)
    assert duel.state.outcome.reason == "First to 8 points"


@pytest.mark.parametrize("gear", [["Lockpicking"], ["Limpet Charge"]])
def test_greedy_picks_or_breaks_a_locked_door_in_its_way(gear):
    walls = (
        block(10, 0, 1, 19, "wall"),
        block(10, 21, 1, 27, "wall"),
        block(10, 19, 1, 2, "door", health=5, locked=True),
    )
    board = table(*walls, objectives=(Objective("Mast", (16, 12), 2),), scale="pilot")
    duel = Duel([(walker("A", *gear), (5, 14))], [(walker("B"), (2, 46))], board)
    play_round(duel, 4)
    assert duel.rules.holder(duel.state, 0) == "Blue"


def test_greedy_throws_an_enemy_off_a_roof():
    duel = Duel(
        [(jern("A", "Throw", power=14, handling=7), (12, 20))],
        [(jern("B"), (15.5, 20))],
        table(block(10, 16, 8, 8, height=12)),
    )
    duel.set("A", {"move": 0, "pool": 3}, used=("flown",))
    assert choice(duel).name == "throw"
