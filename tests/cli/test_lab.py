import csv
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from xml.etree import ElementTree

import pytest

from engine.battle.complaint import Complaint
from engine.battle.record import read_record
from engine.battle.tally import Rate
from engine.battle.wording import plural
from engine.files.library import Library
from engine.play.league import League, mass_produced
from engine.play.simulate import Bout, Lab
from engine.reports.after_action import AfterAction
from tests.bench.timing import JERN
from tests.support import scenario

QUICK = ("--bot", "greedy", "--maps", "crossroads", "--battles", 4, "--jobs", 1)


@pytest.mark.parametrize(
    ("wins", "battles", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(wins, battles, interval):
    assert Rate(wins, battles).interval == pytest.approx(interval, abs=1e-4)


def test_any_number_of_jobs_gives_the_same_results(jern):
    runs = [
        jern("simulate", "duel", "--battles", 9, "--bots", "tactician,greedy", "--jobs", n, "--json") for n in (1, 2, 3)
    ]
    assert all(run | {"seconds": 0} == runs[0] | {"seconds": 0} for run in runs)
    assert sum(runs[0]["wins"].values()) + runs[0]["draws"] == 9
    assert runs[0]["rates"]["Blue"]["low"] < runs[0]["wins"]["Blue"] / 9 <= runs[0]["rates"]["Blue"]["high"]


@pytest.mark.parametrize("name", ["crossroads", "rooftops"])
def test_what_each_unit_and_weapon_did_agrees_with_the_records(jern, tmp_path, name):
    units = jern("simulate", name, "--battles", 2, "--save", tmp_path, "--json")["units"]
    reports = [AfterAction(read_record(path).history, None) for path in tmp_path.glob("*.battle")]
    for unit, did in units.items():
        dealt = {weapon: each["damage"] for weapon, each in did["weapons"].items() if each["damage"]}
        assert dealt == sum((report.dealt[unit] for report in reports), Counter())
        assert did["taken"] == sum(report.taken[unit] for report in reports)
        assert did["lost"] == sum(report.state.units[unit].status == "out" for report in reports)
        assert did["hits"] <= did["attacks"]
    assert 0 < sum(did["kills"] for did in units.values()) <= sum(did["lost"] for did in units.values())


def test_mirror_gives_both_sides_the_first_force(jern):
    units = jern("simulate", "duel", "--battles", 1, "--mirror", "--json")["units"]
    assert {name: did["side"] for name, did in units.items()} == {
        "Lancer": "Blue", "Teo": "Blue", "Lancer 2": "Orange", "Teo 2": "Orange",
    }  # fmt: skip


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group, as a terminal does")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_gives_the_results_so_far(jern, tmp_path, jobs):
    arguments = ("simulate", "duel", "--battles", "100000", "--jobs", jobs, "--save", tmp_path / "out", "--json")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, *JERN, *arguments], start_new_session=True, **pipes) as process:
        while len(list(tmp_path.glob("out/*.battle"))) < 40:
            assert process.poll() is None
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    data = json.loads(out)
    assert (process.returncode, err) == (130, f"Stopped after {data['battles']} of 100000 battles.\n")
    whole = jern("simulate", "duel", "--battles", data["battles"], "--jobs", 1, "--json")
    assert data == whole | {"seconds": data["seconds"], "stopped": True}


def test_a_worker_that_is_killed_is_an_error_and_not_a_hang():
    lab = Lab([Bout(scenario(), range(10_000), ("greedy", "greedy"))], 1)
    try:
        lab.finished()
        multiprocessing.active_children()[-1].kill()
        with pytest.raises(Complaint, match="ended from outside"):
            while lab.busy:
                lab.finished(0.05)
    finally:
        lab.close()


def test_each_meets_each_other_equally_on_every_map_from_both_ends():
    library = Library()
    league = League(mass_produced(library)[:3], library)
    bouts = list(league.bouts(30, 1, "greedy"))
    met = Counter(bout.label for bout in bouts for _ in bout.seeds)
    assert len(met) == 3 * 2 * 5 and set(met.values()) == {2} and met.total() == league.total(30)
    assert sorted(seed for bout in bouts for seed in bout.seeds) == list(range(1, 61))


def test_a_round_robin_gives_a_table_a_chart_and_csv_in_which_names_stay_text(jern, write, tmp_path):
    odd = write("odd.yaml", "name: '=SUM(A1), <b>é'\nkind: jern\nstats: {power: 1, armor: 1}\n")
    files = ("--csv", tmp_path / "out.csv", "--chart", tmp_path / "out.svg")
    data = jern("round-robin", "warden", odd, "lancer", *QUICK, *files, "--json")
    *_, (last, row) = data["entrants"].items()
    assert (data["battles"], last, row["battles"], row["rate"]) == (6, "=SUM(A1), <b>é", 4, 0)
    assert sum(each["wins"] for each in data["entrants"].values()) == 6
    rows = list(csv.DictReader((tmp_path / "out.csv").open(encoding="utf-8-sig")))
    assert [float(each["rate"]) for each in rows] == [each["rate"] for each in data["entrants"].values()]
    assert (rows[-1]["name"], rows[0][f"against {last}"]) == (f"'{last}", "1.0")
    assert last in [each.text for each in ElementTree.parse(tmp_path / "out.svg").iter()]
    assert "0% (0% to 49%)" in jern("round-robin", "warden", odd, "lancer", *QUICK)


@pytest.mark.parametrize(("entrant", "foes"), [("warden", 7), ("kestrel", 5), ("ines", 7)])
def test_one_entrant_meets_the_other_shipped_units_of_its_kind_and_points(jern, entrant, foes):
    maps = "crossroads" if entrant == "warden" else "rooftops"
    (row,) = jern("round-robin", entrant, "--bot", "passive", "--maps", maps, "--battles", 1, "--jobs", 1, "--json")[
        "entrants"
    ].values()
    assert (len(row["against"]), row["battles"]) == (foes, 2 * foes)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("warden", "kestrel"), "a battle is of one game"),
        (("warden", "lancer", "--maps", "crossroads,quary"), "Quarry"),
        (("warden", "lancer", "--bot", "clever"), "clever"),
        (("warden", "lancer", "--chart", "out.png"), "an .svg file"),
        (("warden", "lancer", "--csv", "no/such/out.csv"), "no such folder"),
        (("wardne",), "Warden"),
    ],
)
def test_a_round_robin_that_cannot_be_played_says_so_before_it_starts(jern, arguments, cause):
    assert cause in jern("round-robin", *arguments, code=1)


def test_a_force_meets_shipped_forces_and_uneven_points_are_pointed_out(jern):
    passive = ("--bot", "passive", "--battles", 1, "--jobs", 1)
    data = jern("round-robin", "marshals", "--maps", "rooftops", *passive, "--json")
    assert list(data["entrants"]["Marshals"]["against"]) == ["Syndicate"]
    assert "differ: Vanguard 600, Warden 200." in jern(
        "round-robin", "vanguard", "warden", "--maps", "quarry", *passive
    )


def test_a_million_battles_are_counted_in_full():
    assert [plural(count, "battle") for count in (1, 1_000_001, 2.0)] == ["1 battle", "1000001 battles", "2 battles"]
