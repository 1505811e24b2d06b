"""Times every feature, at its usual size and at ten times that. See docs/performance.md.

xvfb-run -s "-screen 0 3840x2160x24" python -m tests.bench [PART…] [--seed N]
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from engine.battle.complaint import Complaint
from tests.bench.parts import PARTS, measure_alone
from tests.bench.tables import summary, table
from tests.bench.timing import Run, Skipped, in_new_process


def measured(part, options, folder):
    result, notes = {}, {}
    for column in part.columns:
        if not options.column or column.name in options.column:
            run, started = Run(folder, options.seed, bool(column.ten_times), cpu=options.cpu), time.monotonic()
            try:
                result[column.name] = in_new_process(measure_alone, part, run, column)
            except Skipped as why:
                notes[f"{part.title} is skipped: {why}.\n"] = None
            print(f"{part.title}, {column.name}: {time.monotonic() - started:.0f} s", file=sys.stderr)
    print(*[table(part.title, result)] * bool(result), *notes, sep="\n", flush=True)
    return result


def main():
    parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all if left out")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--column", action="append", help="only the columns of this name")
    parser.add_argument("--cpu", action="store_true", help="on a busy machine, time frames by the processor's clock")
    options = parser.parse_args()
    for name in {*options.parts} - {*PARTS}:
        parser.error(f"there is no part '{name}'; choose from {', '.join(PARTS)}")
    # Xvfb has no GPU, and SDL's stand-in for one is slower than drawing directly.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    print("Two figures are the median and the 99th percentile. Bold misses its target.\n")
    with tempfile.TemporaryDirectory() as folder:
        try:
            results = {PARTS[name]: measured(PARTS[name], options, Path(folder)) for name in options.parts or PARTS}
        except Complaint as complaint:
            parser.error(str(complaint))
    print(summary(results))


if __name__ == "__main__":
    main()
