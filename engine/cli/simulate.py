"""`simulate`."""

import os
import time
from argparse import Namespace
from collections import Counter

from tqdm import tqdm

from engine.battle.complaint import Complaint
from engine.battle.preview import plural
from engine.bots.roster import BOTS
from engine.cli.output import report
from engine.files.library import Library
from engine.files.scenarios import load_scenario
from engine.play import simulate as lab
from engine.rules.forms import chosen

# Starting a worker takes about as long as this many battles.
BATTLES_PER_JOB = 4


def simulate(options: Namespace) -> None:
    library = Library()
    scenario = load_scenario(library.find(options.scenario, "scenario"), library)
    sides = [side.name for side in scenario.start.sides]
    bots = [chosen("bot", name, BOTS) for name in options.bots.split(",")]
    if len(bots) not in (1, len(sides)):
        raise Complaint(f"--bots takes one bot for all, or one for each side: {', '.join(sides)}")
    bots *= len(sides) // len(bots)

    started, count = time.perf_counter(), options.battles
    jobs = min(count, options.jobs or min(os.cpu_count() or 1, count // BATTLES_PER_JOB))
    battles = lab.simulate(scenario, range(options.seed, options.seed + count), bots, jobs, options.save)
    results = list(tqdm(battles, total=count, unit=" battles", leave=False, disable=None))
    seconds, wins = time.perf_counter() - started, Counter(side for each in results for side in each.winners or [None])

    rounds = sum(result.rounds for result in results) / count
    data = {
        "battles": count,
        "wins": {side: wins[side] for side in sides},
        "draws": wins[None],
        "activations": sum(result.activations for result in results),
        "mean_rounds": rounds,
        "seconds": round(seconds, 3),
    }
    lines = [
        f"{scenario.start.title}: {plural(count, 'battle')} in {seconds:.1f} s, {rounds:.1f} rounds on average",
        *(f"  {side} ({bot}): {wins[side]} ({wins[side] / count:.0%})" for side, bot in zip(sides, bots, strict=True)),
        f"  Draws: {wins[None]}",
        *([f"Saved in {options.save}"] if options.save else []),
    ]
    report(options, data, "\n".join(lines))
