"""A battle in words, and its tally."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.battle.history import History
from engine.battle.preview import listed


def log_lines(history: History, packs: Sequence[str] = ()) -> Iterator[str]:
    start = history.states[0]
    forces = {side.name: ", ".join(unit.name for unit in start.force(side.name)) for side in start.sides}
    teams = (" and ".join(f"{side} ({forces[side]})" for side in sides) for sides in start.teams().values())
    yield f"{start.title}: {' against '.join(teams)}"
    if packs:
        yield f"Played with packs: {listed(packs)}"
    if hurt := [unit for unit in start.units.values() if unit.life < unit.full_life]:
        yield f"Damaged already: {listed(f'{unit.name} {unit.life:g} / {unit.full_life:g}' for unit in hurt)}"
    for event in history.events():
        if event.title:
            dice = "".join(f" [{' '.join(map(str, roll.faces))}]" for roll in event.rolls)
            lead = {"round": "", "victory": "", "activate": "  ", "score": "", "initiative": ""}.get(event.kind, "    ")
            yield f"{lead}{event.title}{dice}{event.detail and ': '}{event.detail}" + "\n" * (event.kind == "score")
    if not history.state.outcome:
        yield f"Unfinished: {history.state.progress}"


def damage_tally(history: History) -> tuple[Counter[str], Counter[str]]:
    """What each unit dealt to other teams, and what each took."""
    dealt: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for state, step in zip(history.states, history.steps, strict=False):
        for actor, name, lost in ((event.actor, *each) for event in step.events for each in event.damage.items()):
            taken[name] += lost
            if actor and state.team_of(state.units[actor]) != state.team_of(state.units[name]):
                dealt[actor] += lost
    return dealt, taken
