"""A story's file: resuming, verifying, its chronicle, and its battles on the board."""

import json
import re
from collections import Counter

import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.complaint import Complaint
from engine.battle.record import Seating, read_record
from engine.battle.state import Recruit
from engine.battle.table_dice import read_dice
from engine.battle.throws import DiceRequest, seeded_faces
from engine.files import shelf
from engine.files.places import shipped
from engine.play.driver import resumed
from engine.play.tale import story_for
from engine.play.verify import first_difference
from engine.reports.chronicle import as_page, as_text
from tests.story.soak import told_at_random
from tests.story.support import Table, between, built, starter, taking
from tests.support import scenario


@pytest.mark.parametrize("seed", range(15))
def test_a_story_told_at_random_resumes_and_verifies_and_all_its_power_is_accounted_for(seed, tmp_path):
    tale = told_at_random(seed, 120, tmp_path / "story.battle")
    record = read_record(tale.journal.path)
    assert not record.damaged_at and first_difference(record) is None
    assert resumed(tale.journal.path).history.states == tale.history.states
    assert as_text(record.history).startswith("THE STAR LEDGER")
    for before, step, after in zip(tale.history.states, tale.history.steps, tale.history.states[1:], strict=False):
        if step.command.name in ("contest", "roll on", "scene", "amun", "answer"):
            owed = Counter(event.actor for event in step.events if event.kind == "prince")
            for event in (event for event in step.events if event.rolls):
                owed[event.actor] -= min(1, event.rolls[0].total - 2)
            for name, unit in after.units.items():
                assert sum(before.units[name].meters.values()) - sum(unit.meters.values()) == owed[name]


def test_a_d4_is_fair_and_a_real_one_shows_one_to_four():
    die = DiceRequest("Past", "Hounds", 1, sides=4)
    faces = Counter(seeded_faces(5, rolled, die) for rolled in range(4000))
    assert sorted(faces) == [(1,), (2,), (3,), (4,)] and min(faces.values()) > 920
    assert read_dice(die, "4").faces == (4,)
    for typed in ("5", "0", "22"):
        with pytest.raises(Refusal):
            read_dice(die, typed)


def test_undo_stops_at_a_roll_and_the_referee_can_go_past_it():
    tale = starter()
    tale.push(taking(None, "past"))
    before = tale.state
    tale.push(Command("contest", contest=between("Nefret", "Paneb", needs=3)))
    tale.push(Command("tell", words="Oops"))
    tale.undo()
    with pytest.raises(Refusal):
        tale.undo()
    tale.push(Command("rule rewind"))
    assert tale.state == before and "Paneb" not in as_text(tale.history).split("SCENE 1")[1].split("HOW THINGS")[0]


def test_a_persona_can_join_leave_and_come_back(tmp_path):
    tale = starter()
    tale.autosave(tmp_path / "story.battle")
    tale.push(Command("rule join", recruit=Recruit("", built("Nefret", side="jackal")[0].form.written())))
    for name in ("rule leave", "rule join"):
        tale.push(Command(name, "Nefret 2"))
    assert [unit.name for unit in resumed(tale.journal.path).state.force("Jackals")] == ["Paneb", "Isfet", "Nefret 2"]
    for sheet in ({"name": "Warden", "kind": "jern"}, built(power=(8, 8, 8))[0].form.written()):
        with pytest.raises(Refusal):
            tale.push(Command("rule join", recruit=Recruit("", sheet)))


def test_the_chronicle_reads_in_order_as_last_worded_and_keeps_text_as_text():
    table = Table()
    table.do(Command("tell", "A", words="I opne the door."))
    table.do(Command("tell", words="Struck out."))
    table.contest(between("A", "X"), 3, 2)
    table.scene("B", "past", conflict="<b>Bold?</b>", setting="<script>alert(1)</script> & more")
    table.do(Command("reword", number=2, words="I open the door."))
    table.do(Command("reword", number=3, words=""))
    text, page = as_text(table.history), as_page(table.history).decode()
    order = (
        "SCENE 1, IN THE PRESENT",
        "Set by the GM",
        "A: I open the door.",
        "[A wins the contest",
        "Egypt. Set by B",
        "Present: Power 7",
        "adgboss",
    )
    assert re.search(".*".join(map(re.escape, order)), text, re.DOTALL)
    assert not re.search("opne|Struck|<script|<b>Bold", page) and "&lt;script&gt;alert(1)" in page
    assert "A rolls 3" in page and "A rolls" not in text


@pytest.mark.parametrize(
    ("team", "loser", "winner"),
    [("Militia", "Hive", "Hounds"), ("Hive", "Hive", "Jackals"), ("Militia", "Militia", "Jackals")],
)
def test_a_battles_winner_comes_back_whatever_the_files_are_called(team, loser, winner):
    tale = starter()
    tale.autosave()
    tale.push(taking(None, "future"))
    battle = tale.fight(scenario("narmer"), team, Seating({"Militia": "greedy", "Hive": "greedy"}))
    assert tale.battle() is None
    battle.autosave()
    while not battle.state.turn.round:
        battle.push_bot()
    assert tale.battle().history.state == battle.state and tale.verdict() is None
    for unit in battle.state.force(loser):
        battle.push(Command("rule out", unit.id))
    battle.again().autosave()
    shelf.rename(battle.journal.path, "That night")
    path = shelf.rename(tale.journal.path, "Our saga")
    assert story_for(battle.setup.errand) == path
    tale = resumed(path)
    assert tale.push(tale.verdict()).events[0].title == f"The {winner} win The Battle of Narmer"
    assert tale.verdict() is None and first_difference(read_record(path)) is None
    shelf.delete(path)
    with pytest.raises(Complaint, match="not among your saved"):
        story_for(battle.setup.errand)


def test_the_commands_serve_a_story(jern, tmp_path):
    path = told_at_random(1, 40, tmp_path / "story.battle").journal.path
    assert jern("verify", path, "--json")["commands"] == 40
    assert "Scene 1, in the" in jern("log", path) and jern("log", path, "--json")["winner"] is None
    text = jern("chronicle", path)
    jern("chronicle", path, "--out", tmp_path / "a.TXT"), jern("chronicle", path, "--out", tmp_path / "a.html")
    assert (tmp_path / "a.TXT").read_text("utf-8") == text and "<h1>The Star Ledger</h1>" in (
        tmp_path / "a.html"
    ).read_text("utf-8")
    for command, name in (("render", "a.png"), ("render", "a.gif"), ("report", "b.html")):
        assert "jern chronicle" in jern(command, path, "--out", tmp_path / name, code=1)
    assert "is a battle" in jern("chronicle", shipped("tests", "fixtures", "format-1.battle"), code=1)
    assert "only for a battle" in jern("play", "the-star-ledger", "--bot", "Jackals", code=1)


def test_verify_names_a_die_that_was_changed(jern, tmp_path):
    tale = starter()
    tale.autosave(path := tmp_path / "story.battle")
    tale.push(taking(None, "past"))
    tale.push(Command("contest", contest=between("Nefret", "Paneb")))
    *lines, last = path.read_text("utf-8").splitlines()
    step = json.loads(last)
    step["dice"][0][0] = step["dice"][0][0] % 4 + 1
    path.write_text("\n".join([*lines, json.dumps(step), ""]), "utf-8")
    assert "command 2 (contest) differs" in jern("verify", path, code=1)


def test_a_story_in_format_one_opens_whole():
    record = read_record(shipped("tests", "fixtures", "format-1-story.battle"))
    assert not record.damaged_at and len(record.history.steps) == 40
    assert "SCENE 2" in as_text(record.history) and record.history.state.story.hands
