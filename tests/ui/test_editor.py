"""The map editor, through input events."""

from random import Random

import pygame
import pytest
import shapely

from engine.battle import album
from engine.bots import greedy
from engine.files.library import Library
from engine.files.maps.drafting import open_map
from engine.files.maps.editing import Plan
from engine.files.maps.map_file import load_map
from engine.files.scenarios import load_scenario
from engine.ui.editor.editor_screen import EditorScreen
from tests.making.support import QUARTERS, ctrl, drop, encoded, quartered, quarters_of, vtt


@pytest.fixture
def editor(open_window):
    player = open_window()
    player.clicks("Maps", "New map")
    return player


def pull(player, start, end):
    player.pull(start, end)
    player.release()


def terrain(player):
    return player.screen.plan.keys.get("terrain", [])


def warnings(player):
    player.screen.advised()
    return [each.cause for each in player.screen.warnings]


def test_a_pair_and_a_map_are_made_in_the_window_and_fought_on(open_window, jern):
    player = open_window()
    player.clicks("Hangar", "Build")
    player.type("Heron")
    player.clicks(*["Power +", "Armor +", "Handling +"] * 4, "take Beam Cannon", "Paint +", "Pilot Name")
    player.type("Mara\nsabre\n")
    player.clicks(*["Pilot Handling +"] * 5, "Save", "Back", "New force")
    player.type("Herons\n")
    player.clicks("add heron", "add heron", "Done", "Back", "Maps", "New map", "Depth −", "Depth −", "Name")
    player.type("Mill\n")
    player.click("Building")
    pull(player, (10, 10), (16, 15))
    player.clicks("Height +", "Copy opposite", "Woods", (22, 9), (32, 9), (32, 14), (28, 11), (22, 14), (22, 9))
    player.clicks("Wall", (2, 20), (14, 20), (14, 20), "Door", (8, 20), "Objective", (24, 18))
    assert not warnings(player)
    player.clicks(
        "Make a scenario", "Blue force", "force Herons", "Done", "rounds −", "rounds −", "rounds −", "Save scenario"
    )
    player.type("At the mill\n")
    player.click("Start")

    battle, table, heron = player.screen.battle, player.state.table, player.state.units["Heron 2"]
    assert (table.name, table.width, table.depth, len(table.objectives)) == ("Mill", 48, 36, 1)
    kinds = [("building", 7), ("building", 7), ("woods", 6), ("wall", 2), ("wall", 2), ("door", 2)]
    assert [(piece.kind, piece.height) for piece in table.terrain] == kinds
    assert (heron.full_life, heron.profile.figure.paint) == (28, "Crimson")
    assert [name for name, _ in heron.profile.gear] == ["Beam Cannon", "Beam Sabre", "Pilot Mara"]
    player.fight(greedy.decide, Random(1))
    assert battle.state.outcome and any(
        event.kind == "attack" and event.side == "Blue" for event in battle.history.events()
    )
    assert jern("verify", battle.journal.path, "--json")["ok"]
    assert load_scenario(Library().find("At the mill", "scenario"), Library()).start == battle.setup.start


def test_things_are_moved_reshaped_and_taken_away_and_all_of_it_undoes(editor):
    editor.click("Rock")
    editor.click("Box")
    pull(editor, (10, 10), (16, 14))
    editor.click("Select")
    pull(editor, (12, 12), (22, 12))
    pull(editor, (26, 14), (28, 18))
    assert terrain(editor) == [{"kind": "rock", "rect": [20, 10, 8, 8]}]
    pull(editor, (24, 10), (24, 15))
    assert shapely.Polygon(terrain(editor)[0]["outline"]).area == 44
    editor.point((20, 10))
    editor.press(3)
    editor.release(3)
    editor.key(pygame.K_DOWN)
    assert terrain(editor)[0]["outline"] == [[24, 15.5], [28, 10.5], [28, 18.5], [20, 18.5]]
    editor.clicks(
        "Turn left",
        "Kind +",
        "Unbreakable",
        "Delete",
        "Width +",
        "Depth −",
        "Pilot scale",
        "ground sand",
        "Darkness +",
    )
    end, steps = editor.screen.plan.keys, len(editor.screen.work.past) - 1
    assert steps == 15
    editor.clicks(*["Undo"] * steps)
    assert not editor.screen.work.unsaved and not terrain(editor)
    editor.clicks(*["Redo"] * steps)
    assert editor.screen.plan.keys == end


