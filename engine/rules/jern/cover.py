"""What sight means under the house rules."""

from functools import lru_cache

from engine.battle.state import State, Unit
from engine.board.ground import ground_of
from engine.board.sight import Sight, sight
from engine.rules.jern.numbers import House
from engine.rules.jern.rounds import name_of

# Each of a unit's weapons asks about the same line.
_sight = lru_cache(maxsize=256)(sight)


def sight_of(state: State, viewer: Unit, target: Unit) -> Sight:
    return _sight(ground_of(state.table), viewer.base, target.base, state.bases())


def cover_of(seen: Sight, house: House) -> tuple[str | None, str]:
    """The grade of cover, and what gives it."""
    if seen.hidden:
        return "heavy" if seen.hidden >= house.attacks.heavy_cover_hides else "light", name_of(seen.behind)
    return ("light", name_of(seen.screen)) if seen.screen else (None, "")
