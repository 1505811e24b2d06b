"""`report`, and `render` as a GIF."""

import itertools
from html.parser import HTMLParser
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from engine.battle.commands import Command
from engine.play.battle import Battle
from engine.reports.after_action import AfterAction
from engine.reports.luck import Luck
from tests.table.support import play_on, started


@pytest.fixture(scope="module")
def finished():
    return play_on(started("duel", 3), Random(1))


def test_the_reports_figures_are_the_battles(jern, finished, write, tmp_path):
    data = jern("report", write("a.battle", finished.record()), "--out", tmp_path / "a.html", "--json")
    events = list(finished.history.events())
    for side, luck in data["luck"].items():
        tests = [roll for event in events for roll in event.rolls if roll.side == side and roll.score is not None]
        chances = [
            sum(t == 3 or (t != 18 and t <= roll.score) for t in map(sum, itertools.product(range(1, 7), repeat=3)))
            / 216
            for roll in tests
        ]
        assert luck == {
            "tests": len(tests),
            "passed": sum(roll.passed for roll in tests),
            "expected": pytest.approx(sum(chances), abs=0.002),
        }
    for name, unit in data["units"].items():
        assert unit["taken"] == sum(event.damage.get(name, 0) for event in events) and "Other" not in unit["dealt"]
    assert any(unit["dealt"] for unit in data["units"].values())


def test_luck_is_exact():
    luck = Luck([0.5, 0.25, 1.0], 3, 0, 0)
    assert luck.spread == [0, 0.375, 0.5, 0.125] and luck.as_extreme == 0.125


def test_what_the_referee_undid_is_not_in_the_report(finished):
    battle = Battle.branch(finished.so_far(), 0, finished.seating)
    play_on(battle, Random(1), lambda state: any(unit.life < unit.full_life for unit in state.units.values()))
    assert AfterAction(battle.history, None).taken.total()
    battle.push(Command("rule rewind"))
    assert not AfterAction(battle.history, None).taken.total()


def test_the_page_stands_alone_and_names_stay_text(jern, finished, write, tmp_path):
    name = "<script src=//x>&amp;"
    record = (
        finished.record().replace(b"Lancer", name.encode()).replace(b'"title":"Duel"', b'"title":"</title><img src=x>"')
    )
    jern("report", write("a.battle", record), "--out", tmp_path / "a.html")
    tags, sources, text = set(), [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            tags.add(tag)
            sources.extend(value for key, value in attrs if key in ("src", "href"))

        def handle_data(self, data):
            text.append(data)

    Reader().feed((tmp_path / "a.html").read_text(encoding="utf-8"))
    assert tags.isdisjoint(("script", "img", "link")) and name in text and {"polyline", "rect"} <= tags
    assert [source[:15] for source in sources] == ["data:image/png;"]


def test_a_gif_ends_on_the_table_as_it_is_and_a_part_is_shorter(jern, finished, write, tmp_path):
    path, frames = write("a.battle", finished.record()), []
    for part in (("--round", 2), ("--from", 3, "--to", 5), ()):
        jern("render", path, "--out", tmp_path / "a.gif", "--size", 400, "--speed", 8, *part)
        with Image.open(tmp_path / "a.gif") as gif:
            frames.append(gif.n_frames)
            gif.seek(gif.n_frames - 1)
            last = gif.convert("RGB").crop((0, 0, 400, 400))
    jern("render", path, "--out", tmp_path / "a.png", "--size", 400)
    with Image.open(tmp_path / "a.png") as still:
        assert max(ImageStat.Stat(ImageChops.difference(last, still.convert("RGB"))).mean) < 3
    assert 1 < frames[1] < frames[0] < frames[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--out", "a.gif", "--round", 9), "no round 9"),
        (("--out", "a.gif", "--from", 5, "--to", 5), "less than"),
        (("--out", "a.gif", "--to", 9999), "must be from 0"),
        (("--out", "a.png", "--round", 1), "for a GIF"),
        (("--out", "nowhere/a.gif"), "No such file"),
    ],
)
def test_a_gif_that_cannot_be_made_says_why(jern, finished, write, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in jern("render", write("a.battle", finished.record()), *arguments, code=1)
    assert [path.name for path in tmp_path.iterdir()] == ["a.battle"]
