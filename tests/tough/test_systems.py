"""What Windows and macOS do otherwise, as far as it can be tried on any system."""

import os
import subprocess
import sys
from pathlib import Path

import portalocker
import pytest

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.record import read_record
from engine.files.atomic import write as write_whole
from engine.files.bringing import bring
from engine.files.library import Library, within
from engine.files.places import shipped
from engine.files.problems import NotFound
from engine.files.saves import file_name, saved_battles
from engine.files.shelf import safe_name
from tests.table.support import acting
from tests.tough.samples import SAMPLES, fill, put


@pytest.mark.parametrize("reference", ["Crew\\Zoë.yaml", "crew/ZOË.YAML", ".\\crew\\..\\Crew\\zoe\u0308.yaml"])
def test_a_reference_that_works_on_windows_or_macos_works_everywhere(write, tmp_path, reference):
    assert write("Crew/Zoë.yaml", "").samefile(within(tmp_path, reference))


@pytest.mark.parametrize("reference", ["C:\\a.yaml", "c:a.yaml", "\\a.yaml", "/a.yaml", "..\\a.yaml"])
def test_a_drive_or_a_root_is_outside_the_folder(write, tmp_path, reference):
    with pytest.raises(NotFound, match="outside"):
        within(write("inner/a.yaml", "").parent, reference)


@pytest.mark.parametrize(
    ("typed", "safe", "plain"),
    [
        ("CON", "_CON", "con_"),
        ("nul .txt", "_nul .txt", "nul-txt"),
        ("Com¹", "_Com¹", "com¹_"),
        ("conout$", "_conout$", "conout"),
        ("The end. . ", "The end", "the-end"),
        ('C:\\a/b: "c"?', "C a b c", "c-a-b-c"),
    ],
)
def test_no_name_is_one_that_windows_bars(typed, safe, plain):
    assert (safe_name(typed), file_name(typed)) == (safe, plain)


def test_the_files_that_macos_adds_are_passed_over(jern, write):
    for name in ("packs/._league.yaml", "units/__MACOSX/._heron.yaml", "battles/._duel.battle"):
        write(f"home/{name}", b"\0\5\x16\7\0\2\0\0Mac OS X")
    assert jern("sheet", "warden", "--json")["name"] == "Warden"
    assert jern("list", "--json")["unreadable"] == saved_battles() == []


def test_a_file_that_would_be_passed_over_is_brought_in_under_a_name_that_is_not(write):
    path, _ = bring(write("elsewhere/.wren.yaml", SAMPLES["units/pilot.yaml"]))
    assert Library().find("Wren", "pilot") == path


def test_of_two_files_with_one_name_inside_the_same_wins_everywhere(write):
    first, _ = (write(f"home/units/{stem}.yaml", "name: Wren\nkind: pilot") for stem in "aB")
    assert Library().find("Wren", "pilot") == first


def test_a_file_that_another_program_holds_open_is_left_whole(write, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    path = write("held/a.pdf", "old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(Complaint, match=r"a\.pdf: Access is denied"):
        write_whole(path, b"new")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


def test_a_record_is_saved_where_a_folder_cannot_be_opened_and_again_after_a_lock(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    battle = acting("duel")
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        path = battle.autosave()
    with portalocker.Lock(path, "ab"), pytest.raises(Complaint, match="another window"):
        battle.push(Command("end"))
    battle.push(Command("end"))
    assert read_record(path).history.states == battle.history.states


COMMANDS = """
from engine.cli.main import main
for line in '''
    list
    check Žofie Skirmish Firefight Omens
    sheet Žofie
    sheet Žofie --pdf a.pdf
    generate-map --seed 1 --out a.yaml
    simulate Skirmish --battles 2 --jobs 2 --bots passive --save .
    verify skirmish-1.battle
    log skirmish-1.battle
    report skirmish-1.battle --out a.html
'''.strip().splitlines():
    assert main(line.split()) == 0, line
"""


def test_no_command_leans_on_the_systems_encoding(tmp_path):
    home = fill(tmp_path / "Åsa 氦")
    for name, text in SAMPLES.items():
        put(home / name, text.replace("Heron", "Žofie").replace("Kite", "Дива"))
    settings = {"PYTHONIOENCODING": "cp1252", "PYTHONWARNDEFAULTENCODING": "1", "PYTHONPATH": str(shipped())}
    settings |= {"PYTHONWARNINGS": "error::EncodingWarning", "JERN_TABLE_HOME": str(home)}
    done = subprocess.run([sys.executable, "-c", COMMANDS], cwd=home, env=os.environ | settings, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert "Žofie".encode("cp1252") in done.stdout and "Дива" in (home / "a.html").read_text("utf-8")
