"""Times a story through the window and the command line. See docs/performance.md.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.bench.story [--steps N] [--seed N]
"""

import argparse
import os
import tempfile
from pathlib import Path
from random import Random

import pygame

from engine.battle.commands import Command
from engine.rules.hounds.odds import Roller, one_roll, to_the_end
from engine.ui.app import App
from tests.bench.making import run
from tests.bench.timing import FIRST_FRAME, JERN, print_times, timed
from tests.player import Player
from tests.story.soak import told_at_random
from tests.story.support import taking


def time_odds(chance):
    for _ in range(100):
        pair = tuple(Roller(chance.randint(3, 6), chance.randint(1, 12)) for _ in "ab")
        with timed("odds: one roll, two sides"):
            one_roll.__wrapped__(pair)
        with timed("odds: first to five"):
            to_the_end.__wrapped__(pair, (5, 5), (pair[0].adds, pair[1].adds))
    for _ in range(5):
        with timed("odds: six sides, all level"):
            one_roll.__wrapped__(tuple(Roller(3, chance.randint(4, 12)) for _ in range(6)))


def time_window(player, chance):
    for _ in range(30):
        for letter in "And then it all went wrong":
            with timed("typing a letter"):
                player.type(letter)
        with timed("adding a passage"):
            player.key(pygame.K_RETURN)
        player.screen.give(Command("rule meter", "Nefret", "past", number=6))
        player.screen.give(Command("rule meter", "Paneb", "past", number=6))
        player.click("Contest")
        for name in ("who 0", "pick Nefret", "who 1", "pick Paneb", chance.choice(("special 0 +", "special 1 +"))):
            player.point(name)
            player.press()
            with timed("a click in a contest's form, with its odds"):
                player.release()
        with timed("rolling"):
            player.key(pygame.K_RETURN)
        player.wait()
        for name in player.state.units:
            if player.sees(f"persona {name}"):
                with timed("pointing"):
                    player.point(f"persona {name}")
    player.click("timeline")
    for _ in range(100):
        player.point("timeline", (chance.uniform(-600, 600), 0))
        player.press()
        with timed("a seek in the replay"):
            player.release()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["JERN_TABLE_HOME"] = home
        tale = told_at_random(options.seed, options.steps, path := Path(home, "story.battle"), real_dice=False)
        for name in ("Nefret", "Paneb"):
            if tale.state.units[name].status == "removed":
                tale.push(Command("rule join", name))
        tale.push(taking(None, "past"))
        run("new process: first frame of a new story", "-c", FIRST_FRAME, "play", "the-star-ledger")
        run("new process: first frame, resumed", "-c", FIRST_FRAME, "play", path)
        run("new process: verify", *JERN, "verify", path)
        run("new process: chronicle", *JERN, "chronicle", path, "--out", Path(home, "a.html"))
        run("new process: sheet", *JERN, "sheet", "nefret")
        app = App((1920, 1080))
        app.begin(tale)
        app.warm_up()
        time_window(Player(app), Random(options.seed))
        time_odds(Random(options.seed))
    print_times()


if __name__ == "__main__":
    main()
