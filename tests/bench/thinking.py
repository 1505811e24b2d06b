"""How quick the bots are, and `greedy` beside Wesnoth's AI."""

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

from engine.files.library import Library
from engine.play.battle import Battle
from engine.play.simulate import cores
from tests.bench.inputs import loaded, scenario_of
from tests.bench.timing import JERN, Skipped
from tests.bench.trials import trial

WESNOTH = (
    "--nogui --nosound --nodelay --multiplayer --controller 1:ai --controller 2:ai --turns 15 --ignore-map-settings "
    "--exit-at-end --log-precise --log-info=ai/testing"
)


def wesnoth_turns():
    """Of one game, in ms. Its log has a line as each side's turn ends."""
    program = shutil.which("wesnoth", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if not program:
        raise Skipped("it needs Debian's wesnoth-1.16-core and wesnoth-1.16-data")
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


def beside_wesnoth(run):
    crossroads, players = loaded("crossroads"), {"Blue": "greedy", "Orange": "greedy"}
    rules, theirs, ours = Battle.new(crossroads, 0, players).rules, [], []
    gc.freeze()  # as the window does
    for game in run.repeats(12):
        theirs += wesnoth_turns()
        for battle in run.repeats(10):
            ours += side_rounds(Battle.new(crossroads, run.seed + 10 * game + battle, players, rules))
    for row, taken in (("A side's turn in Wesnoth", theirs), ("A side's round by `greedy`", ours)):
        for each in taken:
            run.note(row, each, spread=True)
    for average in (statistics.median, statistics.mean):
        run.note(f"Ours over theirs, by the {average.__name__}", average(ours) / average(theirs), "×", 0.5)


def time_tactician(run, battle, commands):
    """An activation counts from the choice of unit to its last command. A pause is when a window may draw."""
    taken = 0.0
    while not battle.state.outcome and len(battle.history.steps) < commands:
        before, steps, command = battle.state, battle.ponder("tactician"), None
        while command is None:
            with run.timed("The tactician, between pauses"):
                try:
                    next(steps)
                except StopIteration as stop:
                    command = stop.value.command
            taken += run.figures["The tactician, between pauses"].values[-1]
        battle.push(command)
        if before.turn.round == 0 or (before.active and battle.state.turn.unit != before.turn.unit):
            row = "Its activation" if before.turn.round else "Its deployment"
            run.note(row, taken, target=None if run.large else 250, spread=True)
            taken = 0.0


def bots(run, name, a_side=0):
    """`name` is a scenario's; or with `a_side`, that of the game to generate battles for."""
    gc.freeze()  # as the window does
    for seed in (run.seed + number for number in run.repeats(1 if run.large else 2)):
        scenario = trial(name, seed, Library(), a_side) if a_side else loaded(scenario_of(run, name))
        time_tactician(run, Battle.new(scenario, seed, {}), 20 if run.tiny else 250)
    if not a_side:
        battles = 1 if run.tiny else cores() if run.large else 100
        arguments = ("simulate", scenario_of(run, name), "--battles", battles, "--seed", run.seed)
        run.time_process("simulate", *JERN, *arguments, count=1)
        run.note("`simulate`, for each battle", run.figures.pop("simulate").median / battles)