def test_an_outline_that_crosses_itself_is_refused_and_can_be_mended(editor):
    editor.clicks("Water", (10, 10), (20, 10), (10, 20), (20, 20))
    editor.type("\n")
    assert "crosses itself" in editor.app.message and not terrain(editor)
    editor.key(pygame.K_BACKSPACE)
    editor.type("\n")
    assert terrain(editor) == [{"kind": "water", "outline": [[10, 10], [20, 10], [10, 20]]}]


def test_a_wall_across_a_zone_is_warned_of_until_it_has_a_door(editor):
    editor.click("Wall")
    pull(editor, (0, 40), (48, 40))
    assert "South is shut in" in warnings(editor)[0]
    editor.click("Door")
    pull(editor, (20, 40), (22, 40))
    assert warnings(editor)
    ctrl(editor, "z")
    editor.click((20, 40))
    assert not warnings(editor)


def test_a_dropped_photo_is_straightened_traced_and_played_on(open_window, write):
    player, photo = open_window(), quartered((1200, 900))
    drop(player, write("IMG_1.jpg", encoded(photo, "JPEG")))
    player.click("Make the map")
    assert "four corners" in player.app.message
    for x, y in ((1100, 850), (300, 100), (100, 850), (900, 100)):
        player.pixel = tuple(map(round, player.screen.view.to_screen((x, y))))
        player.move_to_pixel(player.pixel)
        player.press()
        player.release()
    player.clicks("Depth −", "Depth −", "Turn it a quarter", "Make the map", "Building")
    pull(player, (10, 20), (15, 25))
    player.click("Play on it")
    assert "no objectives" in player.app.message
    player.click("Start")
    table = player.state.table
    assert (table.width, table.depth, len(table.terrain)) == (36, 48, 1)
    assert quarters_of(album.picture(table.picture)) == (QUARTERS[3], *QUARTERS[:3])


def test_a_dropped_vtt_file_is_a_map_that_jags_characters_fight_on(open_window, write, home):
    player = open_window()
    drop(player, write("The_Crypt.dd2vtt", vtt()))
    assert isinstance(player.screen, EditorScreen) and load_map(home / "maps/the-crypt.yaml").width == 40
    player.click("Resize")
    player.type("60\n")
    assert (player.screen.plan.table.depth, player.screen.plan.table.yards_per_inch) == (46.5, 0.555)
    player.clicks("Play on it", "JAGS", *["rounds −"] * 5, "Start")
    assert player.state.mission == "Last Stand"
    battle = player.screen.battle
    player.fight(greedy.decide, Random(1))
    assert battle.state.outcome and (battle.state.table.name, battle.header.rules) == ("The Crypt", "jags")


def test_a_random_map_is_played_without_a_file_and_saved_with_a_scenario(open_window, home):
    player = open_window()
    player.clicks("New battle", "Random map")
    table = player.screen.lineup.table
    assert player.screen.scenario and not (home / "maps").exists()
    player.clicks("Save scenario", "Save", "Back", "Maps", "Generate")
    player.type("2\n")
    assert player.screen.plan.table == table == load_map(next(home.glob("maps/*.yaml")))


def test_a_scenario_follows_its_zone_when_that_is_renamed(editor, jern):
    editor.clicks("Make a scenario", "Save scenario")
    editor.type("Beachhead\n")
    editor.clicks("Back", (24, 45), "Name")
    editor.type("Beach\n")
    ctrl(editor, "s")
    assert load_scenario(Library().find("Beachhead", "scenario"), Library()).start.sides[0].zone == "Beach"
    editor.click("Delete")
    ctrl(editor, "s")
    assert "Beachhead cannot be played" in editor.app.message


