"""Whether Systems gear is worth its points. See docs/performance.md.

python -m tests.bench.systems [BATTLES]
"""

import sys

from engine.files.forces import Force
from engine.files.library import Library
from engine.files.scenarios import load_lineup
from engine.play.simulate import simulate
from engine.rules.jern.effects import STATS
from engine.rules.skirmish.entrant import Entrant
from tests.support import built

BUILDS = {
    "Lock-On": (13, 14, 11, 13, 15),
    "Jammer": (13, 14, 11, 13, 15),
    "Repair Rig": (13, 13, 11, 13, 15),
    "Gun Drone": (13, 13, 11, 13, 15),
}


def pair(stats, *gear):
    sheet, flaws = built(gear=list(gear), stats=dict(zip(STATS, stats, strict=True)))
    assert sheet.points_spent == 200 and not flaws
    return Entrant(sheet)


def main(battles):
    library = Library(use_packs=False)
    lineup = load_lineup(library.find("crossroads", "scenario"), library)
    gunner, plain = pair((15, 14, 11, 15, 10), "Beam Cannon"), pair((15, 16, 12, 15, 10), "Assault Rifle")
    for item, stats in BUILDS.items():
        wins = 0
        for side in (0, 1):
            forces = lineup.with_seat(side, force=Force((gunner, plain, pair(stats, "Assault Rifle", item))))
            forces = forces.with_seat(1 - side, force=Force((gunner, plain, plain)))
            results = simulate(forces.staged(library), range(side, battles, 2), ("greedy", "greedy"), jobs=2)
            wins += sum(result.winners == (lineup.seats[side].name,) for result in results)
        print(f"{item:<12}{wins / battles:.0%} of {battles}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
