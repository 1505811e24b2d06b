"""Random input on every screen.

`python -m tests.ui.monkey [--events N] [--seed N] [--jobs N] [STOP...]` sends N events to each kind of screen,
shared among the stops of the tour that show it.
"""

import argparse
import faulthandler
import math
import multiprocessing
import os
import shutil
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest import mock

import pygame

from engine.files.places import saved
from engine.ui.app import App
from engine.ui.browse_screen import BrowseScreen
from engine.ui.dialog import Dialog
from engine.ui.hangar.filed_force import FiledForce
from engine.ui.workshop import Workshop
from tests.player import Player
from tests.ui.tour import STOPS, furnish, no_lab, visit

KEYS = [
    *[pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_BACKSPACE] * 4,
    *[pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 2,
    *(pygame.K_ESCAPE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_F1, pygame.K_F6, pygame.K_F10, pygame.K_KP_ENTER, pygame.K_LSHIFT, 0),
    *map(ord, "abcdefgijkmoprstvwxyz0123456789+-="),
]
MODS = [0] * 6 + [pygame.KMOD_CTRL] * 2 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL | pygame.KMOD_SHIFT]
TEXTS = [
    "1",
    "6",
    "12",
    "345",
    "-2",
    "0",
    "1e99",
    "nan",
    "9" * 40,
    '12"',
    "é",
    "名前",
    "🙂",
    "\u202e",
    "²",
    "No",
    " ",
    "<b>",
    ": #",
]
SIZES = [(1280, 720), (960, 540), (1400, 1000), (1920, 720), (1281, 721)]
STAY = 4
"""Turns that it may spend on another screen before it is brought back."""
HANG = 60


def burst(player, chance):
    """A few events, which the window takes in one turn. They need not make sense together."""
    gui, luck = player.app.gui, chance.random()
    area = chance.choice([spot.rect for spot in gui.spots if spot.rect and not spot.topic] or [gui.bounds])
    area = next((spot.rect for spot in gui.spots if spot.live and chance.random() < 0.4), area)
    area = gui.bounds.inflate(80, 80) if chance.random() < 0.05 else area
    at = tuple(round(gui.scale * chance.uniform(*ends)) for ends in ((area.left, area.right), (area.top, area.bottom)))
    away = tuple(each + chance.randint(-200, 200) for each in at)
    button = chance.choice((1,) * 10 + (2, 3, 3, 4))
    move, press = (pygame.MOUSEMOTION, {"pos": at}), (pygame.MOUSEBUTTONDOWN, {"pos": at, "button": button})
    release = pygame.MOUSEBUTTONUP, {"pos": at, "button": button}
    key = {"key": chance.choice(KEYS), "mod": chance.choice(MODS)}
    if luck < 0.42:
        return [move, press, release]
    if luck < 0.5:
        return [press, (pygame.MOUSEMOTION, {"pos": away}), release]
    if luck < 0.55:
        return [move, (pygame.MOUSEWHEEL, {"precise_y": chance.uniform(-9, 9)})]
    if luck < 0.82:
        return [(pygame.KEYDOWN, key), (pygame.KEYUP, key)]
    if luck < 0.9:
        return [(pygame.TEXTINPUT, {"text": chance.choice(TEXTS)})]
    if luck < 0.998:
        return [chance.choice((move, press, release, (pygame.WINDOWLEAVE, {}), (pygame.MOUSEMOTION, {"pos": away})))]
    if luck < 0.999:
        return [(pygame.DROPFILE, {"file": str(chance.choice(sorted(saved().rglob("*"))))})]
    player.app.window.size = chance.choice(SIZES)
    return [(pygame.WINDOWSIZECHANGED, {})]


def _go_back(app, stack):
    """To the screen as it was left, if all that was under it still is. A dialog is answered only once."""
    if not (stack and app.running and app.screens[: len(stack) - 1] == stack[:-1]):
        return False
    if stack[-1] not in app.screens:
        if isinstance(stack[-1], Dialog | Workshop | FiledForce) or stack[-1].in_play():
            return False
        app.screens[len(stack) - 1 :] = stack[-1:]
    del app.screens[len(stack) :]
    app.repaint()
    app.look_again()
    return True


