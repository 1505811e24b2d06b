"""Personas, stories and the deck, as files."""

import pypdfium2
import pytest

from engine.files.builds import open_unit, save_unit
from engine.files.game import load_sheet
from engine.files.library import Library
from engine.files.work import Leaf
from tests.story.support import starter

NEFRET = """name: Nefret
kind: persona
power: {past: 8, present: 6, future: 4}
skills: {Martial Arts: 4, Blend Socially: 3}
blessings: {Sacred Weapon: 5}
"""


def test_a_personas_sheet(jern, write):
    path = write("nefret.yaml", NEFRET)
    sheet = jern("sheet", path, "--json")
    assert (sheet["name"], sheet["stats"], sheet["points_spent"]) == (
        "Nefret",
        {"past": 8, "present": 6, "future": 4},
        12,
    )
    assert "ok" in jern("check", path) and "Sacred Weapon  5" in jern("sheet", path)


def test_one_typed_loosely_is_the_same(jern, write):
    loose = '\ufeffNAME: Nefret\r\nKind: Persona\r\nSide: Hounds\r\nPower: {Past: "8", PRESENT: 6, future: 4}\r\n'
    loose += "Skills:\r\n  martial-arts: 4\r\n  BLEND  SOCIALLY: '3'\r\nblessings: {sacred_weapon: 5}\r\n"
    assert jern("sheet", write("a.yaml", loose), "--json") == jern("sheet", write("b.yaml", NEFRET), "--json")
    more = (
        NEFRET.replace("Sacred Weapon: 5", "Summon (Fire): 1, Track Jackals: 2")
        + "avatars: {past: a scribe}\ncompanion: a cat"
    )
    sheet = jern("sheet", write("c.yaml", more), "--json")
    assert sheet["blessings"] == {"Summon Fire": 1, "Track": 2}
    assert (sheet["avatars"]["past"]["life"], sheet["companion"]["form"]) == ("a scribe", "a cat")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("past: 8", "past: 9", ":3: Past Power is 9"),
        ("future: 4", "future: 2", ":3: Power adds up to 16"),
        (", future: 4", "", ":3: 'future' is missing"),
        ("past: 8", "egypt: 8", ":3: unknown key 'egypt'; choose from past, present, future"),
        ("past: 8", "past: lots", ":3: 'past' must be a whole number"),
        ("Martial Arts", "Marshal Arts", ":4: unknown skill 'marshal arts'; did you mean 'Martial Arts'?"),
        ("Martial Arts", "Track", ":4: Track belongs under 'blessings'"),
        ("Martial Arts", "Egypt", ":4: an Avatar's skill goes under 'avatars'"),
        ("Sacred Weapon", "Summon", ":5: each is bought on its own; choose from Summon Fire, Summon Air"),
        ("5}\n", "5}\navatars: {past: {life: a scribe, and a thief}}", "put quotes round text that has a comma"),
        ("Arts: 4", "Arts: -4", ":4: 'martial_arts' must be 0 or more"),
        ("Sacred Weapon: 5", "Summon Fire: 1, Summon (Fire): 2", ":5: 'summon_fire' is given twice"),
        ("Weapon: 5", "Weapon: 24", ":5: Nefret spends 31 purchase points, 1 over the 30"),
        ("5}\n", "5}\ncompanion: {level: 1}", ":6: 'level' must be 2 or more"),
        ("5}\n", "5}\ncompanion:\n  blessings:\n    Share Power: 1", ":8: the Companion has Share Power"),
    ],
)
def test_a_bad_persona_is_explained_by_its_line(jern, write, old, new, problem):
    assert problem in jern("check", write("nefret.yaml", NEFRET.replace(old, new)), code=1)


def test_a_hand_written_persona_keeps_its_comments_through_the_builder(write):
    path, library = write("nefret.yaml", "# Sam's\n" + NEFRET.replace("Sacred Weapon", "Summon (Fire)")), Library()
    work = open_unit(path, library)
    keys, slot = work.leaves[0].keys, work.leaves[0].slot
    work.become((Leaf({**keys, "skills": {"Martial Arts": 5}, "blessings": {"Summon Fire": 2}}, slot),))
    assert save_unit(work, library, draft=False) == path and path.read_text().startswith("# Sam's")
    assert load_sheet(path, library).points_spent == 7


