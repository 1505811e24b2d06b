"""How quick and how strong the bots are. See docs/performance.md and docs/bots.md.

python -m tests.bench.bots {wesnoth,thinking,strength,missions} [--seed N]
"""

import argparse
import gc
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from datetime import datetime

from engine.battle.tally import Rate
from engine.files.library import Library
from engine.play.battle import Battle
from engine.play.simulate import Bout, cores, fought, simulate
from tests.bench.timing import print_times, times
from tests.bench.trials import trial
from tests.support import scenario

WESNOTH = (
    "--nogui --nosound --nodelay --multiplayer --controller 1:ai --controller 2:ai --turns 15 --ignore-map-settings "
    "--exit-at-end --log-precise --log-info=ai/testing"
)


def wesnoth_turns():
    """Of one game, in ms. Its log has a line as each side's turn ends."""
    program = shutil.which("wesnoth", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    assert program, "install wesnoth-1.16-core and wesnoth-1.16-data"
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "HOME": home}
        log = subprocess.run([program, *WESNOTH.split()], env=env, capture_output=True, text=True).stderr
    last = None
    for stamp, what in re.findall(r"^(\d+ \S+) info ai/testing: +(Turn|Player) \d+:", log, re.MULTILINE):
        now = datetime.strptime(stamp, "%Y%m%d %H:%M:%S.%f")
        if what == "Player":
            yield (now - last).total_seconds() * 1000
        last = now


def side_rounds(battle):
    """All that a side's commands take in a round, in ms: deciding and resolving, with its initiative and reactions."""
    taken = Counter()
    while not battle.state.outcome:
        turn, started = battle.state.turn, time.perf_counter()
        battle.push_bot()
        taken[turn.side, max(1, turn.round)] += (time.perf_counter() - started) * 1000
    return taken.values()


def beside_wesnoth(seed):
    crossroads, players = scenario(), {"Blue": "greedy", "Orange": "greedy"}
    rules = Battle.new(crossroads, 0, players).rules
    # Its sides are drawn at random, and ten games' median varies by a fifth.
    for game in range(40):
        times["Wesnoth: a side's turn"] += wesnoth_turns()
        for battle in range(10):
            played = Battle.new(crossroads, seed + 10 * game + battle, players, rules)
            times["greedy: a side's round"] += side_rounds(played)
    print_times()
    theirs, ours = times.values()
    for average in (statistics.median, statistics.mean):
        print(
            f"{average.__name__}: {average(ours):.1f} / {average(theirs):.1f} = {average(ours) / average(theirs):.2f}"
        )
    started = time.perf_counter()
    count = sum(1 for _ in simulate(crossroads, range(seed, seed + 800), ("greedy", "greedy"), cores()))
    print(f"{count / (time.perf_counter() - started) * 60:.0f} battles a minute on {cores()} cores")


def thinking(seed):
    """An activation counts from the choice of unit to its last command. A pause is when a window may draw."""
    library = Library()
    cases = {"crossroads": [scenario()] * 3}
    cases |= {f"12 a side, {game}": [trial(game, seed + n, library, 12) for n in range(4)] for game in ("jern", "jags")}
    for name, scenarios in cases.items():
        for number, each in enumerate(scenarios):
            battle, taken = Battle.new(each, seed + number, {}), 0.0
            while not battle.state.outcome:
                before, steps, command = battle.state, battle.ponder("tactician"), None
                while command is None:
                    started = time.perf_counter()
                    try:
                        next(steps)
                    except StopIteration as stop:
                        command = stop.value.command
                    times[f"{name}: between pauses"].append(pause := (time.perf_counter() - started) * 1000)
                    taken += pause
                battle.push(command)
                if before.turn.round == 0 or (before.active and battle.state.turn.unit != before.turn.unit):
                    times[f"{name}: {'an activation' if before.turn.round else 'a deployment'}"].append(taken)
                    taken = 0.0
    print_times()


def missions(seed):
    strength(
        seed, [("jern", None, 80, name) for name in ("breakthrough", "headhunt", "last-stand", "salvage", "uplink")]
    )


def strength(seed, games=(("jern", None, 400, "control"), ("jags", None, 400, "control"), ("jags", 6, 400, "control"))):
    """Each generated battle is fought twice, with the bots changing ends."""
    library = Library()
    for game, size, battles, mission in games:
        bouts = (
            Bout(each, [seed + number], bots, bots.index("tactician"))
            for number in range(battles // 2)
            for each in [trial(game, seed + number, library, size, mission)]
            for bots in (("tactician", "greedy"), ("greedy", "tactician"))
        )
        rate = Rate()
        for seat, result in fought(bouts, cores()):
            rate = rate.plus(result.winners == (("Blue", "Orange")[seat],))
        print(f"{game}, {mission}, {size or '2 to 4'} a side: {rate.wins:g} of {rate.battles}, {rate}", flush=True)


if __name__ == "__main__":
    measures = {"wesnoth": beside_wesnoth, "thinking": thinking, "strength": strength, "missions": missions}
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seed", type=int, default=500_000)
    options = parser.parse_args()
    # As the window and the command line do.
    gc.set_threshold(10_000)
    gc.freeze()
    measures[options.measure](options.seed)
