"""Every figure in docs/balance.md, with the tactician on both sides.

python -m tests.bench.balance [pairs] [extremes] [crossroads] [momentum] [--battles N] [--seed N]
"""

import argparse
from pathlib import Path

from engine.battle.tally import Rate
from engine.cli.main import main
from engine.files.library import Library
from engine.files.scenarios import load_lineup
from engine.play.league import mass_produced
from engine.play.simulate import cores, simulate
from tests.bench.extremes import against_field, candidates, pair, search

CHART = Path(__file__).parents[2] / "docs" / "balance.svg"


def pairs(battles, seed):
    assert not main(["round-robin", "--battles", str(battles), "--seed", str(seed), "--chart", str(CHART)])


def extremes(battles, seed):
    library = Library()
    field = mass_produced(library)
    print(f"{len(candidates(library))} builds")
    for survivors in search(field, library, seed=seed):
        print("", *(f"{sheet.name}: {rate} of {rate.battles}" for sheet, rate in survivors[:10]), sep="\n", flush=True)
    # The best of many was lucky, so its figure comes from new battles alone.
    known = pair(("Shock Absorbers", "Assault Rifle"), ("thrust", "armor"), (), "gunner", library)
    finalists = {sheet.name: sheet for sheet in (*(sheet for sheet, _ in survivors), known)}
    final = against_field(finalists.values(), field, library, battles, seed)
    print("", *(f"{name}: {final.overall[name]} of {final.overall[name].battles}" for name in final.ranked()), sep="\n")


def mirrored_crossroads():
    """Each of its two forces against itself."""
    library = Library()
    lineup = load_lineup(library.find("crossroads", "scenario"), library)
    return [lineup.with_seat(1 - n, force=seat.force).staged(library) for n, seat in enumerate(lineup.seats)]


def crossroads(battles, seed):
    seeds = (range(seed + n, seed + battles, 2) for n in range(2))
    results = [
        result
        for each, own in zip(mirrored_crossroads(), seeds, strict=True)
        for result in simulate(each, own, ("tactician", "tactician"), cores())
    ]
    rounds = [result.rounds for result in results]
    print("The first side wins", Rate(sum(result.winners == ("Blue",) for result in results), battles))
    print("Draws:", Rate(sum(not result.winners for result in results), battles))
    print(f"{sum(rounds) / battles:.1f} rounds; from 4 to 7 in", Rate(sum(4 <= each <= 7 for each in rounds), battles))


def momentum(battles, seed):
    rate = Rate()
    for number, each in enumerate(mirrored_crossroads()):
        for seat, bots in enumerate((("tactician", "earthbound"), ("earthbound", "tactician"))):
            for result in simulate(each, range(seed + 2 * number + seat, seed + battles, 4), bots, cores()):
                rate = rate.plus(result.winners == (each.start.sides[seat].name,))
    print(f"With momentum, a force wins {rate} of {rate.battles}")


if __name__ == "__main__":
    figures = {each.__name__: each for each in (pairs, extremes, crossroads, momentum)}
    parser = argparse.ArgumentParser()
    parser.add_argument("figures", nargs="*", default=list(figures))
    parser.add_argument("--battles", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=900_000)
    options = parser.parse_args()
    for name in options.figures:
        figures[name](options.battles, options.seed)
