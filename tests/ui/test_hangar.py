"""The Hangar and the builder, through input events."""

import pygame
import pytest

from engine.files.forces import load_force
from engine.files.game import load_sheet
from engine.files.library import Library
from engine.files.unsaved import unsaved_work
from engine.ui.hangar.bench_screen import BenchScreen
from tests.making.support import RED, ctrl, drop, encoded, quartered


@pytest.fixture
def builder(open_window):
    player = open_window()
    player.clicks("Hangar", "Build")
    return player


def buy(player, item, whose=""):
    player.click("Search")
    ctrl(player, "a")
    player.type(item.lower())
    player.click(f"{whose} take {item}".strip())


def spent(player):
    return [(bench.spent, bench.budget) for bench in player.screen.benches]


def test_points_derived_stats_and_broken_rules_follow_each_click(builder):
    builder.clicks("Power +", "Power +", "Armor −", "Pilot Thrust +")
    buy(builder, "Railgun")
    jern, pilot = builder.screen.benches
    assert (
        spent(builder) == [(60, 200), (10, 200)]
        and jern.derived.startswith("Health 21")
        and 'Move 5.5"' in pilot.derived
    )
    assert jern.flaws == ["Railgun needs Power 14, and New Jern has 12"]
    builder.clicks("Power +", "Power +")
    assert not builder.screen.flaws


def test_a_rank_a_total_and_the_cap_apply_to_both_halves(builder):
    builder.click("Rank +")
    assert spent(builder) == [(0, 300)] * 2
    builder.clicks("Gallowglass", "Points")
    builder.type("350\n")
    builder.click("Pilot Power")
    builder.type("25\n")
    assert spent(builder) == [(0, 350), (150, 350)] and "the highest is 20" in builder.screen.flaws[0]
    builder.clicks("Super robot", "Save")
    sheet = load_sheet(Library().find("New Jern", "jern"), Library())
    assert (sheet.production, sheet.pilot.production, sheet.pilot.stats["power"]) == ("Gallowglass", "Gallowglass", 25)


@pytest.mark.parametrize("typed", ["0", "1.5", "lots", "nan", "1e9"])
def test_a_stat_that_cannot_be_is_refused_and_can_be_typed_again(builder, typed):
    builder.click("Power")
    builder.type(f"{typed}\n")
    assert builder.app.message and builder.sees("answer")
    builder.click("Cancel")
    assert not builder.screen.work.unsaved


def test_an_item_is_bought_once_for_both(builder):
    buy(builder, "Combat Instinct", "Pilot")
    builder.click("Jern take Combat Instinct")
    assert spent(builder) == [(0, 200), (20, 200)] and "bought it for both" in builder.app.message
    assert builder.screen.benches[0].bought[0][0].detail.startswith("Free")


def test_pointing_at_a_purchase_shows_the_odds_that_the_odds_command_gives_after_it(builder, jern, write):
    buy(builder, "Beam Cannon")
    builder.click("Opponent")
    builder.type("bulwark\n")
    builder.clicks("Range +", "Light cover")
    builder.point("Handling +")
    screen = builder.screen
    for leaves, handling in ((screen.work.leaves, 10), (screen.maybe.leaves, 11)):
        path = write("a.yaml", f"name: A\nkind: jern\nstats: {{handling: {handling}}}\ngear: [Beam Cannon]")
        odds = jern("odds", path, "bulwark", "--weapon", "Beam Cannon", "--range", 14, "--cover", "light", "--json")
        shown = screen.spar.prospects(leaves).attacks["Attacking Bulwark"]["Beam Cannon"]
        assert shown[:2] == (f"{odds['hit']:.0%}", f"{odds['mean_damage']:.1f}") and odds["score"] == handling - 3


def test_a_name_undoes_in_one_step_and_everything_redoes(builder):
    builder.type("Heron")
    builder.clicks("Power +", "Paint +", "Another Pilot", "No Pilot")
    end = builder.screen.work.leaves
    for _ in range(4):
        ctrl(builder, "z")
    assert builder.screen.parts[0].name.text == "New Jern" and not builder.screen.work.unsaved and not unsaved_work()
    builder.clicks(*["Redo"] * 4)
    assert builder.screen.work.leaves == end


