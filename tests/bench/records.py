"""Loading and seeking a long record, beside python-chess."""

import gc

import chess
import chess.pgn
import pygame

from engine.battle.record import read_record
from tests.bench.inputs import long_record
from tests.bench.timing import JERN
from tests.bench.window import opened, pause, time_seeks

OURS, THEIRS = "Events loaded", "python-chess's plies loaded"


def chess_games(folder, chance, plies):
    games = []
    while plies > 0:
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 120:
            board.push(chance.choice(list(board.legal_moves)))
        games.append(str(chess.pgn.Game.from_board(board)))
        plies -= board.ply()
    (folder / "games.pgn").write_text("\n\n".join(games))
    return folder / "games.pgn"


def load_games(path):
    """`read_game` plays each move on a board in order to parse the next, so this is one parse and one replay."""
    with path.open() as file:
        return list(iter(lambda: chess.pgn.read_game(file), None))


def note_rate(run, row, load, count):
    gc.collect()
    started = run.now()
    found = load()
    taken = run.now() - started
    run.note(row, count(found) / taken * 1000, "a second", least=True)


def records(run, name):
    events = run.sized(10_000, 60)
    record, games = run.made(long_record, name, events), run.made(chess_games, events)
    with opened(run) as player:
        with run.once("From dropping the file to its first frame"):
            player.send(pygame.DROPFILE, file=str(record))
        player.click("Pause")
        pause(player.app)
        time_seeks(run, player, "A seek", 200)
        player.clicks("Players' window", "Close")
        time_seeks(run, player, "A seek, with the players' window open", 200)
        with run.once("The report, on screen"):
            player.click("Report")
        run.note_peak_memory()
    for _ in run.repeats(3 if run.large else 7):
        note_rate(run, OURS, lambda: read_record(record), lambda found: sum(1 for _ in found.history.events()))
        note_rate(run, THEIRS, lambda: load_games(games), lambda found: sum(game.end().ply() for game in found))
    run.note("Ours over theirs", run.figures[OURS].median / run.figures[THEIRS].median, "×", 2, least=True)
    run.time_process("`report`", *JERN, "report", record, "--out", record.with_suffix(".html"), count=1)
    gif = ("--to", 2 if run.tiny else 200, "--out", record.with_suffix(".gif"))
    run.time_process("`render`, a GIF of 200 commands", *JERN, "render", record, *gif, count=1)
