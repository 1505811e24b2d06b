"""One whole battle and its replay in a real window, with the X server's own pointer. Needs xdotool.

xvfb-run -s "-screen 0 1280x720x24" python tests/by_mouse.py [FOLDER FOR SCREENSHOTS]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pygame
from player import Player

import engine
from engine.battle.record import read_record
from engine.bots import greedy
from engine.files.saves import saved_battles
from engine.play.verify import first_difference
from engine.ui import setup_screen
from engine.ui.app import App
from engine.ui.result_screen import ResultScreen


class Mouse(Player):
    def xdotool(self, awaited, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        deadline = time.monotonic() + 10
        while not pygame.event.peek(awaited):
            assert time.monotonic() < deadline, f"the window never saw {words}"
            time.sleep(0.001)
        self.app.step(0)

    def move_to_pixel(self, pixel):
        if pixel != pygame.mouse.get_pos():
            left, top = self.app.window.position
            self.xdotool(pygame.MOUSEMOTION, "mousemove", left + pixel[0], top + pixel[1])

    def press(self, button=1):
        self.xdotool(pygame.MOUSEBUTTONDOWN, "mousedown", button)

    def release(self, button=1):
        self.xdotool(pygame.MOUSEBUTTONUP, "mouseup", button)


def main(pictures):
    setup_screen.fresh_seed = lambda: 1
    app = App((1280, 720))
    assert pygame.display.get_driver() == "x11"
    app.title()
    mouse = Mouse(app)

    def photograph(name):
        if pictures:
            pygame.image.save(app.window.get_surface(), Path(pictures[0], f"{name}.png"))

    mouse.click("New battle")
    mouse.click("scenario crossroads")
    mouse.click("Start")
    battle = mouse.screen.battle
    mouse.fight(greedy.decide, Random(1), lambda: photograph(f"{len(battle.history.steps):03}"))
    assert isinstance(mouse.screen, ResultScreen)
    photograph("result")

    mouse.click("Watch the replay")
    mouse.wait()
    assert mouse.screen.stage.state == battle.state
    mouse.drag("timeline", (-60, 0))
    assert 0 < mouse.screen.at < len(battle.history.steps)
    photograph("replay")

    (path,) = saved_battles()
    record = read_record(path)
    assert record.history.state == battle.state
    assert first_difference(record) is None
    print(f"{len(battle.history.steps)} commands by mouse, with {Path(engine.__file__).parent}: {battle.state.outcome}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JERN_TABLE_HOME"] = folder
        main(sys.argv[1:])
