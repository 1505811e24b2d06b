import math
from functools import reduce
from random import Random

import pytest

from engine.battle.commands import Refusal
from engine.battle.events import apply
from engine.battle.fog import view_of
from engine.battle.odds import percent
from engine.battle.resolve import resolve
from engine.battle.ruleset import forecast
from engine.board.table import Objective
from engine.board.values import replace
from engine.bots import tactician
from engine.bots.choices import settled
from engine.files.library import Library
from engine.files.places import saved
from engine.play.battle import Battle
from tests.bench.trials import trial
from tests.play.test_bots import play_round
from tests.support import HIT, Duel, block, bot_battle, jern, scenario, table

STILL = {"move": 0}


def advice(duel):
    return settled(tactician.think(duel.rules, duel.state, Random(1)))


def activation(duel, dice=2):
    """Every command of it. Tests pass, or fail, and the damage dice are the same."""
    given, name = [], duel.state.turn.unit
    while duel.state.turn.unit == name:
        given.append(advice(duel).command)
        step = resolve(duel.rules, duel.state, given[-1], lambda request: (dice,) * request.count)
        duel.state = reduce(apply, step.events, duel.state)
    return given


def test_it_shoots_at_the_enemy_that_is_nearly_out():
    foes = [(jern("Fresh"), (16, 16)), (jern("Hurt"), (16, 25))]
    duel = Duel([(jern("A", "Assault Rifle", thrust=2), (5, 20))], foes)
    duel.set("Hurt", {"health": 7})
    assert next(each.target for each in activation(duel) if each.name == "attack") == "Hurt"


def test_it_spends_its_power_on_two_light_shots_and_not_one_heavy():
    duel = Duel(
        [(jern("A", "Assault Rifle", "Beam Cannon", systems=15), (5, 20))], [(jern("B", armor=3, power=20), (18, 20))]
    )
    duel.set("A", {"move": 0, "pool": 6}, used=("flown",))
    assert [each.item for each in activation(duel) if each.name == "attack"] == ["Assault Rifle"] * 3


def test_it_rams_the_enemy_that_has_a_wall_behind_it():
    foes = [(jern("Open", armor=14), (20, 12)), (jern("Walled", armor=14), (20, 28))]
    duel = Duel([(jern("A", thrust=20, power=20, systems=5), (20, 20))], foes, table(block(14, 30, 12, 3)))
    duel.set("A", STILL)
    chosen = advice(duel)
    assert (chosen.command.name, chosen.command.target) == ("ram", "Walled")
    assert any("behind it" in line for line in chosen.why())


@pytest.mark.parametrize(("health", "rams"), [(1, False), (2, False), (12, True)])
def test_it_does_not_ram_itself_to_pieces_for_little(health, rams):
    duel = Duel([(jern("A", thrust=20, armor=2, systems=5), (10, 20))], [(jern("B", armor=20, power=20), (20, 20))])
    duel.set("A", {"health": health, "move": 0})
    assert ("ram" in [each.name for each in activation(duel)]) == rams


def test_it_shoots_first_at_the_enemy_that_hits_harder():
    for near, far in (((16, 16), (16, 24)), ((16, 24), (16, 16))):
        foes = [(jern("Unarmed", thrust=5), near), (jern("Armed", "Beam Cannon", thrust=5), far)]
        duel = Duel([(jern("A", "Assault Rifle", thrust=2), (5, 20))], foes)
        assert next(each.target for each in activation(duel) if each.name == "attack") == "Armed"


def test_its_reasons_for_aiming_count_the_aim_and_leave_the_shot_to_the_preview():
    duel = Duel([(jern("A", "Beam Cannon", thrust=2), (5, 20))], [(jern("B"), (25, 20))])
    duel.set("A", STILL, used=("flown",))
    aim = advice(duel)
    why = " ".join(aim.why())
    duel.do("aim")
    shot = advice(duel)
    hit = forecast(duel.rules, duel.state, shot.command).shot.hit
    assert aim.command.name == "aim" and f"{percent(hit)} to hit" in why
    assert "Now: Beam Cannon at B. The preview has its odds." in shot.why()


def test_it_ends_in_cover_and_still_shoots():
    board = table(block(18, 18, 5, 5))
    duel = Duel([(jern("A", "Assault Rifle"), (14, 26))], [(jern("B", "Beam Cannon", handling=14), (14, 6))], board)
    duel.set("A", used=("flown",))
    assert duel.rules.view(duel.state, duel["B"], duel["A"]) == "in the open"
    duel.state = replace(duel.state, table=replace(duel.state.table, objectives=(Objective("Mast", (17, 25), 5),)))
    assert "attack" in [each.name for each in activation(duel, 5)]
    assert duel.rules.view(duel.state, duel["B"], duel["A"]) in ("in heavy cover", "out of sight")


