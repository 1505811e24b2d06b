"""A battle in words."""

from collections.abc import Iterator, Sequence

from engine.battle.events import RULING, Event
from engine.battle.fog import as_seen, onlooker
from engine.battle.history import History
from engine.battle.story import REWORD
from engine.battle.wording import listed
from engine.board.values import replace

_INDENTS = {"round": 0, "victory": 0, "score": 0, "initiative": 0, "scene": 0, "activate": 2}


def log_lines(history: History, packs: Sequence[str] = ()) -> Iterator[str]:
    start = history.states[0]
    forces = {side.name: ", ".join(unit.name for unit in start.force(side.name)) for side in start.sides}
    teams = (" and ".join(f"{side} ({forces[side]})" for side in sides) for sides in start.teams().values())
    yield f"{start.title}: {' against '.join(teams)}"
    if packs:
        yield f"Played with packs: {listed(packs)}"
    if hurt := [unit for unit in start.units.values() if unit.life < unit.full_life]:
        yield f"Damaged already: {listed(f'{unit.name} {unit.life:g} / {unit.full_life:g}' for unit in hurt)}"
    viewer, undone = onlooker(history.state), history.overruled()
    for place, step in enumerate(history.steps):
        for event in (as_seen(each, viewer) for each in step.events):
            if event.kind == REWORD:
                yield _line(replace(event, title="A passage is reworded"), place in undone)
            elif event.title:
                yield _line(event, place in undone)
    if not history.state.outcome:
        yield f"Unfinished: {history.state.progress}"


def _line(event: Event, undone: bool) -> str:
    dice = "".join(f" [{roll.shown}{', real dice' * roll.typed}]" for roll in event.rolls)
    lead = " " * _INDENTS.get(event.kind, 4)
    marks = "(undone) " * undone + "RULING: " * (event.kind == RULING)
    return f"{lead}{marks}{event.title}{dice}{event.detail and ': '}{event.detail}" + "\n" * (event.kind == "score")
