"""When a hidden unit is found. All of it is a house rule."""

from collections.abc import Iterator

from engine.battle.state import State, Unit
from engine.board.ground import Ground, ground_of
from engine.board.sight import sight
from engine.board.table import Base
from engine.rules.skirmish.book import Rulebook
from engine.rules.skirmish.entries import Entry
from engine.rules.skirmish.scoring import in_zone, on_objective, zones_of

NEAR = 12.0
"""Inches within which cover no longer hides a unit."""

HIDING: Entry = (
    "Hidden units",
    "In a battle with hidden units, a unit is unknown to other teams until an enemy sees it in the open, or sees it at "
    f'all within {NEAR:g}". It also shows when it attacks, is hurt, touches terrain or another unit, stands where it '
    "scores, or is in the way of an order, which is then not spent. It then stays revealed. While hidden, it reacts as "
    "Auto does instead of asking.",
    "Hidden, reveal",
)


def spotted(book: Rulebook, state: State) -> Iterator[tuple[Unit, str]]:
    for unit in state.present() if state.turn.round else ():
        if unit.hidden and (why := _found(book, state, unit)):
            yield unit, why


def _found(book: Rulebook, state: State, unit: Unit) -> str:
    scoring_here = any(on_objective(unit, each) for each in state.table.objectives if not each.terminal)
    if book.mission.scores.advance:
        scoring_here |= any(in_zone(unit, zone) for zone in zones_of(state, state.team_of(unit), own=False))
    if scoring_here and book.scores(unit):
        return "it stands where it scores"
    ground, base = ground_of(state.table), unit.base
    # The finder goes unnamed, since it may be hidden too.
    found = any(_finds(ground, enemy.base, base, enemy.gap_to(unit) <= NEAR) for enemy in state.enemies(unit.side))
    return "it is seen" * found


def _finds(ground: Ground, viewer: Base, target: Base, near: bool) -> bool:
    """Another base is no hiding place."""
    seen = sight(ground, viewer, target)
    return not seen.blocked and (near or not (seen.hidden or seen.screen))
