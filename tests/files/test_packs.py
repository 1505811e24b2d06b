"""A group's own rules."""

from random import Random

import pytest
import yaml

from engine.battle.complaint import Complaint
from engine.board.values import replace
from engine.cli.main import main
from engine.files.forces import Force
from engine.files.jern.rules import rules_in
from engine.files.library import Library
from engine.files.places import shipped
from engine.files.problems import BadFile
from engine.files.scenarios import load_lineup
from engine.play.battle import Battle, first_battle
from engine.rules.jern.build import seat
from engine.rules.skirmish.entrant import Entrant
from tests.docs.manual import PAGES
from tests.play import soak
from tests.support import HIT, Duel, bot_battle, built, jern, scenario
from tests.tough.mangling import places_in

(EXAMPLE,) = PAGES["packs.md"].files().values()


@pytest.fixture
def league(write):
    return write("home/packs/league.yaml", EXAMPLE)


def test_the_documented_pack_changes_numbers_and_keeps_the_rest(league):
    house = rules_in(Library()).numbers.house
    assert (house.recharge, house.attacks.aimed, house.momentum.keeps.water) == (0.75, 3, 0.1)
    assert (house.attacks.from_rear, house.momentum.keeps.ice) == (2, 0.9)


def test_the_documented_pack_replaces_and_adds_gear_and_maneuvers_in_play(league):
    unit = jern("A", "Beam Sabre", "Net Gun", "Shoulder Charge", armor=12, systems=20)
    assert unit.points_spent == 120 + 15 + 20 + 20
    duel = Duel([(unit, (5, 20))], [(jern("B", armor=12), (9, 20))])
    duel.do("aim")
    assert duel.modifiers("Beam Sabre")["Aimed"] == "+3"
    duel.do("attack", HIT, (2, 2, 2, 2), item="Beam Sabre", target="B")
    duel.do("attack", HIT, (1,), item="Net Gun", target="B")
    duel.do("shove", (4, 4, 5), (6,), item="Shoulder Charge", target="B")
    duel.turn_of("B")
    assert (duel["B"].life, duel["B"].at, duel["B"].meters["move"]) == (22 - 5 - 1 - 2, (19, 20), 1)


def test_a_battle_keeps_its_pack_after_the_file_is_gone(league):
    path = bot_battle(1, name="duel").autosave()
    league.unlink()
    battle = Battle.resume(path)
    assert battle.rules.book.house.recharge == 0.75
    assert any("Thursday League" in rule.text for rule in battle.rules.summary())
    battle.play_out()
    assert main(["verify", str(path)]) == 0


def test_the_guided_battle_ignores_packs(league):
    assert first_battle().rules.book.house.recharge == 0.5


def test_a_later_pack_wins_as_people_would_order_them(write):
    for name, aimed in (("a", 1), ("B 2", 2), ("b 10", "−3")):
        write(f"home/packs/{name}.yaml", f"kind: pack\nhouse: {{attacks: {{aimed: {aimed}}}}}")
    assert rules_in(Library()).numbers.house.attacks.aimed == -3


def test_copies_of_the_shipped_files_work_as_packs(write):
    write(
        "home/packs/a.yaml",
        shipped("units", "jern", "rules.yaml").read_text("utf-8").replace("rebound: 0.3", "rebound: 0.6"),
    )
    write("home/packs/b.yaml", shipped("units", "jern", "catalogue.yaml").read_text("utf-8").replace("2d6+2", "9"))
    rules = rules_in(Library())
    assert (rules.numbers.house.momentum.rebound, str(rules.catalogue.find("assault rifle").weapon.damage)) == (
        0.6,
        "0d6+9",
    )


def test_a_dearer_item_refuses_ones_own_unit_but_not_a_shipped_one(write, capsys):
    write(
        "home/packs/dear.yaml", "kind: pack\nitems: [{name: Beam Sabre, for: jern, points: 90, weapon: {damage: 1d6}}]"
    )
    own = write("own.yaml", shipped("units", "jern", "reaver.yaml").read_text("utf-8"))
    assert (main(["check", "duel"]), main(["check", str(own)])) == (0, 1)
    assert "70 over" in capsys.readouterr().err


