import pytest

from engine.bots.roster import BOTS
from engine.files.game import load_sheet
from engine.files.jern.rules import shipped_rules, with_pack
from engine.files.library import Library
from engine.files.maps.map_file import load_map
from engine.files.places import shipped
from engine.files.problems import BadFile
from engine.files.scenarios import load_scenario

CLEAN = """name: Heron
kind: jern
stats:
  power: 12
  armor: 10
gear: [Beam Cannon, Beam Sabre]
pilot: Ines
"""
SCENARIO = """name: Mine
kind: scenario
map: crossroads
matched: true
sides:
  - {name: Blue, zone: south, units: [heron, {unit: Heron, pilot: Teo}]}
  - {name: Red, zone: north, units: [Reaver]}
"""


def sheet(path):
    return load_sheet(path, Library())


def scenario(path):
    return load_scenario(path, Library())


def pack(path):
    return with_pack(shipped_rules(), path)


def problems(load, path):
    with pytest.raises(BadFile) as bad:
        load(path)
    return [(problem.line, problem.cause) for problem in bad.value.problems]


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.replace("12", '" 12 "').replace("10", "010"),
        CLEAN.replace("armor", "Armour").replace("Beam Cannon", "beam  cannon"),
        CLEAN.replace("[", "").replace("]", ""),
        f"---\n{CLEAN}maneuvers:\nrank: ~\n---\n",
    ],
    ids=["numbers", "spelling", "no brackets", "blanks"],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(write, variant):
    assert sheet(write("variant.yaml", variant)) == sheet(write("clean.yaml", CLEAN))


@pytest.mark.parametrize("name", ["No", "007", "2024-13-45", "Åsa <b>"])
def test_a_name_stays_as_written(write, name):
    assert sheet(write("a.yaml", CLEAN.replace("Heron", name))).name == name


def test_an_accent_matches_however_it_is_stored(write):
    write("crew.yaml", "name: Zoe\u0308\nkind: pilot\n")
    assert sheet(write("a.yaml", CLEAN.replace("Ines", "ZO\u00cb"))).pilot.name == "Zo\u00eb"


def test_every_problem_comes_with_its_line_and_a_guess(write):
    text = "name: A\nkind: jern\nstats:\n  powr: 12\n  armor: lots\n  thrust: 25\n"
    text += "gear:\n  - Beam Canon\n  - Lockpicking\npilot: Inez\nname: B\n"
    assert problems(sheet, write("a.yaml", text)) == [
        (4, "unknown key 'powr'; did you mean 'power'?"),
        (5, "'armor' must be a whole number, not 'lots'"),
        (6, "Thrust is 25; the highest is 20, unless super_robot is true"),
        (8, "unknown gear or maneuver 'Beam Canon'; did you mean 'Beam Cannon'?"),
        (9, "Lockpicking is for a Pilot only"),
        (10, "unknown pilot 'Inez'; did you mean 'Ines'?"),
        (11, "'name' is given twice; it is also on line 1"),
    ]


def test_one_slip_is_one_problem(write):
    text = "nmae: A\nkind: jern\nrank: one\nstats: {power: 20, armor: 20, thrust: 20}\n"
    assert [line for line, _ in problems(sheet, write("a.yaml", text))] == [1, 3]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("- a\n", 1, "keys and values"),
        (CLEAN.replace("kind: ", "kind:\u00a0"), 2, "non-breaking"),
        (CLEAN.replace(": ", ":\u00a0"), 1, "non-breaking"),
        (f"```yaml\n{CLEAN}```\n", 1, "take out"),
        (CLEAN.replace("kind: ", "kind:"), 2, "space after the colon"),
        (CLEAN.replace("Heron", "Heron: Mk II"), 1, "quotes"),
        (CLEAN.replace("gear:", " gear:"), 6, "indentation"),
        ("name: A\nkind: jern\nstats:\npower: 12\n", 4, "indent it"),
        ("name: A\nkind: jern\nrank: -3\n", 3, "no points"),
        (CLEAN.replace("jern", "jren"), 2, "did you mean 'jern'"),
        (CLEAN.replace("Sabre]", "Sabre"), 7, "starts on line 6"),
        (CLEAN.replace("Sabre", "Cannon"), 6, "listed twice"),
        (CLEAN.replace("Ines", "Warden"), 7, "Warden is a jern, not a pilot"),
        ("name: A\nkind: jern\nstats: {power:12}\n", 3, "space after the colon"),
        ("a: " + "[" * 30 + "]" * 30, 1, "20 deep"),
        ("name: !!python/object/apply:os.getcwd []\nkind: jern\n", 1, "one piece of text"),
    ],
    ids=lambda value: value if isinstance(value, str) and 0 < len(value) < 30 else "",
)
def test_bad_input_names_its_cause(write, text, line, cause):
    ((found_line, found),) = problems(sheet, write("a.yaml", text))
    assert (found_line, cause in found) == (line, True), found


def test_an_alias_counts_the_same_each_time_that_it_is_used(write):
    text = "name: M\nkind: map\nterrain:\n  - &rock {kind: rock, rect: [1, 1, 1, 1]}\n" + "  - *rock\n" * 999
    assert len(load_map(write("m.yaml", text)).terrain) == 1000


def test_armour_is_armor_in_the_name_of_gear_too(write):
    assert sheet(write("a.yaml", CLEAN.replace("Beam Cannon", "Ablative Armour"))) == sheet(
        write("b.yaml", CLEAN.replace("Beam Cannon", "Ablative Armor"))
    )