def test_a_map_changed_outside_is_changed_in_set_up(open_window, write):
    zones = "zones: [{name: A, rect: [0, 0, 48, 7]}, {name: B, rect: [0, 41, 48, 7]}]\n"
    player = open_window()
    player.clicks("New battle", "Orange greedy", "Map")
    path = write("home/maps/mine.yaml", f"name: Mine\nkind: map\n{zones}")
    player.app.step(1)
    player.click("pick Mine")
    path.write_text(f"name: Mine\nkind: map\nground: sand\n{zones}")
    player.app.step(1)
    assert (player.screen.lineup.table.setting, player.screen.lineup.seats[1].bot) == ("sand", "greedy")


@pytest.mark.parametrize("seed", range(6))
def test_random_input_breaks_nothing_and_what_is_saved_is_what_is_shown(open_window, write, seed, events=350):
    chance, player = Random(seed), open_window()
    files = [write("a.png", encoded(quartered())), write("b.uvtt", vtt()), write("c.yaml", "name: C\nkind: pilot")]
    keys = [
        pygame.K_RETURN,
        pygame.K_ESCAPE,
        pygame.K_DELETE,
        pygame.K_BACKSPACE,
        pygame.K_LEFT,
        pygame.K_TAB,
        pygame.K_F1,
    ]
    for count in range(events):
        if len(player.app.screens) == 1:
            player.app.title()
            player.app.step(0)
            player.clicks(
                *[("Maps", "New map"), ("Hangar", "Build"), ("Hangar", "JAGS", "Build"), ("Maps", "New map")][seed % 4]
            )
        spots = [spot.name for spot in player.app.gui.spots if spot.rect and spot.name not in ("Start", "Up", "Quit")]
        wide = next((name for name in ("table", "photo") if name in spots), None)
        where = wide if wide and chance.random() < 0.55 else chance.choice(spots)
        shift, roll = (
            (chance.uniform(-300, 300), chance.uniform(-300, 300)) if where == wide else (0, 0),
            chance.random(),
        )
        if roll < 0.62:
            player.click(where, shift)
        elif roll < 0.78:
            player.point(where, shift)
            player.press(button := chance.choice((1, 1, 1, 2, 3)))
            player.point(where, (shift[0] + chance.uniform(-99, 99), shift[1] + chance.uniform(-99, 99)))
            if chance.random() < 0.2:
                ctrl(player, "z")
            player.release(button)
        elif roll < 0.82:
            player.wheel(chance.uniform(-5, 5))
        elif roll < 0.86:
            player.type(chance.choice(("12\n", "0\n", "No", "#: [", "beam\n", "300\n")))
        elif roll < 0.92:
            ctrl(player, chance.choice("zzysd"))
        elif roll < 0.99:
            player.key(chance.choice([key for key in keys if key != pygame.K_RETURN or not player.sees("Start")]))
        else:
            drop(player, chance.choice(files))
        player.app.step(chance.random())
        if player.sees("Menu"):
            player.app.title()
        screen = player.screen
        if count % 10 == 0 and isinstance(screen, EditorScreen):
            screen.advised()
            path = screen.save()
            assert Plan(open_map(path).leaves[0].keys).table == screen.plan.table
            player.app.say("")
            player.app.stale = True
            player.app.step(0)
            shown = pygame.image.tobytes(player.app.window.get_surface(), "RGB")
            player.app.repaint()
            player.app.draw()
            assert pygame.image.tobytes(player.app.window.get_surface(), "RGB") == shown


def test_a_drag_with_an_outline_tool_draws_a_box_and_clicks_still_draw_corners(editor):
    editor.click("Woods")
    camera = editor.screen.view.camera
    pull(editor, (10, 10), (16, 15))
    editor.clicks((22, 9), (32, 9), (32, 14), (22, 9))
    assert terrain(editor)[0]["rect"] == [10, 10, 6, 5] and len(terrain(editor)[1]["outline"]) == 3
    assert editor.screen.view.camera == camera
