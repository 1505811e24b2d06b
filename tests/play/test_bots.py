from collections import Counter
from random import Random

import pytest

from engine.battle.commands import Command
from engine.battle.record import read_record
from engine.board.table import Objective
from engine.bots import greedy
from engine.play.simulate import simulate
from engine.play.verify import first_difference
from tests.support import Duel, assert_at_rest, block, bot_battle, jern, scenario, table


def choice(duel):
    return greedy.decide(duel.rules, duel.state, Random(1))


@pytest.mark.parametrize(
    ("bots", "seeds"),
    [
        (("greedy", "greedy"), range(60)),
        (("random", "random"), range(60, 140)),
        (("random", "greedy"), range(140, 200)),
    ],
    ids=["greedy", "random", "mixed"],
)
def test_two_hundred_battles_end_with_no_illegal_command(bots, seeds, tmp_path):
    # An illegal command raises, here or in a worker.
    results = list(simulate(scenario(), seeds, bots, jobs=2, folder=tmp_path))
    records = [read_record(path) for path in tmp_path.glob("*.battle")]
    assert len(results) == len(records) == len(seeds)
    for record in records:
        history = record.history
        assert history.state.outcome
        assert first_difference(record) is None
        for step, state in zip(history.steps, history.states[1:], strict=True):
            if any(event.motions for event in step.events):
                assert_at_rest(state.table, state.bases())
    if bots == ("random", "greedy"):
        assert Counter(result.winner for result in results)["Orange"] >= 55


def test_the_same_seed_gives_the_same_record_in_any_process(tmp_path):
    list(simulate(scenario(), [7, 8], ("greedy", "random"), jobs=2, folder=tmp_path))
    battle = bot_battle(7, ("greedy", "random"))
    battle.play_out()
    assert battle.record() == (tmp_path / "crossroads-7.battle").read_bytes()
    assert battle.record() != (tmp_path / "crossroads-8.battle").read_bytes()


@pytest.mark.parametrize("seed", range(6))
def test_the_preview_is_what_happens(seed):
    battle = bot_battle(seed, ("greedy", "random"))
    battle.play_out()
    states = battle.history.states
    for before, step, after in zip(states, battle.history.steps, states[1:], strict=False):
        preview = battle.rules.plan(before, step.command).preview()
        tests = [roll for event in step.events for roll in event.rolls if roll.score is not None]
        if preview.total:
            assert preview.total[1] == str(tests[0].score)
        if step.command.name == "brake":
            # Its ghosts show the drift that is left, which ending the activation flies.
            assert preview.ghosts == battle.rules.plan(after, Command("end")).preview().ghosts
            continue
        failed = step.command.name in ("boost", "jump", "attack") and not tests[0].passed
        shown = {ghost.unit: ghost.path[-1] for ghost in preview.ghosts if ghost.unlucky == failed}
        assert {name: after.units[name].at for name in shown} == shown
        assert {name for name, unit in after.units.items() if unit.at != before.units[name].at} <= {*shown}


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
