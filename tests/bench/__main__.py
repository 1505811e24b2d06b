"""Times the window and the command line. See docs/performance.md.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.bench [--large | --imported] [--scenario NAME] [--seed N]
"""

import argparse
import gc
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

import pygame
import yaml

from engine.board import paths, reach, sight
from engine.board.values import replace
from engine.bots import greedy
from engine.play.battle import Battle
from engine.rules.jags import harm
from engine.ui.app import App
from engine.ui.options import Options
from engine.ui.orders_panel import spot_name
from tests.bench.dungeon import imported_scenario
from tests.bench.timing import FIRST_FRAME, JERN, print_times, timed
from tests.player import Player
from tests.support import scenario

BARE = "import pygame, pygame_gui, pymunk, numpy, shapely, yaml; from pydantic import BaseModel"


def large_scenario(folder, chance, like):
    """Ten times the usual: 60 units and 400 pieces of terrain."""
    cells = chance.sample([(x, y) for x in range(2, 148, 6) for y in range(16, 134, 6)], 400)
    terrain = [
        {"kind": chance.choice(("building", "wall", "woods", "water")), "rect": [x, y, chance.uniform(1, 2.6), 2]}
        for x, y in cells
    ]
    zones = [{"name": "South", "rect": [0, 138, 150, 12]}, {"name": "North", "rect": [0, 0, 150, 12]}]
    objectives = [{"name": str(x), "at": [x, 75]} for x in range(15, 150, 30)]
    units = [unit.name for side in like.sides for unit in like.force(side.name)] * 5
    sides = [
        {"name": name, "zone": zone["name"], "units": units}
        for name, zone in zip(("Blue", "Orange"), zones, strict=True)
    ]
    files = {
        "field": {
            "kind": "map",
            "size": [150, 150],
            "scale": like.table.scale,
            "terrain": terrain,
            "zones": zones,
            "objectives": objectives,
        },
        "large": {"kind": "scenario", "map": "field", "rounds": 7, "sides": sides},
    }
    for name, content in files.items():
        Path(folder, f"{name}.yaml").write_text(yaml.safe_dump({"name": name, **content}))
    return str(Path(folder, "large.yaml"))


def time_previews(battle, chance):
    state = battle.state
    reach.reachable.cache_clear()
    paths.walker.cache_clear()
    with timed("preview: the orders and the reachable area, after a command"):
        options = Options(battle.rules, state)
        if options.default:
            battle.rules.area(state, options.default)
    for order in options.orders:
        for prospect in options.targets(order) if order.aim == "unit" else ():
            sight._past_terrain.cache_clear()
            harm.outlook.cache_clear()
            with timed(f"preview: {order.command.name}"):
                battle.rules.plan(state, prospect.command).preview()
        order = order.at(chance.choice(order.targets)) if order.aim == "unit, then point" and order.targets else order
        for _ in range(4 if order.aim == "point" and not order.refusal else 0):
            pointer = (chance.uniform(0, state.table.width), chance.uniform(0, state.table.depth))
            with timed(f"preview: {order.command.name}"):
                assert options.at(order, pointer).preview


def time_frames(player, chance):
    """Each is a whole turn of the loop: input, any preview, drawing, and the flip."""
    screen, state = player.screen, player.state
    for order in screen.options.orders:
        with timed("frame: pointing"):
            player.point(spot_name(order))
    for unit in state.standing()[:6]:
        with timed("frame: pointing"):
            player.point(unit.at)
    for _ in range(6):
        with timed("frame: pointing"):
            player.point((chance.uniform(0, state.table.width), chance.uniform(0, state.table.depth)))
    if state.active and not state.question and chance.random() < 0.15:
        for key in (pygame.K_v, pygame.K_x):
            with timed("frame: showing sight or threat"):
                player.key(key)
        player.key(pygame.K_v)
        player.key(pygame.K_x)
    if chance.random() < 0.15:
        player.point(state.table.centre)
        for _ in range(10):
            with timed("frame: zooming and panning"):
                player.wheel(chance.uniform(0.3, 1.2))
        for _ in range(10):
            with timed("frame: zooming and panning"):
                player.key(chance.choice((pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)))
        player.key(pygame.K_f)


def time_window(name, seed, every):
    app, chance = App((1920, 1080)), Random(seed)
    battle = Battle.new(replace(scenario(name), bots={}), seed, {})
    record = battle.autosave()
    app.begin(battle)
    player, screen = Player(app), app.screen
    gc.set_threshold(10_000)  # as the jern command does
    app.warm_up()
    while not battle.state.outcome and len(battle.history.steps) < 2000:
        sampled = len(battle.history.steps) % every == 0
        if sampled:
            screen.stage.show(battle.state)
            time_previews(battle, chance)
            app.stale = True
            app.step(0)
            time_frames(player, chance)
        with timed("greedy decides"):
            command = greedy.decide(battle.rules, battle.state, chance)
        with timed("command, resolved and on disk"):
            screen.give(command)
        while sampled and screen.stage.queue:
            with timed("frame: animating"):
                app.step(1 / 60)
        screen.stage.skip()
    player.wait()

    frames, used = app.frames, time.process_time()
    pygame.time.set_timer(pygame.QUIT, 3000, 1)
    app.run()
    print(f"idle for 3 s: {app.frames - frames} frames, {(time.process_time() - used) / 3:.1%} of a core")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    return str(record)


def time_commands(name, record, folder):
    unit, target, weapon = {"jern": ("warden", "reaver", "beam cannon"), "jags": ("dolores", "ripper", "revolver")}[
        scenario(name).rules
    ]
    runs = {
        "bare import": ["-c", BARE + "; import os; os._exit(0)"],
        "first frame: title": ["-c", FIRST_FRAME],
        "first frame: play": ["-c", FIRST_FRAME, "play", name],
        "first frame: replay": ["-c", FIRST_FRAME, "replay", record],
        "sheet": [*JERN, "sheet", unit],
        "odds": [*JERN, "odds", unit, target, "--weapon", weapon, "--range", "12"],
        "check a unit": [*JERN, "check", unit],
        "check the scenario": [*JERN, "check", name],
        "log": [*JERN, "log", record],
        "verify": [*JERN, "verify", record],
        "render": [*JERN, "render", record, "--out", f"{folder}/table.png"],
    }
    taken = defaultdict(list)
    for _ in range(7):
        for label, arguments in runs.items():
            started = time.perf_counter()
            subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
            taken[label].append(time.perf_counter() - started)
    bare = statistics.median(taken["bare import"])
    for label, seconds in taken.items():
        print(f"{label:<24}{statistics.median(seconds) * 1000:6.0f} ms  {statistics.median(seconds) / bare:.2f}x")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true")
    parser.add_argument("--imported", action="store_true")
    parser.add_argument("--scenario", default="crossroads")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--window-only", action="store_true")
    options = parser.parse_args()
    # Xvfb has no GPU, and SDL's stand-in for one is slower than drawing directly.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JERN_TABLE_HOME"] = folder
        name = (
            large_scenario(folder, Random(options.seed), scenario(options.scenario).start)
            if options.large
            else options.scenario
        )
        if options.imported:
            name = imported_scenario(folder, Random(options.seed), scenario(options.scenario).start)
        record = time_window(name, options.seed, 17 if options.large else 1)
        print_times()
        if not options.window_only:
            Battle.new(scenario(name), 1, {}).autosave()  # so that the title has a battle to continue
            time_commands(name, record, folder)


main()
