"""How a build fares against an opponent, in figures that can be set beside another build's."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.battle.commands import Refusal
from engine.battle.odds import percent
from engine.files.game import game_of
from engine.files.library import Library
from engine.reports.printouts.printout import printouts_of
from engine.reports.sheets import Asked, odds_of, reporter
from engine.rules.skirmish.entrant import Built

Odds = tuple[str, ...]
"""To hit, the mean damage and to put out; or else why there is no attack."""


class Spar(NamedTuple):
    foe: Built
    range: float
    cover: str | None = None


class Prospects(NamedTuple):
    figures: dict[str, str]
    attacks: dict[str, dict[str, Odds]]
    """By heading, then by weapon."""


def prospects_of(sheet: Built, spar: Spar, library: Library) -> Prospects:
    """Exact odds between fresh units, before any reaction. A weapon that does not shoot is used at arm's length."""
    game, figures = game_of(sheet), dict[str, str]()
    rider, foe = game.rider(sheet), spar.foe
    for whose, each in zip(("", "Pilot's ")[: 1 + bool(rider)], printouts_of(sheet, library), strict=False):
        rolls = ((f"{name} roll", chance) for name, score, chance, *_ in each.rolls.rows if isinstance(score, int))
        figures |= {whose + label: str(value) for label, value in (*each.stats, *each.derived, *rolls)}
    for whose, half in (("", sheet), ("Pilot's ", rider)):
        if half:
            figures = {f"{whose}points".capitalize(): f"{half.points_spent} of {half.budget}"} | figures
    duels = {f"Attacking {foe.name}": (sheet, foe), f"Under attack by {foe.name}": (foe, sheet)}
    if rider:
        other = game.rider(foe) or foe
        duels |= {
            f"Pilot on foot, attacking {other.name}": (rider, other),
            f"Pilot under attack by {other.name}": (other, rider),
        }
    return Prospects(figures, {heading: dict(_attacks(*duel, spar, library)) for heading, duel in duels.items()})


def _attacks(attacker: Built, target: Built, spar: Spar, library: Library) -> Iterator[tuple[str, Odds]]:
    for name, shoots in reporter(attacker).weapons_of(attacker, library).items():
        asked = Asked(name, spar.range, cover=spar.cover) if shoots else Asked(name, 0)
        try:
            odds = odds_of(attacker, target, asked, library).data
        except Refusal as refusal:
            yield name, ("Too little Power" if refusal.name == "no-power" else "Out of range",)
        else:
            yield name, (percent(odds["hit"]), f"{odds['mean_damage']:.1f}", percent(odds["destroy"]))
