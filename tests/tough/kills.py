"""Kills a process that is playing, at random moments, and looks in its record for all that it had confirmed.

Each child resumes what the last one left. It prints a digest of the battle once a command, an undo or a redo has
returned, which is when the window would show it.
"""

import hashlib
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from engine.battle.commands import Refusal
from engine.battle.record import HUMAN, Seating, line_of, read_record
from engine.bots import random_bot
from engine.files.places import shipped
from engine.play.driver import resumed
from engine.play.verify import first_difference
from tests.story.soak import any_command
from tests.story.support import starter
from tests.support import bot_battle

GAMES = ("duel", "story", "rooftops", "story")
LONGEST = 400
"""Commands, after which a record is set aside for a new one."""


def digest(history):
    return f"{len(history.steps)}:{hashlib.sha256(b''.join(map(line_of, history.steps[-1:]))).hexdigest()}"


def play(path, seed):
    game, chance = resumed(path), Random(seed)

    def command():
        state = game.state
        game.push(any_command(chance, state) if state.story else random_bot.decide(game.rules, state, chance))

    while not game.state.outcome:
        with suppress(Refusal):
            chance.choices((command, game.undo, game.redo), (10, 1, 1))[0]()
            print(path.stat().st_size, digest(game.history), flush=True)


def kill_once(path, chance):
    """Returns how many changes were confirmed, and whether it was still playing."""
    arguments = [sys.executable, "-m", "tests.tough.kills", path, str(chance.getrandbits(32))]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, cwd=shipped()) as child:
        said = child.stdout.readline()
        time.sleep(chance.uniform(0, 0.05))
        playing = child.poll() is None
        child.kill()
        confirmed = (said + child.stdout.read()).split(b"\n")[:-1]
    assert confirmed and (playing or child.returncode == 0), "the child failed by itself"
    size, last = confirmed[-1].decode().split()
    data = path.read_bytes()
    (then := path.with_name("then.battle")).write_bytes(data[: int(size)])
    assert digest(read_record(then).history) == last, "a confirmed command is lost"
    assert data[int(size) :].count(b"\n") <= 1, "more was written than the one change in flight"
    assert not read_record(path).damaged_at
    return len(confirmed), playing


def kill(folder, count, seed=1):
    chance, told, paths = Random(seed), Counter(), {}
    while told["kills"] < count:
        name = GAMES[told["kills"] % len(GAMES)]
        if name not in paths:
            game = starter(chance.getrandbits(32)) if name == "story" else bot_battle(chance.getrandbits(32), name=name)
            # With people in the seats, an undo is one line.
            game.seat(Seating(dict.fromkeys(game.players, HUMAN)))
            paths[name] = game.autosave(folder / f"{name}-{told['records']}.battle")
            told["records"] += 1
        confirmed, playing = kill_once(paths[name], chance)
        told.update(kills=playing, confirmed=confirmed)
        game = resumed(paths[name])
        assert game.journal.path == paths[name] and not game.notice, "it did not resume in place"
        assert first_difference(game.so_far()) is None
        if game.state.outcome or len(game.history.steps) > LONGEST:
            del paths[name]
    return told


if __name__ == "__main__":
    play(Path(sys.argv[1]), int(sys.argv[2]))
