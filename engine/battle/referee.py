"""The rulings that every game shares, and the asides that may be made even in the middle of a question."""

from engine.battle import rulings
from engine.battle.commands import Command, Refusal
from engine.battle.events import RULING, Event
from engine.battle.ruleset import Rules, Steps
from engine.battle.scene import Scene
from engine.battle.state import LONGEST_NOTE, Marker, State
from engine.battle.wording import one_line
from engine.board.values import replace

MOST_MARKERS = 100

_ABOUT_UNITS = {
    "rule meter": rulings.set_meter,
    "rule condition": rulings.switch_condition,
    "rule modifier": rulings.add_modifier,
    "rule lift": rulings.lift_modifier,
}
REWIND = "rule rewind"
STEP_BACK = Command(REWIND, option="one step")
"""Without that option, it goes back to before the last roll."""
ASIDES = NOTE, ERASE, PEEK, BRANCH = "note", "erase", "rule peek", "branch"


def is_ruling(command: Command) -> bool:
    return command.name.startswith("rule ")


def ruled(rules: Rules, scene: Scene, command: Command) -> Steps:
    """Raises Refusal."""
    state = scene.state
    if state.outcome:
        raise Refusal("over", f"The {state.noun} is over; undo past its last roll to go on with it")
    if command.name in _ABOUT_UNITS:
        scene.emit(_ABOUT_UNITS[command.name](state, command))
    else:
        yield from rules.carry_out(scene, command)
    yield from rules.settle(scene)


def aside(state: State, command: Command) -> Event:
    """It changes nothing that a rule reads, and leaves any question open."""
    markers, words = state.markers, one_line(command.item)
    if state.outcome:
        raise Refusal("over", f"The {state.noun} is over")
    if command.name == NOTE:
        if command.point is None or not 0 < len(words) <= LONGEST_NOTE or len(markers) >= MOST_MARKERS:
            raise Refusal("no-note", f"A table takes {MOST_MARKERS} notes, each of {LONGEST_NOTE} letters at most")
        event = Event(NOTE, f"Note: {words}", markers=(*markers, Marker(command.point, words)))
    elif command.name == ERASE:
        if command.number is None or not 0 <= command.number < len(markers):
            raise Refusal("no-note", "There is no such note")
        event = Event(NOTE, markers=markers[: command.number] + markers[command.number + 1 :])
    elif command.name == PEEK:
        event = Event(RULING, "The referee looks at the hidden units")
    else:
        event = Event(BRANCH, "Played on from here", "the dice to come are new")
    return replace(event, question=state.question)
