"""Times loading and seeking a long record, beside python-chess. See docs/performance.md.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.bench.records [--events N] [--seed N]
"""

import argparse
import gc
import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import chess
import chess.pgn
import pygame

from engine.battle.commands import Command
from engine.battle.record import read_record
from engine.board.values import replace
from engine.bots import greedy
from engine.cli.main import main as jern
from engine.play.battle import Battle
from engine.ui.app import App
from tests.player import Player
from tests.table.support import started

RUNS = 9


def long_battle(name, events, seed):
    """Played by `greedy` with the usual rules. The referee heals whoever is hurt, so that it goes on."""
    battle, chance, count = started(name, seed), Random(seed), 0
    battle = Battle(battle.header, replace(battle.setup, start=replace(battle.state, last_round=10**6)))
    while count < events:
        before = len(battle.history.steps)
        battle.push(greedy.decide(battle.rules, battle.state, chance))
        state = battle.state
        if state.outcome:
            battle.push(Command("rule rewind"))
        for unit in state.standing() if state.active and not state.question else ():
            if unit.life_share < 0.7:
                battle.push(Command("rule meter", unit.id, unit.profile.gauges[0].meter, number=int(unit.full_life)))
        count += sum(len(step.events) for step in battle.history.steps[before:])
    return battle


def chess_games(plies, seed):
    chance, games = Random(seed), []
    while plies > 0:
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 120:
            board.push(chance.choice(list(board.legal_moves)))
        games.append(str(chess.pgn.Game.from_board(board)))
        plies -= board.ply()
    return "\n\n".join(games)


def load_games(path):
    """`read_game` plays each move on a board in order to parse the next, so this is one parse and one replay."""
    with path.open() as file:
        return list(iter(lambda: chess.pgn.read_game(file), None))


def seconds(action, *arguments):
    gc.collect()
    start = time.perf_counter()
    result = action(*arguments)
    return time.perf_counter() - start, result


def compare_loading(record, games):
    ours, theirs = [], []
    for _ in range(RUNS):
        taken, loaded = seconds(read_record, record)
        ours.append(sum(1 for _ in loaded.history.events()) / taken)
        del loaded
        taken, loaded = seconds(load_games, games)
        theirs.append(sum(game.end().ply() for game in loaded) / taken)
        del loaded
    ours, theirs = statistics.median(ours), statistics.median(theirs)
    print(f"load: {ours:,.0f} events a second; python-chess {theirs:,.0f} plies a second; {ours / theirs:.2f}x")


def told(name, taken):
    taken = sorted(1000 * each for each in taken)
    print(
        f"{name}: median {taken[len(taken) // 2]:.1f} ms, p99 {taken[int(len(taken) * 0.99)]:.1f}, "
        f"worst {taken[-1]:.1f}"
    )


def time_window(record, chance):
    app = App((1920, 1080))
    app.title()
    player = Player(app)
    app.warm_up()
    print(f"drop to first frame: {1000 * seconds(lambda: player.send(pygame.DROPFILE, file=str(record)))[0]:.0f} ms")
    player.click("Pause")
    player.wait()
    width = next(spot.rect.w for spot in app.gui.spots if spot.name == "timeline")
    for name in ("seek, with its frame", "the same with the players' window open"):
        taken = []
        for _ in range(500):
            player.point("timeline", (chance.uniform(-0.49, 0.49) * width, 0))
            player.press()
            start = time.perf_counter()
            player.release()
            taken.append(time.perf_counter() - start)
        told(name, taken)
        player.clicks("Players' window", "Close")
    print(f"report screen: {1000 * seconds(player.click, 'Report')[0]:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--scenario", default="crossroads")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    gc.set_threshold(10_000)  # as the jern command does
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JERN_TABLE_HOME"] = folder
        record = long_battle(options.scenario, options.events, options.seed).autosave()
        games = Path(folder, "games.pgn")
        games.write_text(chess_games(options.events, options.seed))
        history = read_record(record).history
        print(
            f"{sum(1 for _ in history.events()):,} events, {len(history.steps):,} commands, "
            f"{record.stat().st_size / 2**20:.1f} MB"
        )
        del history
        compare_loading(record, games)
        time_window(record, Random(options.seed))
        for arguments in (
            ("report", "--out", f"{folder}/a.html"),
            ("render", "--to", "200", "--out", f"{folder}/a.gif"),
        ):
            print(f"{arguments[0]}: {seconds(jern, [arguments[0], str(record), *arguments[1:]])[0]:.2f} s")
        print(f"the GIF of 200 commands: {Path(folder, 'a.gif').stat().st_size / 2**20:.1f} MB")


if __name__ == "__main__":
    main()