def test_it_walks_and_boosts_to_take_an_objective_in_the_last_round():
    board = table(objectives=(Objective("Near", (12, 40), 3), Objective("Far", (19, 20), 3)))
    duel = Duel([(jern("A"), (5, 20)), (jern("Friend"), (12, 40))], [(jern("B"), (45, 45))], board, rounds=1)
    activation(duel)
    assert [duel.rules.holder(duel.state, number) for number in (0, 1)] == ["Blue", "Blue"]


def test_it_turns_its_back_on_nobody():
    duel = Duel(
        [(jern("A"), (30, 20))], [(jern("B", "Beam Cannon"), (4, 20))], table(objectives=(Objective("M", (30, 20), 1),))
    )
    activation(duel)
    duel.turn_of("B")
    assert "From the rear" not in duel.modifiers("Beam Cannon", "A")


@pytest.mark.parametrize(("health", "pool", "answer"), [(9, 10, "Dodge"), (30, 2, "No reaction")])
def test_it_dodges_to_live_but_not_to_starve_its_gun(health, pool, answer):
    defender = jern("B", "Beam Cannon", power=8, armor=20, thrust=12, handling=16)
    duel = Duel([(jern("A", "Assault Rifle", "Beam Cannon"), (5, 20))], [(defender, (30, 20))], dodges=True)
    duel.set("B", {"health": min(health, 28), "pool": min(pool, 8)})
    duel.do("attack", HIT, item="Beam Cannon" if health < 10 else "Assault Rifle", target="B")
    assert advice(duel).command.item == answer


def test_it_plays_gear_that_it_has_never_heard_of():
    saved("packs").mkdir(parents=True)
    saved("packs", "own.yaml").write_text(
        "name: Own\nkind: pack\nitems:\n"
        "  - {name: Peashooter, for: jern, points: 90, draw: 1, weapon: {damage: 1d6, range: [20, 30]}}\n"
        "  - {name: Sunbeam, for: jern, points: 5, draw: 3, weapon: {damage: 5d6, range: [20, 30]}}\n"
        "  - {name: Hex, for: jern, points: 5, action: false,\n"
        "     apply: {to: enemy, range: 30, condition: {name: Hexed, attacked: +4}}}\n"
    )
    duel = Duel([(jern("A", "Peashooter", "Sunbeam", "Hex", systems=5), (5, 20))], [(jern("B", power=20), (25, 20))])
    assert [each.item for each in activation(duel) if each.item] == ["Hex", "Sunbeam"]


def test_earthbound_never_flies():
    battle = bot_battle(3, ("earthbound", "tactician"), "duel")
    battle.play_out()
    given = {
        (state.turn.side, step.command.name)
        for state, step in zip(battle.history.states, battle.history.steps, strict=False)
    }
    assert ("Orange", "boost") in given or ("Orange", "ram") in given
    assert not {("Blue", name) for name in ("boost", "ram", "drift shot", "shove", "throw")} & given


def test_where_a_hidden_enemy_stands_changes_nothing():
    crossroads = scenario()
    hidden = {name: replace(unit, hidden=True) for name, unit in crossroads.start.units.items()}
    battle = Battle.new(replace(crossroads, start=replace(crossroads.start, units=hidden)), 4, {})
    compared = 0
    while battle.state.turn.round < 2:
        state, command = battle.state, settled(battle.ponder("tactician")).command
        for lurker in (unit for unit in state.present() if view_of(state, state.team_to_play).units[unit.id].unseen):
            battle.history.states[-1] = state.supposing(replace(lurker, at=(46, 24)))
            assert settled(battle.ponder("tactician")).command == command
            battle.history.states[-1], compared = state, compared + 1
            break
        battle.push(command)
    assert compared > 10


def test_its_choice_owes_nothing_to_the_seed_of_the_dice_or_to_what_it_thought_before():
    battle = bot_battle(5, ("tactician", "tactician"), "duel")
    battle.play_out()
    for state, step in zip(battle.history.states, battle.history.steps, strict=False):
        if state.active:
            fresh = Battle.new(scenario("duel"), 99, {}).rules
            assert tactician.decide(fresh, state, Random(0)) == step.command


