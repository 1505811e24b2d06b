"""Making things: importing a map, the editor and the builder."""

import shutil

import pygame
from PIL import Image

from engine.files.library import Library
from engine.files.maps.drafting import open_map
from engine.files.places import saved, shipped
from engine.files.saving import save_as
from tests.bench.dungeon import export
from tests.bench.inputs import scenario_of
from tests.bench.timing import FIRST_FRAME, JERN
from tests.bench.window import anywhere, opened


def photo(folder, chance, width):
    grain = Image.frombytes("L", (width // 4, width * 3 // 16), chance.randbytes(width**2))
    grain.convert("RGB").resize((width, width * 3 // 4)).save(folder / "photo.jpg")
    return folder / "photo.jpg"


def importing(run, kind):
    path, count = run.made(export, kind, 10 if run.tiny else 50 if run.large else 15), 1 if run.large else 3
    run.note("The file", path.stat().st_size / 2**20, "MB")
    out = path.with_name("map.yaml")
    run.time_process("`import-map`", *JERN, "import-map", path, "--out", out, target=2000, count=count)
    with opened(run) as player:
        for _ in run.repeats(count):
            with run.once("From dropping it to its first frame, saved", 2000):
                player.send(pygame.DROPFILE, file=str(path))
            player.screen.advised()
        run.note_peak_memory()
        if kind == "JPEG":
            picture = run.made(photo, 320 if run.tiny else 4032 if run.large else 1280)
            player.app.title()
            with run.once("Opening a photo of 1.2 or 12 megapixels"):
                player.send(pygame.DROPFILE, file=str(picture))
            player.click("Use the whole picture")
            with run.once("Straightening it"):
                player.click("Make the map")


def draw_walls(run, player):
    def somewhere():
        return anywhere(run.chance, player.screen.plan.table, 5)

    for _ in run.repeats(12):
        player.screen.advised()
        player.click("Select")
        with run.timed("Choosing a thing"):
            player.click(somewhere())
        player.clicks("Wall", somewhere())
        for _ in range(10):
            with run.timed("A frame while drawing", run.frame_target):
                player.point(somewhere())
        player.click(somewhere())
        with run.timed("Adding a wall, with its frame"):
            player.key(pygame.K_RETURN)
        player.screen.advised()
        with run.timed("Undo"):
            player.key(pygame.K_z, pygame.KMOD_CTRL)
        player.screen.advised()
        for _ in range(8):
            with run.timed("A frame while zooming", run.frame_target):
                player.wheel(run.chance.uniform(0.5, 2))
        player.key(pygame.K_f)


def editor(run, name):
    path = saved("maps", "field.yaml")
    if (scenario := scenario_of(run, name)) == name:
        path.parent.mkdir(parents=True)
        path.write_text(shipped("maps", f"{name}.yaml").read_text(encoding="utf-8"), encoding="utf-8")
    else:
        shutil.copytree(scenario.parent, path.parent)
        save_as(path, open_map(path).source.keys)  # as the editor would have left it
    run.time_process("First frame of `edit`", "-c", FIRST_FRAME, "edit", path)
    with opened(run) as player:
        for row in ("Saving", "Saving, with a comment to keep"):
            player.app.edit(path)
            player.app.step(0)
            if row == "Saving":
                draw_walls(run, player)
            player.click("Darkness +")
            with run.once(row):
                player.key(pygame.K_s, pygame.KMOD_CTRL)
            player.app.title()
            path.write_bytes(b"# A comment\n" + path.read_bytes())
        run.note_peak_memory()


def builder(run, game, unit):
    """With copies of a shipped unit as the player's own."""
    saved("units").mkdir(parents=True)
    original = Library().find(unit, game.lower())
    for number in range(run.sized(20)):
        shutil.copy(original, saved("units", f"{unit}-{number}.yaml"))
    run.time_process("First frame of `edit`", "-c", FIRST_FRAME, "edit", original)
    with opened(run) as player:
        with run.once("Opening the Hangar"):
            player.click("Hangar")
        player.app.edit(original)
        player.app.step(0)
        for number in run.repeats(100):
            spots = (spot.name for spot in player.app.gui.spots if spot.rect)
            name = run.chance.choice([name for name in spots if "take " in name or "+" in name])
            with run.timed("Pointing at a purchase, with its odds", run.preview_target):
                player.point(name)
            if number % 5 == 0:
                with run.timed("A change"):
                    player.click(name)
        run.note_peak_memory()
