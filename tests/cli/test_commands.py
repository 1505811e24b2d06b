import os
import re
import subprocess
import sys

import pygame
import pytest

from engine.files.places import shipped
from engine.rules.jern.book import REVISION
from tests.support import bot_battle

WARDEN = """name: Warden
kind: jern
production: Mass Produced
stats: {power: 12, armor: 12, thrust: 12, handling: 12}
gear: [Beam Cannon, Beam Sabre]
maneuvers: []
pilot: Ines
"""


@pytest.fixture(scope="module")
def battle():
    battle = bot_battle(1, name="duel")
    battle.play_out()
    return battle


@pytest.fixture
def record(battle, write):
    return write("duel.battle", battle.record())


def test_everything_listed_passes_check(jern):
    names = jern("list", "--json")
    assert "crossroads" in names["maps"] and "crossroads" in names["scenarios"]
    assert len(names["maps"]) >= 6 and len(names["missions"]) >= 6
    files = [*shipped("units").rglob("*.yaml"), *shipped("maps").rglob("*.yaml")]
    assert jern("check", *files, *names["units"], "--json") == {"ok": True, "problems": []}


def test_check_gives_file_line_and_cause_for_every_file(jern, write):
    bad = write("bad.yaml", WARDEN.replace("Sabre", "Saber"))
    assert jern("check", bad, "missing.yaml", code=1).splitlines() == [
        f"{bad}:5: unknown gear or maneuver 'Beam Saber'; did you mean 'Beam Sabre'?",
        "missing.yaml:1: No such file or directory",
    ]
    assert not jern("check", bad, "warden", "--json", code=1)["ok"]


def test_a_broken_file_of_ones_own_is_listed_and_explained(jern, write):
    path = write("home/units/ibis.yaml", "name: Ibis\nkind: jren\n")
    assert jern("list", "--json")["unreadable"] == [str(path)]
    assert f"{path}:2: unknown kind 'jren'" in jern("sheet", "ibis", code=1)


def test_sheet(jern, write):
    sheet = jern("sheet", write("w.yaml", WARDEN), "--json")
    assert sheet["stats"] == {"power": 12, "armor": 12, "thrust": 12, "handling": 12, "systems": 10}
    assert [sheet[key] for key in ("name", "points_spent", "health", "move", "melee_dice")] == ["Warden", 150, 24, 6, 2]
    assert "did you mean 'Warden'" in jern("sheet", "wardn", code=1)


def test_odds_count_the_pilot(jern, write):
    unit = write("w.yaml", WARDEN)
    odds = jern("odds", unit, unit, "--weapon", "beam cannon", "--range", '19"', "--cover", "Light", "--aim", "--json")
    assert (odds["score"], odds["hit"], odds["destroy"]) == (12, 160 / 216, 0)
    assert odds["mean_damage"] == pytest.approx((159 * 11 + 21) / 216)
    assert "reaches 40" in jern("odds", unit, unit, "--weapon", "Beam Cannon", "--range", 41, code=1)
    assert "did you mean 'Beam Cannon'" in jern("odds", unit, unit, "--weapon", "cannon", "--range", 4, code=1)


def test_simulate_saves_records_and_never_over_old_ones(jern, tmp_path):
    arguments = ("simulate", "duel", "--battles", 3, "--seed", 4, "--bots", "random,Greedy", "--save", tmp_path / "out")
    result = jern(*arguments, "--json")
    assert list(result["wins"]) == ["Blue", "Orange"]
    assert sum(result["wins"].values()) + result["draws"] == result["battles"] == 3 < result["activations"]
    jern(*arguments)
    assert len(list((tmp_path / "out").iterdir())) == 6


def test_log_shows_every_die(jern, battle, record):
    shown = [tuple(map(int, dice.split())) for dice in re.findall(r"\[([\d ]+)\]", jern("log", record))]
    assert shown == [faces for step in battle.history.steps for faces in step.dice]
    log = jern("log", record, "--json")
    assert (log["events"], log["winner"]) == (len(list(battle.history.events())), battle.state.outcome.winner)


@pytest.mark.parametrize(
    ("pattern", "forged"), [(rb'"health":\d+', b'"health":99'), (rb'"dice":\[\[\d', b'"dice":[[0')]
)
def test_verify_names_the_first_command_that_differs(jern, battle, record, pattern, forged):
    assert jern("verify", record, "--json")["ok"]
    lines = battle.record().splitlines(keepends=True)
    number = next(n for n, line in enumerate(lines[2:], 1) if re.search(pattern, line))
    record.write_bytes(b"".join([*lines[:2], *(re.sub(pattern, forged, line) for line in lines[2:])]))
    assert f":{number + 2}: command {number} " in jern("verify", record, code=1)


def test_verify_says_older_rules_rather_than_failing(jern, record):
    record.write_bytes(record.read_bytes().replace(b'"revision":%d' % REVISION, b'"revision":0'))
    assert "older rules" in jern("verify", record)


def test_render(jern, record, tmp_path):
    pictures = set()
    for arguments in (["crossroads"], [shipped("maps", "crossroads.yaml")], [record], [record, "--at", 2]):
        jern("render", *arguments, "--out", tmp_path / "a.png", "--size", 400)
        assert pygame.image.load(tmp_path / "a.png").size == (400, 400)
        pictures.add((tmp_path / "a.png").read_bytes())
    assert len(pictures) == 4
    assert ".png" in jern("render", record, "--out", record, code=1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_message_says_so_and_no_battle_is_left(home):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    done = subprocess.run(
        [sys.executable, shipped("main.py"), "play", "duel"], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, "no display" in done.stderr, home.exists()) == (1, True, False)


def test_odds_between_a_pilot_and_a_jern_are_at_jern_scale(jern):
    odds = jern("odds", "warden", "oksana", "--weapon", "Beam Cannon", "--range", 10, "--json")
    assert odds["modifiers"]["Target on foot"] == -4
    assert 'reaches 12"' in jern("odds", "oksana", "warden", "--weapon", "Assault Rifle", "--range", 13, code=1)


def test_a_complaint_into_a_closed_pipe_is_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, shipped("main.py"), "sheet", "nobody", "--json"], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.returncode == 1 and b"unknown unit" in done.stderr and b"Error" not in done.stderr