NAMES = ["break-in", "four-corners", "the-prototype", "night-raid", "rooftops", "dead-orbit", "giant", "thin-ice"]


@pytest.mark.parametrize("name", NAMES)
def test_every_choice_is_legal_and_explained_and_the_battle_ends(name):
    battle = Battle.new(scenario(name), 2, {})
    while not battle.state.outcome:
        chosen = settled(battle.ponder("tactician"))
        why = list(chosen.why())
        assert why and all(line.endswith(".") and "None" not in line for line in why), (chosen.command, why)
        battle.push(chosen.command)
        assert len(battle.history.steps) < 1500


def test_its_work_is_bounded_however_many_units_there_are():
    battle = Battle.new(trial("jern", 1, Library(), 12), 1, {"Blue": "greedy", "Orange": "greedy"})
    while battle.state.turn.round < 3:
        if battle.state.turn.round == 2:
            assert sum(1 for _ in battle.ponder("tactician")) < 200
        battle.push_bot()


@pytest.mark.parametrize(("game", "seed"), [("jern", 11), ("jern", 12), ("jern", 13), ("jags", 11), ("jags", 12)])
def test_a_plain_prospect_is_what_the_plan_gives(game, seed):
    battle, checked = Battle.new(trial(game, seed, Library()), seed, {"Blue": "greedy", "Orange": "greedy"}), 0
    while not battle.state.outcome:
        state, unit = battle.state, battle.state.active
        for order in battle.rules.options(state, "attack") if unit and not state.question else ():
            for enemy in state.enemies(unit.side) if order.command.name == "attack" else ():
                command = order.at(enemy.id).command
                prospects = battle.rules.reckoner(state).attacks(unit, enemy)
                prospect = next((each for each in prospects if each.command == command), None)
                try:
                    plan = forecast(battle.rules, state, command)
                except Refusal:
                    assert prospect is None
                    continue
                if prospect.manner == "plain":
                    checked, mean = checked + 1, plan.harm()[enemy.id]
                    assert prospect.harm <= mean + 1e-9 and math.isclose(prospect.promise, plan.promise(), abs_tol=1e-9)
                    assert prospect.spends == order.spends
                    if game == "jern":
                        figures = plan.shot.odds().figures()
                        assert (prospect.hit, prospect.destroys) == pytest.approx((figures["hit"], figures["destroy"]))
                    elif mean <= enemy.life:
                        assert prospect.harm == pytest.approx(mean)
        battle.push_bot()
    assert checked


def test_its_pilot_gets_out_hacks_and_gets_back_in():
    board = table(objectives=(Objective("Mast", (12, 20), 3),))
    duel = Duel([(jern("A", "Brace", pilot={}), (5, 20))], [(jern("B"), (45, 45))], board, mission="uplink")
    play_round(duel, 2, tactician)
    assert (duel.rules.holder(duel.state, 0), duel["A's Pilot"].carrier) == ("Blue", "A")


@pytest.mark.parametrize(("at", "fires"), [((24, 26.5), False), ((22, 32), True)])
def test_it_spares_a_prize_that_nobody_has_taken_from_its_blasts(at, fires):
    duel = Duel([(jern("A", "Missile Pod", thrust=2), (10, 24))], [(jern("B"), at)], mission="salvage")
    duel.set("A", STILL, used=("flown",))
    assert ("attack" in [each.name for each in activation(duel)]) == fires


def test_it_takes_the_prize_home():
    duel = Duel([(jern("A", pilot={}), (14, 24))], [(jern("B"), (45, 45))], mission="salvage", rounds=8)
    play_round(duel, 7, tactician)
    assert duel.state.outcome.reason == "First to 8 points"


@pytest.mark.parametrize(("scores", "safe"), [("{hold: 1}", True), ("{hold: 3}", False), ("{hold: 1, kill: 1}", False)])
def test_it_thinks_a_lead_safe_only_if_the_missions_own_scoring_cannot_close_it(write, scores, safe):
    mission = write("own.yaml", f"name: Own\nkind: mission\nscores: {scores}\n")
    board = table(objectives=(Objective("Mast", (24, 24), 3),))
    duel = Duel([(jern("A"), (5, 20))], [(jern("B"), (45, 45))], board, rounds=2, mission=str(mission))
    duel.state = replace(duel.state, scores={"Blue": 4, "Orange": 0})
    assert any("cannot be caught" in line for line in advice(duel).why()) == safe
