"""Times importing a large map, the editor, the builder and the PDF. See docs/performance.md.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.bench.making [--seed N]
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from engine.files.places import saved
from engine.ui.app import App
from tests.bench.dungeon import export
from tests.bench.timing import FIRST_FRAME, JERN, print_times, timed
from tests.making.support import ctrl
from tests.player import Player


def run(label, *arguments):
    for _ in range(3):
        with timed(label):
            subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)


def time_editor(player, chance, name):
    def anywhere():
        table = player.screen.plan.table
        return chance.uniform(5, table.width - 5), chance.uniform(5, table.depth - 5)

    player.screen.advised()
    for _ in range(30):
        player.click("Select")
        with timed(f"{name}: choosing a thing"):
            player.click(anywhere())
        player.click("Wall")
        player.click(anywhere())
        for _ in range(10):
            with timed(f"{name}: a frame while drawing"):
                player.point(anywhere())
        player.click(anywhere())
        with timed(f"{name}: adding a wall, with its frame"):
            player.key(pygame.K_RETURN)
        with timed(f"{name}: its warnings, in the background"):
            player.screen.advised()
        with timed(f"{name}: undo"):
            player.key(pygame.K_z, pygame.KMOD_CTRL)
        player.screen.advised()
        for _ in range(8):
            with timed(f"{name}: a frame while zooming"):
                player.wheel(chance.uniform(0.5, 2))
        player.key(pygame.K_f)
    player.clicks((3, 20), (9, 20), (9, 20))
    with timed(f"{name}: saving"):
        ctrl(player, "s")


def time_builder(player, chance, game):
    player.app.title()
    player.app.step(0)
    with timed("builder: opening the Hangar"):
        player.click("Hangar")
    player.clicks(game, "Change a copy")
    for _ in range(150):
        spots = [spot.name for spot in player.app.gui.spots if spot.rect and ("take " in spot.name or "+" in spot.name)]
        with timed(f"builder, {game}: pointing, with the odds"):
            player.point(name := chance.choice(spots))
        if chance.random() < 0.2:
            with timed(f"builder, {game}: a change"):
                player.click(name)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    chance = Random(parser.parse_args().seed)
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    gc.set_threshold(10_000)  # as the jern command does
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JERN_TABLE_HOME"], out = f"{folder}/home", Path(folder, "dungeon.yaml")
        app = App((1920, 1080))
        app.title()
        player = Player(app)
        app.warm_up()
        for kind in ("WEBP", "JPEG", "PNG"):
            path = export(folder, chance, kind)
            print(f"{kind}: {path.stat().st_size / 2**20:.0f} MB")
            run(f"import-map, {kind}", *JERN, "import-map", path, "--out", out)
            for _ in range(3):
                with timed(f"drop to first frame, {kind}"):
                    player.send(pygame.DROPFILE, file=str(path))
                player.screen.advised()
        run("edit the imported map: first frame", "-c", FIRST_FRAME, "edit", out)
        run("edit a unit: first frame", "-c", FIRST_FRAME, "edit", "warden")
        run("sheet --pdf", *JERN, "sheet", "warden", "--pdf", f"{folder}/a.pdf")
        time_editor(player, chance, "imported")
        out.write_bytes(b"# A comment\n" + out.read_bytes())
        app.edit(out)
        app.step(0)
        player.clicks("Darkness +")
        with timed("imported: saving, with a comment to keep"):
            ctrl(player, "s")
        app.edit(Path("maps/crossroads.yaml"))
        app.step(0)
        time_editor(player, chance, "crossroads")
        Image.effect_noise((1008, 756), 60).convert("RGB").resize((4032, 3024)).save(photo := saved("photo.jpg"))
        app.title()
        with timed("a 12-megapixel photo: opening"):
            player.send(pygame.DROPFILE, file=str(photo))
        player.click("Use the whole picture")
        with timed("a 12-megapixel photo: making the map"):
            player.click("Make the map")
        for game in ("Jern", "JAGS"):
            time_builder(player, chance, game)
        print_times()


if __name__ == "__main__":
    main()
