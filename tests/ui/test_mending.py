"""Forces and scenarios whose units or maps have changed or gone, through input events."""

import pytest
import yaml

from engine.files.forces import load_force
from engine.files.library import Library
from engine.files.scenarios import load_lineup
from engine.ui.dialog import Dialog
from tests.making.support import ctrl

ZONES = "zones: [{name: A, rect: [0, 0, 48, 6]}, {name: B, rect: [0, 42, 48, 6]}]"
FILES = {
    "units/heron.yaml": "name: Heron\nkind: jern\npilot: mara",
    "units/mara.yaml": "name: Mara\nkind: pilot",
    "forces/birds.yaml": "name: Cubs\nkind: force\nunits: [Warden, {unit: heron, damage: 3}, Lancer]",
    "maps/field.yaml": f"name: Field\nkind: map\nsize: [48, 48]\n{ZONES}",
    "maps/mine.yaml": "name: Mine\nkind: scenario\nmap: field\n"
    "sides: [{name: Blue, zone: A, force: birds}, {name: Orange, zone: B, units: [Reaver]}]",
}


@pytest.fixture
def own(write, home):
    for name, text in FILES.items():
        write(f"home/{name}", text)
    return home


def delete(path):
    path.rename(f"{path}.deleted")


def units_in(own):
    return yaml.safe_load((own / "forces/birds.yaml").read_text())["units"]


@pytest.mark.parametrize("gone", ["units/heron.yaml", "units/mara.yaml"])
def test_a_unit_that_cannot_fight_keeps_its_place_through_every_change_to_its_force(open_window, own, gone):
    delete(own / gone)
    player, heron = open_window(), {"unit": "heron", "damage": 3}
    player.clicks("Hangar", "force Cubs", "Fight with it")
    assert "has been deleted" in player.app.message
    player.click("Rename")
    player.type("bears\n")
    assert units_in(own) == ["Warden", heron, "Lancer"]
    player.click("remove 0")
    assert units_in(own) == [heron, "Lancer"]
    player.clicks("remove 0", "Undo", "drop 0")
    assert units_in(own) == ["Lancer"]
    player.clicks("Undo", "Undo")
    (own / f"{gone}.deleted").rename(own / gone)
    assert [pair.damage for pair in load_force(own / "forces/birds.yaml", Library()).pairs] == [0, 3, 0]


def test_a_unit_is_mended_from_its_force(open_window, own):
    (own / "units/heron.yaml").write_text("name: Heron\nkind: jern\ngear: [Railgun]")
    player = open_window()
    player.clicks("Hangar", "force Cubs", "mend 0", "remove Railgun", "Save", "Back")
    assert [pair.sheet.name for pair in player.screen.force.pairs] == ["Warden", "Heron", "Lancer"]


def test_a_force_with_a_slip_that_a_save_would_lose_does_not_open(open_window, own):
    (own / "forces/birds.yaml").write_text("name: Cubs\nkind: force\nunits: [{unit: Warden, damage: lots}]")
    player = open_window()
    player.clicks("Hangar", "force Cubs")
    assert "birds.yaml:3: 'damage'" in player.app.message and not player.sees("Rename")


@pytest.mark.parametrize(
    ("gone", "told", "mend"),
    [
        ("forces/birds.yaml", "Cubs has been deleted", ("Blue force", "force Vanguard", "Done")),
        ("units/mara.yaml", "Mara has been deleted", ("Blue force", "drop 0", "Done")),
        ("maps/field.yaml", "Field has been deleted", ("Random map",)),
    ],
)
def test_a_scenario_that_has_lost_something_is_mended_in_set_up(open_window, own, gone, told, mend):
    delete(own / gone)
    player = open_window()
    player.clicks("New battle", "scenario mine", "rounds +", "Start")
    assert player.screen.scenario is None and told in player.screen.broken
    player.clicks(*mend, "Save scenario")
    player.type("\n")
    lineup = load_lineup(own / "maps/mine.yaml", Library())
    assert (lineup.title, lineup.rounds, lineup.seats[1].force.pairs[0].sheet.name) == ("Mine", 7, "Reaver")


def test_a_side_whose_zone_has_gone_waits_for_the_map_to_be_chosen_again(open_window, own):
    (own / "maps/field.yaml").write_text(FILES["maps/field.yaml"].replace("name: B", "name: C"))
    player = open_window()
    player.clicks("New battle", "scenario mine")
    assert "Orange has no zone on Field" in player.screen.problem
    player.screen.use_map(own / "maps/field.yaml")
    assert [side.zone for side in player.screen.scenario.start.sides] == ["A", "C"]


def test_a_fault_that_the_window_cannot_mend_is_not_played_round(open_window, own):
    (own / "maps/mine.yaml").write_text(FILES["maps/mine.yaml"].replace("Orange", "Blue").replace("birds", "none"))
    player = open_window()
    player.clicks("New battle", "scenario mine")
    assert player.screen.lineup is None and "already a side called Blue" in player.screen.problem


def test_a_jags_force_stays_one_when_its_first_unit_has_gone(own):
    (path := own / "forces/birds.yaml").write_text("name: Cubs\nkind: force\nunits: [nobody, Dolores]")
    assert Library().game_of(path) == "jags"


def test_changing_a_unit_offers_the_changes_to_it_that_were_kept_for_later(open_window, own):
    player = open_window()
    player.app.edit(own / "units/heron.yaml")
    player.app.step(0)
    player.clicks("Power +", "Back", "Keep for later")
    player.app.edit(own / "units/heron.yaml")
    player.app.step(0)
    assert isinstance(player.screen, Dialog)
    player.click("Go on with them")
    ctrl(player, "s")
    assert yaml.safe_load((own / "units/heron.yaml").read_text())["stats"] == {"power": 11}
    assert len(player.app.screens) == 2 and not list((own / "unsaved").iterdir())
