"""How strong the tactician is. See docs/bots.md.

python -m tests.bench.bots {strength,missions} [--seed N]
"""

import argparse

from engine.battle.tally import Rate
from engine.files.library import Library
from engine.play.simulate import Bout, cores, fought
from tests.bench.trials import trial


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
    measures = {"strength": strength, "missions": missions}
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seed", type=int, default=500_000)
    options = parser.parse_args()
    measures[options.measure](options.seed)
