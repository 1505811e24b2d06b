import multiprocessing
from functools import partial

import pytest

from engine.files.library import Library
from engine.play.battle import Battle
from tests.play import soak
from tests.support import scenario

COMMON = {"attack", "ram", "boost", "jump", "shove", "throw", "drift shot", "swing", "climb", "door", "answer"}
COMMON |= {"apply", "restore", "smoke", "launch", "dismount", "eject", "mount"}


@pytest.fixture(scope="module")
def workers():
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        yield pool


@pytest.mark.parametrize("mission", ["control", "last-stand", "headhunt", "breakthrough", "uplink", "salvage"])
def test_a_hundred_bot_battles_end_verify_and_go_as_previewed(mission, workers, tmp_path):
    given = workers.map(partial(soak.play_and_check, mission, tmp_path), range(100), 2)
    assert len(given) == 100
    # The battles must have put the game through its paces. An order that needs an enemy in reach can miss a batch.
    unused = (COMMON | ({"hack"} if mission == "uplink" else set())).difference(*given)
    assert unused <= {"shove"}


def test_those_are_all_the_missions():
    assert len(Library().names("mission")) == 6


@pytest.mark.parametrize("name", Library().names("scenario"))
def test_greedy_plays_each_shipped_scenario_to_its_end(name, tmp_path):
    played = scenario(name)
    battle = Battle.new(played, 1, {side.name: "greedy" for side in played.start.sides})
    battle.play_out()
    soak.check(battle, tmp_path / "played.battle")
