import re
from random import Random

import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.events import apply
from engine.battle.fog import NOBODY, as_seen, view_of
from engine.bots import roster
from engine.files.library import Library
from engine.files.scenarios import load_scenario
from engine.play.battle import Battle
from tests.support import Duel, block, table
from tests.support import jern as built
from tests.table.support import GAMES, acting, assert_replays, known, play_on, started

WALL = block(20, 10, 2, 28)


def hiding(b_at=(30, 24), a_at=(10, 24), board=None, b_gear=(), a_gear=("Beam Cannon",)):
    duel = Duel(
        [(built("A", *a_gear, thrust=20), a_at)],
        [(built("B", *b_gear), b_at), (built("C"), (46, 24))],
        board or table(WALL),
    )
    for name in "ABC":
        duel.set(name, hidden=True)
    return duel


def test_a_view_has_nothing_of_where_or_how_a_hidden_unit_is():
    here, there = hiding(), hiding((35, 30))
    there.set(
        "B", {"health": 3, "pool": 0}, conditions=("Aimed",), momentum=(3, 0), facing=17, habits={"Dodge": "Auto"}
    )
    assert view_of(here.state, "Blue") == view_of(there.state, "Blue") != here.state
    assert view_of(here.state, "Orange").units["B"] == here["B"] and not view_of(here.state, NOBODY).present()


def test_a_hidden_unit_cannot_be_attacked_and_the_refusal_says_nothing():
    duel = hiding()
    with pytest.raises(Refusal, match="Choose an enemy"):
        duel.do("attack", item="Beam Cannon", target="B")


@pytest.mark.parametrize(("at", "found"), [((40, 5), False), ((24, 5), True), ((40, 14), True)])
def test_cover_hides_only_from_afar(at, found):
    duel = hiding(at, (10, 5), table(block(22, 2, 20, 6, "woods")))
    duel.do("walk", point=(11, 5))
    assert duel["B"].hidden != found and not duel["A"].hidden


def test_a_reveal_ends_free_undo():
    battle = hiding((30, 4), (14, 16)).battle()
    battle.push(Command("walk", point=(14, 18)))
    battle.undo()
    battle.push(Command("walk", point=(14, 6.5)))
    with pytest.raises(Refusal, match="revealed"):
        battle.undo()


def test_an_order_that_runs_into_a_hidden_unit_reveals_it_and_is_not_spent():
    duel = hiding((19, 20), (12, 20), table(block(15, 18, 0.5, 4)))
    before = duel["A"]
    step = duel.do("walk", point=(19, 21))
    assert [event.kind for event in step.events] == ["reveal"] and duel["A"] == before
    assert not duel["B"].hidden and duel["C"].hidden


def test_a_shot_gives_its_shooter_away():
    duel = hiding((35, 5), (5, 5), table(block(2, 2, 6, 6, "woods")))
    duel.set("B", hidden=False)
    step = duel.do("attack", (6, 6, 5), item="Beam Cannon", target="B")
    assert [event.kind for event in step.events] == ["reveal", "attack"] and not step.events[1].secret


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", [*GAMES, "break-in"])
def test_nothing_that_a_team_is_shown_tells_of_a_hidden_enemy(name, seed, tmp_path):
    battle = play_on(started(name, seed, hidden=True), Random(seed))
    secrets = 0
    for state, step in zip(battle.history.states, battle.history.steps, strict=False):
        for event in step.events:
            after = apply(state, event)
            for team in state.teams():
                unknown = {unit.id for unit in view_of(after, team).units.values() if unit.unseen}
                seen = as_seen(event, team)
                secrets += seen is not event
                assert unknown.isdisjoint((seen.actor, *seen.damage, *(motion.unit for motion in seen.motions)))
                assert not any(change.at for name, change in seen.units.items() if name in unknown)
                # Everyone's initiative is rolled in the open.
                if seen.kind not in ("initiative", "round"):
                    assert not [name for name in unknown if re.search(rf"{name}\b(?! \d)", seen.title + seen.detail)]
            state = after
    assert secrets > 3
    assert_replays(battle, tmp_path / "hidden.battle")


@pytest.mark.parametrize("name", ["out", "remove", "acted", "face", "place"])
def test_a_ruling_about_a_hidden_unit_is_its_teams_secret(name):
    step = hiding().do(f"rule {name}", target="B", point=(32, 24))
    assert as_seen(step.events[0], "Blue").title == "About a hidden unit" != as_seen(step.events[0], "Orange").title


def test_a_bot_is_given_only_what_its_side_knows(monkeypatch):
    battle, greedy, given = started(hidden=True, bots={"Blue": "greedy", "Orange": "greedy"}), roster.BOTS["greedy"], []

    def spy(rules, state, chance):
        truth = battle.state
        given.extend(state.units[unit.id] for unit in truth.enemies(truth.turn.side) if unit.hidden)
        return greedy(rules, state, chance)

    monkeypatch.setitem(roster.BOTS, "greedy", spy)
    battle.play_out()
    assert given and all(unit.unseen and unit.at == (0, 0) for unit in given)


def test_the_command_line_keeps_secrets_until_the_battle_is_over(jern, tmp_path):
    battle = acting(hidden=True)
    hidden = [unit.name for unit in battle.state.present() if unit.hidden]
    path = battle.autosave()
    assert hidden and not any(f"{name} deploys" in jern("log", path) for name in hidden)
    assert set(hidden).isdisjoint(jern("report", path, "--out", tmp_path / "a.html", "--json")["units"])
    play_on(battle, Random(1))
    assert all(f"{name} deploys" in jern("log", path) for name in hidden)


def test_a_scenario_can_ask_for_hidden_units(write):
    sides = "[{name: Blue, zone: South, units: [Warden]}, {name: Orange, zone: North, units: [Reaver]}]"
    path = write("night.yaml", f"name: Night\nkind: scenario\nmap: crossroads\nHidden: Yes\nsides: {sides}\n")
    battle = Battle.new(load_scenario(path, Library()), 1, {})
    assert known(battle).units["Reaver"].unseen and not known(battle).units["Warden"].unseen
