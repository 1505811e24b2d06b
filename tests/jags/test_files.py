"""Characters, packs and scenarios, through the command line."""

import pytest

from engine.board.values import replace
from engine.files.carrying import save_survivors
from engine.files.forces import load_force
from engine.files.library import Library
from tests.docs.manual import PAGES
from tests.support import bot_battle

EXAMPLES = PAGES["jags.md"].files()
NINE = EXAMPLES["nine.yaml"].removeprefix("# nine.yaml\n")


def test_the_sheet_shows_how_each_cost_was_reached(jern, write):
    path = write("nine.yaml", NINE)
    sheet, text = jern("sheet", path, "--json"), jern("sheet", path)
    assert (sheet["points_spent"], sheet["dp"], sheet["stats"]["str"], sheet["stats"]["rea"]) == (38, 42, 36, 15)
    attacks = {each["name"]: each for each in sheet["attacks"]}
    assert {name: each["damage"] for name, each in attacks.items()} == {"Pistol": 6, "Plasma Vision": 19, "Punch": 26}
    assert attacks["Pistol"]["chart"] == [1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 12, 15, 18, 24, 48]
    for working in ("8 at the L1 rate (1 level of 8) + 5 at the L+", "9 TAP (the 48 AP column)", "A-Cost: 4 for 13"):
        assert working in text


def test_a_character_as_people_type_it_is_the_same(jern, write):
    typed = (
        NINE.replace("range: 5", "Range: -1/5y")
        .replace("roll: 14", 'roll: "14-"')
        .replace("armor: 2/5", "Armour: 2 / 5")
    )
    typed = (
        typed.replace("PEN", "pen")
        .replace("jags", "JAGS")
        .replace("Plasma Vision", "plasma  vision")
        .replace("false", "No")
    )
    assert jern("sheet", write("a.yaml", "\ufeff" + typed.replace("\n", "\r\n")), "--json") == jern(
        "sheet", write("b.yaml", NINE), "--json"
    )


def test_check_names_the_line_and_the_rule(jern, write):
    path = write("nine.yaml", NINE + "  - Slashing Claws\n")
    lines = jern("check", path, code=1).splitlines()
    assert lines[0].startswith(f"{path}:11: Slashing Claws deals PEN damage by hand")
    assert lines[1].startswith(f"{path}:13:") and "one L1 at most" in lines[1]


def test_odds_are_in_yards(jern, write):
    nine = write("nine.yaml", NINE)
    odds = jern("odds", nine, "ripper", "--weapon", "pistol", "--range", "12y", "--cover", "heavy", "--aim", "--json")
    assert (odds["score"], odds["hit"]) == (14 - 2 - 4 + 3 - 1 + 2, 986 / 1296)
    assert (
        jern("odds", nine, nine, "--weapon", "pistol", "--range", 1, "--cover", -6, "--darkness", -6, "--json")["score"]
        == 9
    )
    assert "reaches 1 yd" in jern("odds", nine, nine, "--weapon", "punch", "--range", 2, code=1)
    pistol = ("odds", nine, nine, "--weapon", "pistol", "--range")
    for inches in ('2"', "2in", "2 Inches "):
        assert "in yards, not inches" in jern(*pistol, inches, code=1)
    assert jern(*pistol, 10) == jern(*pistol, " 10 ") == jern(*pistol, "10 YD") == jern(*pistol, "10yards")
    assert "different games" in jern("odds", nine, "warden", "--weapon", "punch", "--range", 1, code=1)


def test_six_characters_and_two_scenarios_ship_and_every_command_takes_them(jern, tmp_path):
    assert len(Library().names("jags")) == 6
    for name in ("rooftops", "night-raid"):
        assert jern("simulate", name, "--battles", 1, "--save", tmp_path, "--json")["activations"] >= 6
        assert "REA" in jern("log", tmp_path / f"{name}-1.battle")
        assert jern("verify", tmp_path / f"{name}-1.battle", "--json")["ok"]
        jern("render", name, "--out", tmp_path / "a.png", "--size", 200)
    assert bot_battle(1, name="night-raid").state.table.darkness == 4


def test_a_pack_adds_traits_and_changes_settings_and_leaves_jern_alone(jern, write):
    mine = write(
        "mine.yaml", "name: Rime\nkind: jags\narchetype_points: 16\ntraits: [Frost Ray, {name: Stone Skin, levels: 2}]"
    )
    assert "unknown trait 'Frost Ray'" in jern("check", mine, code=1)
    assert ": ok" in jern("check", write("home/packs/ours.yaml", EXAMPLES["our-jags.yaml"]))
    sheet = jern("sheet", mine, "--json")
    assert (sheet["reduction"], sheet["pen_defense"], sheet["attacks"][0]["damage"]) == (4, 10, 12)
    assert jern("odds", mine, mine, "--weapon", "frost ray", "--range", 59, "--json")["modifiers"]["Range: 59 yd"] == -2
    assert "Frost Ray (from a pack)" in jern("sheet", mine)
    assert [bot_battle(1, name=name).rules.book.packs for name in ("rooftops", "duel")] == [("ours",), ()]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("traits: [{name: Zap, level: {damage: 4}}]", "needs both 'damage' and an 'attack'"),
        ("traits: [{name: Zap, l1: {dp: 4}}]", "needs a 'level'"),
        ("jags: {attacks: {aimd: 1}}", "did you mean 'aimed'"),
        ("trait: []", "did you mean 'traits'"),
    ],
)
def test_a_bad_pack_is_explained(jern, write, text, cause):
    assert (
        "ours.yaml:2: " in (said := jern("check", write("ours.yaml", f"kind: pack\n{text}"), code=1)) and cause in said
    )


@pytest.mark.parametrize(
    ("mission", "units", "cause"),
    [("control", "Warden", "a battle is of one game"), ("uplink", "Ember", "for Jern and Pilots")],
)
def test_a_scenario_keeps_to_one_game(jern, write, mission, units, cause):
    sides = f"[{{name: A, zone: South, units: [Dolores]}}, {{name: B, zone: North, units: [{units}]}}]"
    path = write("mix.yaml", f"name: Mix\nkind: scenario\nmap: crossroads\nmission: {mission}\nsides: {sides}")
    assert cause in jern("check", path, code=1)


def test_the_dead_are_lost_and_the_rest_heal_half():
    battle = bot_battle(1, name="rooftops")
    end = battle.state
    for name, lost, conditions in (("Dolores", 21, ("Unconscious",)), ("Ember", 30, ("Dead",))):
        unit = end.units[name]
        end = end.supposing(replace(unit, meters={**unit.meters, "dp": unit.life - lost}, conditions=conditions))
    force = load_force(save_survivors("jags", battle.setup, end, "Blue"), Library())
    assert ([(each.sheet.name, each.damage) for each in force.pairs], force.lost) == (
        [("Dolores", 10), ("Ironside", 0)],
        ("Ember",),
    )
    assert force.pairs[0].sheet == battle.rules.book.sheets["Dolores"]