def test_a_persona_prints(jern, tmp_path):
    jern("sheet", "tiaa", "--pdf", tmp_path / "tiaa.pdf")
    sheet, rules = (
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument((tmp_path / "tiaa.pdf").read_bytes())
    )
    assert all(words in sheet for words in ("Tiaa", "late-night radio host", "a grey cat", "Share Power", "adgboss"))
    assert rules.index("Amun.") < rules.index("House rules") < rules.index("Ankh.")


def test_a_persona_is_refused_where_the_board_is_meant(jern, write):
    scenario = "name: S\nkind: scenario\nmap: narmer\nsides:\n- {name: A, zone: South, units: [Nefret]}\n"
    scenario += "- {name: B, zone: North, units: [Ines]}\n"
    for arguments in (
        ("check", write("s.yaml", scenario)),
        ("check", write("f.yaml", "name: F\nkind: force\nunits: [Nefret]")),
        ("round-robin", "nefret", "tiaa"),
        ("odds", "nefret", "paneb", "--weapon", "Track", "--range", "1"),
    ):
        assert "Persona" in jern(*arguments, code=1)


def test_the_starter_has_four_hounds_and_two_jackals_who_spend_all_their_points(jern):
    state = starter().state
    assert [len(state.force(side)) for side in ("Hounds", "Jackals")] == [4, 2]
    assert {jern("sheet", name, "--json")["points_spent"] for name in state.units} == {30}
    assert "the-star-ledger" in jern("list", "--json")["stories"]


@pytest.mark.parametrize(
    ("rest", "problem"),
    [
        ("cast: [Nefret]", ":3: 'cast' needs 2 or more"),
        ("cast: [Nefret, Warden]", ":3: Warden is a jern, not a persona"),
        ("cast: [Nefret, nefret]", ":3: Nefret is in the cast twice"),
        ("cast: [Nefret, ../other.yaml]", "outside this file's folder"),
        ("cast: Nefret, Paneb\nscenes:\n- {name: A, frame: Soon, conflict: B, setting: C}", ":5: 'frame' is wrong"),
    ],
)
def test_a_bad_story_is_explained(jern, write, rest, problem):
    assert problem in jern("check", write("story.yaml", f"name: Ours\nkind: story\n{rest}"), code=1)


def test_a_pack_extends_the_deck_and_a_story_keeps_the_deck_that_it_began_with(write):
    pack = "kind: pack\nhieroglyphs:\n- {name: amun, count: 1}\n- {name: Ankh, count: 0}\n"
    pack += "- {name: Eye of Horus, bonus: 3}\n"
    path = write("home/packs/ours.yaml", pack + "- {name: Feather, count: 2, text: Ask one true answer.}")
    tale = starter()
    tale.autosave()
    path.unlink()
    deck = type(tale).resume(tale.journal.path).rules.deck
    assert {name: card.count for name, card in deck.items()} == {
        "Amun": 1,
        "Power of Set": 4,
        "Eye of Horus": 6,
        "Feather": 2,
    }
    assert (
        deck["Amun"].takes_scene
        and deck["Eye of Horus"].text == "+3 to the next roll."
        and tale.setup.packs == ["ours"]
    )


@pytest.mark.parametrize(
    ("card", "problem"),
    [
        ("{name: Amun, power: 3}", "only its count can change"),
        ("{name: Hunger of Ammit the Devourer, power: -3}", "may be 24 characters at most"),
        ("{name: Blank}", "does nothing"),
        ("{name: Ankh, count: 100}, {name: Amun, count: 100}", "200 is the most"),
    ],
)
def test_a_bad_deck_is_explained(jern, write, card, problem):
    assert problem in jern("check", write("pack.yaml", f"kind: pack\nhieroglyphs: [{card}]"), code=1)