def test_a_condition_on_its_own_user_lasts_through_the_enemys_turn(write):
    item = "{name: Dig In, for: jern, points: 0, apply: {to: self, condition: {name: Dug, attacked: -4}}}"
    write("home/packs/a.yaml", f"kind: pack\nitems: [{item}]")
    duel = Duel([(jern("A", "Dig In"), (5, 20))], [(jern("B"), (9, 20))])
    duel.do("apply", item="Dig In")
    duel.turn_of("B")
    assert duel.modifiers("Punch", "A")["Target Dug"] == "−4"


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ("weapon: {damage: 2x6}", 6, "write dice like 2d6"),
        ("weapon: {damage: 2d6, range: [20, 10]}", 6, "short range first"),
        ("weapon: {damage: 2d6, draw: 2}", 6, "one level further out"),
        ("pierce: 2\n    text: sharp", 6, "belongs under 'weapon'"),
        ("weapon:", 3, "does nothing"),
        ("weapon: {damage: 2d6}\n    roll: Power", 7, "takes no 'roll'"),
        ("shove: {distance: 5}\n    throw: {distance: 5}", 7, "two items"),
        ("roll: Power +2\n    shove: {distance: 60}", 7, "24 or less"),
        ("roll: Strength +2\n    shove: {distance: 6}", 6, "unknown stat 'strength'"),
        ("roll: Power +2", 6, "nothing to use it for"),
        ("jump: sometimes", 6, "write true"),
        ("guard: {against: [lasers], takes: 0.5}", 6, "unknown kind of hit"),
        ("guard: {against: [melee], takes: 2}", 6, "1 or less"),
        ("apply: {to: enemy, condition: {name: Slow, move: -2}}", 6, "give a 'range'"),
        ("apply: {to: enemy, range: 9, condition: {name: Locked, move: -2}}", 6, "something else on Lock-On"),
        ("apply: {to: self, condition: {name: Leader}}", 6, "something else in the rules"),
        ("drone: {stats: {power: 2}, gear: [Asault Rifle]}", 6, "did you mean 'Assault Rifle'"),
        ("drone: {stats: {power: 2}, gear: [Gun]}", 6, "another drone"),
        ("drone: {stats: {power: 2}}\n    uses: 3", 7, "launched once"),
        ("restore: {range: 3}", 6, "health, pool or both"),
        ("text: x\n  - {name: Dodge, for: jern, points: 0, text: x}", 7, "already something called Dodge"),
        ("text: x\nhouse: {aimed: 3}", 7, "belongs under 'attacks'"),
        ("text: x\nhouse:\n  momentum:\n    speed_per_die: 0", 9, "1 or more"),
        ("text: x\npublished: {points_per_stat_rank: 5}", 7, "published as 10"),
    ],
)
def test_bad_data_is_refused_as_it_loads_with_its_line(write, keys, line, cause):
    path = write(
        "home/packs/bad.yaml", f"kind: pack\nitems:\n  - name: Gun\n    for: jern\n    points: 10\n    {keys}\n"
    )
    with pytest.raises(BadFile) as bad:
        scenario()
    ((found_path, found_line, found),) = bad.value.problems
    assert (found_path, found_line, cause in found) == (path, line, True), found


def test_a_broken_pack_says_why_it_stops_a_sheet_and_does_not_stop_the_check_of_another(jern, write, league, tmp_path):
    broken = write("home/packs/broken.yaml", "kind: pack\nitems: [")
    for unit in ("warden", "dolores", "nefret"):
        said = jern("sheet", unit, "--pdf", tmp_path / "a.pdf", code=1)
        assert said.startswith(f"{broken}:") and "mend it or move it out" in said
    for other in (league, write("new.yaml", EXAMPLE)):
        said = jern("check", other)
        assert said.startswith(f"{other}: ok") and f"but {broken} has a mistake" in said
    bad = write("bad.yaml", "kind: pack\nhouse: {recharge: lots}")
    assert jern("check", bad, code=1) == f"{bad}:2: 'recharge' must be a number, not 'lots'\n"


def leaves(tree):
    named = ((node, key) for node, key in places_in(tree) if key not in ("name", "for", "kind", "points"))
    return ((node, key) for node, key in named if not isinstance(node[key], list | dict))


@pytest.mark.parametrize("seed", range(40))
def test_whatever_odd_pack_loads_plays_to_the_end(write, tmp_path, seed):
    chance = Random(seed)
    shelf = {
        name: yaml.safe_load(shipped("units", "jern", f"{name}.yaml").read_text("utf-8"))
        for name in ("catalogue", "rules")
    }
    pack = {"kind": "pack", "items": chance.sample(shelf["catalogue"]["items"], 10), "house": shelf["rules"]["house"]}
    for item in pack["items"]:
        item.update({"for": "either", "needs": None})
    for node, key in chance.sample(list(leaves(pack)), 25):
        sound, node[key] = (
            node[key],
            chance.choice((0, 0, 1, -1, -20, 0.01, 0.5, 10, 20, 24, 100, "0d6", "50d6", "1d6-9")),
        )
        write("home/packs/odd.yaml", yaml.safe_dump(pack))
        try:
            rules_in(Library())
        except BadFile:
            node[key] = sound
    write("home/packs/odd.yaml", yaml.safe_dump(pack))

    library, gear = Library(), [item["name"] for item in pack["items"]]
    sheet = seat(built("Odd", gear=gear)[0], built("Odder", "pilot", gear=gear)[0], rules_in(library).numbers.published)
    lineup = load_lineup(shipped("maps", "scenarios", "duel.yaml"), Library(use_packs=False))
    lineup = replace(lineup, rounds=3, matched=False)
    for side in (0, 1):
        lineup = lineup.with_seat(side, force=Force((Entrant(sheet), Entrant(sheet.pilot))))
    try:
        staged = lineup.staged(library)
    except Complaint as complaint:
        assert "has room for" in str(complaint)
        return
    battle = Battle.new(staged, seed, {"Blue": "greedy", "Orange": "random"})
    battle.play_out()
    soak.check(battle, tmp_path / "odd.battle")
