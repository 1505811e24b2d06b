"""Every kind of file, as people and their programs write it."""

import json
import re

import pytest

from engine.battle.complaint import Complaint
from engine.battle.record import read_record
from engine.files.maps.vtt import import_vtt
from engine.files.problems import BadFile
from engine.files.saves import unfinished
from engine.play.driver import resumed
from tests.making.support import vtt
from tests.story.soak import told_at_random
from tests.table.support import acting
from tests.tough.samples import MEASURED, SAMPLES, fill, meaning, put

NUMBER = re.compile(r"(?:(?<=: )|(?<=, )|(?<=\[))[+-]?\d+(\.\d+)?(?=[,\]}\n])")
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "stray spaces": lambda text: text.replace(": ", " :   ").replace(", ", " ,  ").replace("\n", "  \n \n"),
    "quoted numbers": lambda text: NUMBER.sub(r'"\g<0>"', text),
}
TYPED = {
    "kind": lambda text: re.sub(r"kind: \w+", lambda kind: kind[0].upper(), text),
    "doubled spaces": lambda text: re.sub(r"(?<=\w) (?=\w)", "  ", text),
    "armour": lambda text: text.replace("armor", "Armour").replace("Armor", "armour"),
}


@pytest.fixture
def filled(home):
    return fill(home)


@pytest.mark.parametrize("name", SAMPLES)
def test_yaml_means_the_same_however_it_is_saved_or_typed(filled, name):
    path, text = filled / name, SAMPLES[name]
    clean = meaning(path)
    for way, change in (SAVED | TYPED).items():
        assert meaning(put(path, change(text))) == clean, way
    for mark in ('"', "”", " in"):
        assert meaning(put(path, MEASURED[name].replace('"', mark))) == clean, mark
    for case in (str.upper, str.lower, str.title):
        assert meaning(put(path, case(text))).lower() == clean.lower(), case


@pytest.mark.parametrize("unit", ["Heron", "Wren", "Kite", "Agent Nine", "Rook", "Sabu"])
def test_a_unit_may_be_named_no_wherever_it_is_used(filled, unit):
    users = [name for name, text in SAMPLES.items() if unit in text]
    for name in users:
        put(filled / name, SAMPLES[name].replace(unit, "Zed"))
    expected = [meaning(filled / name).replace("Zed", "No") for name in users]
    for name in users:
        put(filled / name, SAMPLES[name].replace(unit, "No"))
    assert [meaning(filled / name) for name in users] == expected


@pytest.mark.parametrize("name", SAMPLES)
def test_yaml_that_is_wrong_gets_its_line_and_its_cause(filled, name):
    def problem(data):
        with pytest.raises(BadFile) as bad:
            meaning(put(filled / name, data))
        ((path, line, cause),) = bad.value.problems
        assert path == filled / name
        return f"{line}: {cause}"

    text = SAMPLES[name]
    end, indented = text.count("\n") + 1, text[: text.index("\n  ")].count("\n") + 2
    slips = {
        text.replace("\n  ", "\n\t", 1): f"{indented}: YAML is indented with spaces, and this line has a tab",
        text + "Name: Again\n": f"{end}: 'name' is given twice; it is also on line 1",
        text + "wobble: 3\n": f"{end}: unknown key 'wobble'",
        text + "# Ċ \a\n": f"{end}: this line is not plain UTF-8 text",
    }
    for slip, expected in slips.items():
        for data in (slip.encode(), slip.replace("\n", "\r\n").encode("utf-16")):
            assert problem(data).startswith(expected)
    assert problem((text + "# Inés\n").encode("cp1252")).startswith(f"{end}: this line is not plain UTF-8 text")


@pytest.fixture(params=["battle", "story"])
def game(request):
    return acting("duel") if request.param == "battle" else told_at_random(3, 10)


def test_a_record_opens_and_goes_on_however_it_is_saved(game, write):
    head, setup, *steps = (json.dumps(json.loads(line)) + "\n" for line in game.record().splitlines())
    for way, change in (SAVED | {"cr": lambda text: text.replace("\n", "\r")}).items():
        # Spaces inside its words would change them.
        if way == "stray spaces":
            lines = (json.dumps(json.loads(line), separators=(" , ", " : ")) for line in (head, setup, *steps))
            data = "".join(f" {line} \n \n" for line in lines)
        elif way == "quoted numbers" and game.state.story:
            data = head + setup + change("".join(steps))
        else:
            data = change(head + setup + "".join(steps))
        path = write(f"home/battles/{way}.BATTLE", data)
        assert path in [found for found, _, _ in unfinished(game.header.rules)], way
        assert read_record(path).history.states == resumed(path).history.states == game.history.states, way


def test_a_record_in_a_legacy_encoding_gets_its_line_and_its_cause(game, write):
    lines = game.record().splitlines(keepends=True)
    accented = [line.replace(b'"title":"', b'"title":"\xe9', 1) for line in lines]
    with pytest.raises(Complaint, match=r"a\.battle:2: .*(UTF|utf)-8"):
        read_record(write("a.battle", b"".join(accented)))
    record = read_record(write("a.battle", b"".join(lines[:3] + accented[3:])))
    assert record.damaged_at == 4 and "UTF-8" in record.damage.upper()


def test_a_record_that_leaves_nobody_an_order_is_not_resumed(write):
    *lines, last = acting("duel").record().splitlines(keepends=True)
    with pytest.raises(Complaint, match=f":{len(lines) + 1}: the record is damaged"):
        resumed(write("a.battle", b"".join(lines) + last.replace(b'"phase":"act"', b'"phase":"tea"')))


def test_universal_vtt_gives_the_same_map_however_it_is_saved(write):
    text = vtt()
    ways = SAVED | {"case": lambda text: re.sub(r'"\w+":', lambda key: key[0].upper(), text)}
    clean = import_vtt(write("a.dd2vtt", text), 1)
    for way, change in (ways | {"tabs": lambda text: text.replace("\n ", "\n\t")}).items():
        assert change(text) != text and import_vtt(write("a.dd2vtt", change(text)), 1) == clean, way


@pytest.mark.parametrize(
    ("new", "encodings", "cause"),
    [
        ('"closed": false, "Closed": true', ("utf-8", "utf-16"), "'portals[1].closed' is given twice"),
        ('"closed": "ajar"', ("utf-8", "utf-16"), "'portals[1].closed' is not a value"),
        ('"closed": false, "name": "Entrée"', ("cp1252",), "neither UTF-8"),
    ],
)
def test_universal_vtt_that_is_wrong_gets_its_line_and_its_cause(write, new, encodings, cause):
    before, after = vtt().split('"closed": false')
    for encoding in encodings:
        with pytest.raises(Complaint) as bad:
            import_vtt(path := write("a.dd2vtt", (before + new + after).encode(encoding)), 1)
        assert str(bad.value).startswith(f"{path}:{len(before.splitlines())}: ") and cause in str(bad.value)