def test_a_draft_may_break_rules_and_stays_out_of_battles_until_it_is_finished(builder, jern):
    builder.type("Heron")
    builder.clicks("Rank −", "Rank −", "Power +", "Save", "Back")
    assert builder.screen.roster.listed(builder.screen.chosen).card.rank.startswith("Draft")
    assert "10 over" in jern("check", "heron", code=1)
    builder.click("force Vanguard")
    assert not builder.sees("add heron") and not builder.sees("add new-pilot")
    builder.clicks("Back", "Change it", "Rank +", "Save", "Back", "force Vanguard")
    assert builder.sees("add heron") and builder.sees("add new-pilot") and "ok" in jern("check", "heron")


def test_a_photo_becomes_the_token_on_the_table(builder, write):
    drop(builder, write("model.png", encoded(quartered((800, 600)))))
    builder.clicks("Jern: New Jern", *["Ring −"] * 12)
    builder.click("photo", (-200, -150))
    builder.clicks("Use it", "Save", "Back", "Fight", "Start", (24, 44))
    builder.wait()
    pixel = builder.app.window.get_surface().get_at(tuple(map(int, builder.place_of((24, 44)))))
    assert max(abs(a - b) for a, b in zip(pixel, RED, strict=False)) < 12


def test_a_photo_is_found_by_browsing(builder, write):
    write("holiday/model.JPG", encoded(quartered(), "JPEG"))
    write("holiday/notes.txt", "")
    builder.clicks("Pilot Photo", "Home", "file holiday")
    assert not builder.sees("file notes.txt")
    builder.clicks("file model.JPG", "Use it")
    assert builder.screen.sheet.pilot.photo and not builder.screen.sheet.photo


def test_unsaved_work_is_on_the_next_title_screen_until_it_is_discarded(builder, open_window):
    builder.type("Heron")
    builder.click("Power +")
    again = open_window()
    again.click("Unsaved work")
    assert (again.screen.sheet.name, again.screen.sheet.stats["power"]) == ("Heron", 11)
    again.clicks("Back", "Discard")
    assert again.sees("Hangar") and not again.sees("Unsaved work")


def test_a_force_is_saved_as_it_is_made_and_prints(open_window, home):
    player = open_window()
    player.clicks("Hangar", "New force")
    player.type("Vanguard\n")
    player.clicks("add anvil", "add bulwark", "add anvil", "remove 0", "Undo", "Rename")
    player.type("Mine\n")
    force = load_force(Library().find("Mine", "force"), Library())
    assert [pair.sheet.name for pair in force.pairs] == ["Anvil", "Bulwark", "Anvil"] and len(
        list(home.glob("forces/*"))
    ) == 1
    player.clicks("Print", "Letter", "Open it", "Fight with it")
    assert (home / "sheets/mine-letter.pdf").read_bytes().startswith(b"%PDF") and player.screen.lineup.seats[
        0
    ].force == force


def test_a_force_that_has_lost_a_unit_opens_and_is_mended(builder, jern):
    builder.clicks(
        "Save", "Back", "New force", "OK", "add new-jern", "add anvil", "Done", "Change it", "Rank −", "Rank −"
    )
    builder.clicks("Power +", "Save")
    assert "My force cannot be played" in builder.app.message
    builder.clicks("Back", "force My force")
    assert "10 over" in builder.screen.force.absent[0].cause and len(builder.screen.force.pairs) == 1
    builder.clicks("add bulwark", "drop 0")
    assert "ok" in jern("check", "My force")


def test_the_hangar_acts_on_what_the_search_shows(open_window):
    player = open_window()
    player.click("Hangar")
    player.type("wisp")
    player.click("Change a copy")
    assert player.screen.sheet.name == "Wisp"