def _start_afresh(player, stop):
    """What it has renamed or deleted must not bar the way back."""
    assert saved().is_relative_to(tempfile.gettempdir())
    shutil.rmtree(saved(), ignore_errors=True)
    furnish()
    player.app.inputs.let_go()
    player.app.running = True
    visit(player, stop)


def rampage(player, stop, events, chance, between=lambda: None):
    """Returns how many events each kind of screen took, and the slowest turn's seconds."""
    app, taken, slowest, strayed = player.app, Counter(), 0.0, STAY
    enter, home, own, stack = BrowseScreen.enter, Path.home(), None, []

    def enter_within(screen, folder):
        enter(screen, folder if folder.resolve().is_relative_to(home) else home)

    # Nothing here may leave its scratch folder.
    with (
        mock.patch.object(BrowseScreen, "enter", enter_within),
        no_lab(),
        mock.patch("webbrowser.open"),
        mock.patch("pygame.scrap.get_text", lambda: chance.choice(TEXTS) + "\r\n\t\0"),
    ):
        while own is None or taken[own] < events:
            if strayed >= STAY or not app.running:
                if chance.random() < 0.01 or not _go_back(app, stack):
                    _start_afresh(player, stop)
                    own, stack = type(app.screen).__name__, [*app.screens]
                strayed = 0
            here, sent = type(app.screen).__name__, burst(player, chance)
            taken[here] += len(sent)
            strayed = STAY if chance.random() < 0.001 else strayed + (here != own)
            for kind, fields in sent:
                pygame.event.post(pygame.Event(kind, **fields))
            started = time.perf_counter()
            app.step(chance.choice((0, 0.016, 0.016, 0.3, 1)))
            slowest = max(slowest, time.perf_counter() - started)
            between()
    return taken, slowest


@contextmanager
def _in_scratch():
    with tempfile.TemporaryDirectory() as scratch, no_lab():
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "XDG_CONFIG_HOME"), scratch))
        os.environ.update(JERN_TABLE_HOME=str(Path(scratch, "home")), SDL_VIDEODRIVER="dummy")
        tempfile.tempdir = scratch
        app = App((1280, 720))
        app.title()
        app.warm_up()
        yield Player(app)


def _kinds(stops):
    with _in_scratch() as player:
        return {stop: _start_afresh(player, stop) or type(player.screen).__name__ for stop in stops}


def _alone(stop, events, seed):
    with _in_scratch() as player:
        try:
            return rampage(
                player,
                stop,
                events,
                Random(f"{seed} {stop}"),
                lambda: faulthandler.dump_traceback_later(HANG, exit=True),
            )
        except Exception:
            return traceback.format_exc()
        finally:
            faulthandler.cancel_dump_traceback_later()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stops", nargs="*", metavar="STOP")
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    total, slowest, faults = Counter(), 0.0, 0
    with ProcessPoolExecutor(options.jobs, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        kinds = pool.submit(_kinds, options.stops or list(STOPS)).result()
        shares = {stop: math.ceil(options.events / [*kinds.values()].count(kind)) for stop, kind in kinds.items()}
        runs = {stop: pool.submit(_alone, stop, share, options.seed) for stop, share in shares.items()}
        for stop, run in runs.items():
            if isinstance(result := run.result(), str):
                print(f"{stop}: {result}", flush=True)
                faults += 1
            else:
                print(f"{stop}: {result[0].total():,} events, the slowest turn {result[1]:.2f} s", flush=True)
                total, slowest = total + result[0], max(slowest, result[1])
    print(*(f"{count:>10,} {screen}" for screen, count in total.most_common()), sep="\n")
    print(f"{total.total():,} events, {faults} faults, the slowest turn {slowest:.2f} s")
    return faults


if __name__ == "__main__":
    raise SystemExit(main())
