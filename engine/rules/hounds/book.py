"""All that one story is played with. A Persona's own figures are on its card, in the state."""

from collections.abc import Sequence

from engine.battle.commands import Refusal
from engine.battle.state import Side, State, Turn, Unit
from engine.battle.story import LARGEST_CAST, Story
from engine.battle.telling import Card, Prepared, cast_of
from engine.board.table import Table
from engine.board.values import Value, replace
from engine.rules.hounds.numbers import CAMPS
from engine.rules.hounds.persona import Persona
from engine.rules.skirmish.entrant import numbered

REVISION = 1
NO_TABLE = Table("", 1, 1)


class Book(Value, frozen=True):
    deck: tuple[Card, ...]
    prepared: tuple[Prepared, ...] = ()
    packs: tuple[str, ...] = ()


def check_room(state: State) -> None:
    if len(cast_of(state)) >= LARGEST_CAST:
        raise Refusal("too-many", f"A story has room for {LARGEST_CAST} Personas")


def joining(state: State, persona: Persona) -> Unit:
    """Raises Refusal."""
    check_room(state)
    return persona.unit(next(name for name in numbered(persona.name) if name not in state.units))


def opening(title: str, about: str, cast: Sequence[Persona]) -> State:
    """Raises Refusal."""
    if len(cast) < 2:
        raise Refusal("too-few", "A story needs two Personas or more")
    sides = tuple(Side(name, name) for name in CAMPS.values())
    state = State(title, NO_TABLE, sides, {}, Turn("story", sides[0].name), 0, briefing=about, story=Story())
    for persona in cast:
        unit = joining(state, persona)
        state = replace(state, units={**state.units, unit.id: unit})
    return state
