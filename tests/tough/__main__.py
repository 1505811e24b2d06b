"""The long runs: `python -m tests.tough [PART...]`. See docs/toughness.md."""

import argparse
import os
import sys

os.environ["SDL_VIDEODRIVER"] = "dummy"

from tests.tough.fuzz import fuzz
from tests.tough.kills import kill
from tests.tough.limits import LIMITS, refusal
from tests.tough.samples import scratch_home

CASES = {"yaml": 20_000, "records": 10_000, "vtt": 10_000, "notation": 100_000, "typed": 100_000}
KILLS = 200
SLOWEST = 1.0


def limits(home):
    for name, limit in LIMITS.items():
        # The best of three, since the rest of the machine can only add to it.
        seconds, fault = min((refusal(limit, home) for _ in range(3)), key=lambda each: (not each[1], each[0]))
        print(f"{name:28}{seconds:5.2f} s  {fault or 'too slow' * (seconds > SLOWEST)}", flush=True)
        yield not fault and seconds <= SLOWEST


def fuzzed(home, reader, seeds):
    told, faults = fuzz(reader, home, seeds)
    print(f"{reader}: {told['loaded']:,} loaded, {told['refused']:,} refused, {len(seeds) - told.total()} faults")
    for trace, found in faults:
        print(f"python -m tests.tough {reader} --seed {found[0]} --cases 1, and {len(found) - 1} more\n{trace}")
    return not faults


def main():
    parts = ["limits", "kills", *CASES]
    parser = argparse.ArgumentParser(prog="python -m tests.tough")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; all if left out")
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    parser.add_argument("--cases", type=int, help="for each reader, or how many kills")
    options, passed = parser.parse_args(), []
    if unknown := {*options.parts} - {*parts}:
        parser.error(f"there is no part called {unknown.pop()}")
    for part in options.parts or parts:
        with scratch_home() as home:
            if part == "limits":
                passed += limits(home)
            elif part == "kills":
                told = kill(home, options.cases or KILLS, options.seed)
                print(f"kills: {told['kills']} in {told['records']} records; all {told['confirmed']:,} changes kept")
            else:
                passed.append(fuzzed(home, part, range(options.seed, options.seed + (options.cases or CASES[part]))))
        sys.stdout.flush()
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