def test_a_file_finds_its_neighbours_but_nothing_outside_its_folder(write):
    write("secret.yaml", "name: Secret\nkind: pilot\n")
    write("pack/crew.yaml", "name: Wren\nkind: pilot\n")
    for reference in ("wren", "crew.yaml"):
        assert sheet(write("pack/a.yaml", CLEAN.replace("Ines", reference))).pilot.name == "Wren"
    for reference in ("../secret.yaml", str(write("other.yaml", ""))):
        assert "outside" in problems(sheet, write("pack/a.yaml", CLEAN.replace("Ines", reference)))[0][1]


def test_a_saved_unit_is_found_by_name_but_does_not_change_a_shipped_scenario(write):
    mine = write("home/units/warden.yaml", "name: Warden\nkind: jern\n")
    assert Library().find("WARDEN", "jern") == mine
    assert scenario(shipped("maps", "scenarios", "crossroads.yaml")).start.units["Warden"].life == 28


def test_a_scenario_numbers_twins_and_may_seat_another_pilot(write):
    write("heron.yaml", CLEAN)
    units = scenario(write("mine.yaml", SCENARIO)).start.units
    assert [units[name].carrier for name in ("Ines", "Teo")] == ["Heron", "Heron 2"]


def test_a_scenarios_problems(write):
    write("heron.yaml", CLEAN.replace("armor: 10", "armor: 6"))
    found = problems(scenario, write("mine.yaml", SCENARIO.replace("north", "nort")))
    assert found == [
        (6, "Heron has Armor 6; matched play (house) allows none below 7"),
        (7, "unknown zone 'nort'; did you mean 'North'?"),
    ]
    crowd = SCENARIO.replace("heron, {unit: Heron, pilot: Teo}", "Warden, " * 40)
    assert "has room for 32 of" in problems(scenario, write("mine.yaml", crowd))[0][1]


def test_a_map_takes_inch_marks_and_names_each_bad_piece(write):
    good = 'name: M\nkind: map\nsize: [36", 24 in]\nterrain:\n  - {kind: Wall, rect: [1, 1, 4", 1]}\n'
    assert load_map(write("m.yaml", good)).terrain[0].outline[2] == (5, 2)
    bad = (
        "  - {kind: wods, circle: [5, 5, 2]}\n"
        "  - {kind: wall, outline: [[0, 0], [4, 4], [4, 0], [0, 4]]}\n"
        "  - {kind: wall, rect: [1, 1, 2]}\n"
        "  - {kind: wall}\n"
        "  - {kind: wall, rect: [90, 1, 2, 2]}\n"
    )
    found = problems(load_map, write("m.yaml", good + bad))
    assert [line for line, _ in found] == [6, 7, 8, 9, 10]
    for (_, cause), words in zip(
        found, ("'woods'?", "crosses itself", "[x, y, width, depth]", "one shape", "off the table"), strict=True
    ):
        assert words in cause


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        ("wall, locked: true", "only a door"),
        ("door, open: true, locked: true", "not both"),
        ("woods, health: 9", "solid"),
    ],
)
def test_a_map_refuses_what_would_be_ignored(write, piece, cause):
    ((line, found),) = problems(
        load_map, write("m.yaml", f"name: M\nkind: map\nterrain:\n  - {{kind: {piece}, rect: [1, 1, 4, 1]}}")
    )
    assert line == 4 and cause in found


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("crossroads", "research-station\nmission: salvage", 3, "needs a Jern-scale map"),
        ("crossroads", "crossroads\nmission: controll", 4, "did you mean 'Control'"),
        ("units: [Reaver]", "force: Raiders, units: [Reaver]", 7, "either 'units' or a 'force'"),
        ("[Reaver]", "[{unit: Reaver, at: [60, 3]}]", 7, "off the table"),
        ("zone:", "team: us, zone:", 5, "nobody to fight"),
    ],
)
def test_a_scenario_whose_parts_do_not_go_together(write, old, new, line, cause):
    write("heron.yaml", CLEAN)
    ((found_line, found),) = problems(scenario, write("mine.yaml", SCENARIO.replace(old, new)))
    assert (found_line, cause in found) == (line, True), found


@pytest.mark.parametrize("bot", BOTS)
def test_a_scenario_may_name_any_bot(write, bot):
    write("heron.yaml", CLEAN)
    assert scenario(write("mine.yaml", SCENARIO.replace("name: Red", f"name: Red, bot: {bot}"))).bots == {"Red": bot}


def test_a_wall_lower_than_its_hill_is_refused(write):
    terrain = "  - {kind: hill, circle: [9, 9, 6], height: 5}\n  - {kind: wall, rect: [8, 8, 3, 1]}\n"
    ((line, cause),) = problems(load_map, write("m.yaml", f"name: M\nkind: map\nterrain:\n{terrain}"))
    assert line == 5 and "buried in a hill" in cause


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('photo: "C:\\Users\\me\\duke.png"', "backslash"),
        ("gear:\n- Beam Sabre\n-Railgun\nrank: 1", "a space after the dash"),
        ("stats:\n  power:14", "a space after the colon in 'power:14'"),
    ],
)
def test_a_common_slip_is_named(write, lines, cause):
    assert cause in problems(sheet, write("a.yaml", f"name: A\nkind: jern\n{lines}\n"))[0][1]


def test_check_takes_a_folder_or_a_wildcard_and_spots_notepads_ending(jern, write):
    folder = write("mine/a.yaml", CLEAN).parent
    write("mine/b.yaml", CLEAN)
    write("mine/c.yaml.txt", CLEAN)
    assert jern("check", folder) == jern("check", folder / "*.yaml") == jern("check", *sorted(folder.glob("?.yaml")))
    assert "take .txt off its name" in jern("check", folder / "c.yaml", code=1)
    assert "once its name ends in .yaml" in jern("check", folder / "c.yaml.txt")
