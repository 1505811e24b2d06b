"""Collects times, and prints them."""

import time
from collections import defaultdict
from contextlib import contextmanager

FIRST_FRAME = """
import os, sys
from engine.cli.main import main
from engine.ui.app import App
App.run = lambda app: (app.step(0), os._exit(0))
main(sys.argv[1:])
"""
JERN = ("-c", "import sys; from engine.cli.main import main; sys.exit(main())")
times = defaultdict(list)


@contextmanager
def timed(name):
    started = time.perf_counter()
    yield
    times[name].append((time.perf_counter() - started) * 1000)


def print_times():
    print(f"{'ms':<62}{'count':>7}{'median':>8}{'p99':>8}{'worst':>8}")
    for kind in ("frame", "preview"):
        if every := [ms for label in times if label.startswith(kind) for ms in times[label]]:
            times[f"{kind}: all"] = every
    for label, taken in sorted(times.items()):
        taken.sort()
        figures = (taken[len(taken) // 2], taken[int(len(taken) * 0.99)], taken[-1])
        print(f"{label:<62}{len(taken):>7}" + "".join(f"{figure:8.1f}" for figure in figures))