def test_files_from_outside_show_without_a_restart(open_window, write):
    player = open_window()
    player.click("Hangar")
    path = write("home/units/heron.yaml", "name: Heron\nkind: jern  # mine\n")
    player.app.step(1)
    player.clicks("unit heron", "Change it")
    path.write_text("name: Heron\nkind: jern  # mine\nstats: {power: 15}\n")
    write("home/packs/ours.yaml", "kind: pack\nitems: [{name: Net Gun, for: jern, points: 5, text: Nets}]")
    player.app.step(1)
    buy(player, "Net Gun")
    ctrl(player, "s")
    assert spent(player) == [(55, 200)] and "# mine" in path.read_text()
    path.write_text("name: [")
    player.app.step(1)
    assert "heron.yaml:" in player.app.message and spent(player) == [(55, 200)]


def test_a_dropped_unit_joins_the_hangar_and_can_be_deleted(open_window, write, home):
    player, path = open_window(), write("gift/heron.yml", "name: Heron\nkind: jern\ngear: [Unheard Of]")
    drop(player, path)
    assert isinstance(player.screen, BenchScreen) and "Unheard Of" in player.screen.flaws[0]
    player.clicks("remove Unheard Of", "Save", "Back", "Hangar", "Delete", "Delete")
    assert "Unheard Of" in path.read_text() and [each.name for each in (home / "units").iterdir()] == [
        "heron.yml.deleted"
    ]
    player.clicks("Back", "Saved battles")
    assert player.screen.in_bin == 0


def test_ctrl_z_brings_back_what_was_deleted_under_its_own_name(open_window, home):
    (home / "units").mkdir(parents=True)
    (path := home / "units" / "heron.yaml").write_text("name: Heron  # mine\nkind: jern")
    (home / "units" / "heron.yaml.deleted").write_text("an older one")
    player = open_window()
    player.clicks("Hangar", "Delete", "Delete")
    assert not path.exists() and "Ctrl+Z" in player.app.message
    ctrl(player, "z")
    assert "# mine" in path.read_text() and player.screen.chosen == path
    assert (home / "units" / "heron.yaml.deleted").read_text() == "an older one"


def test_a_slip_in_the_middle_of_a_name_can_be_mended(builder):
    builder.click("Name")
    builder.type("eron xv")
    builder.key(pygame.K_LEFT)
    builder.key(pygame.K_BACKSPACE)
    builder.type("i")
    builder.click("Name", (-90, 0))
    builder.type("ah")
    builder.key(pygame.K_HOME)
    builder.key(pygame.K_DELETE)
    builder.key(pygame.K_END)
    builder.type("b")
    assert builder.screen.work.leaves[0].keys["name"] == "heron ivb"
    builder.click("Name", (-90, 0))
    builder.click("Name", (-90, 0))
    builder.type("crane")
    assert builder.screen.work.leaves[0].keys["name"] == "crane"


def test_a_unit_changed_during_set_up_is_changed_in_its_force(open_window):
    player = open_window()
    player.clicks("New battle", "Blue force", "Build")
    player.type("Heron")
    player.clicks("Save", "Change it", "Armor +", "Save", "Back", "Done", "Start")
    assert player.state.units["Heron"].full_life == 21


@pytest.mark.parametrize(("kind", "leaves"), [("jern", 2), ("pilot", 1), ("jags", 1), ("map", 1)])
def test_edit_starts_a_new_file_and_opens_it_again(jern, tmp_path, monkeypatch, kind, leaves):
    def save(app):
        app.step(0)
        app.screen.save()
        assert len(app.screen.work.leaves) == leaves
        app.window.destroy()

    monkeypatch.setattr("engine.ui.app.App.run", save)
    path = tmp_path / "mine" / "heron.yaml"
    assert "--new" in jern("edit", path, code=1)
    jern("edit", path, "--new", kind)
    text = path.read_text()
    jern("edit", path)
    assert "ok" in jern("check", path) and text == path.read_text() and "name: Heron" in text
    pygame.event.clear()


def test_what_a_further_attack_saves_is_listed_so_that_the_points_add_up(open_window):
    player = open_window()
    player.clicks("Hangar", "JAGS", "Build")
    for trait in ("Gun", "Gunslinger", "Super Strength"):
        buy(player, trait)
    (bench,) = player.screen.benches
    prices = [int(row[0].detail.split()[0].replace("−", "-")) for row in bench.bought]
    assert min(prices) < 0 and sum(prices) == bench.spent
