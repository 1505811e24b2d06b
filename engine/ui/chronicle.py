"""An index of a battle for the log and the timeline, so that neither costs more as the battle grows."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from engine.battle.events import RULING, Event
from engine.battle.fog import as_seen
from engine.battle.history import History
from engine.battle.resolve import Step

Landmark = Literal["round", "turn", "kill", "critical", "ruling", "limbo"]


class Chronicle:
    def __init__(self, history: History, viewer: str | None) -> None:
        self.history, self.viewer = history, viewer
        self.lines: list[tuple[int, Event]] = []
        """Each event that has words, with the number of its step."""
        self.landmarks: dict[Landmark, list[tuple[int, Event]]] = {kind: [] for kind in get_args(Landmark)}
        self.undone: set[int] = set()
        """The numbers of the steps that the referee undid."""
        self._steps: list[Step] = []

    def catch_up(self) -> None:
        steps, known = self.history.steps, self._steps
        if len(known) == len(steps) and (not steps or known[-1] is steps[-1]):
            return
        rewound = False
        while known and (len(known) > len(steps) or known[-1] is not steps[len(known) - 1]):
            rewound |= known.pop().rewinds is not None
        for entries in (self.lines, *self.landmarks.values()):
            del entries[up_to(entries, len(known)) :]
        for step in steps[len(known) :]:
            known.append(step)
            rewound |= step.rewinds is not None
            self._enter(len(known), step)
        if rewound:
            self.undone = {place + 1 for place in self.history.overruled()}

    def _enter(self, number: int, step: Step) -> None:
        before, after = (state.turn for state in self.history.states[number - 1 : number + 1])
        if after.round > before.round:
            self.landmarks["round"].append(
                (number, Event("round", f"{'Scene' if self.history.state.story else 'Round'} {after.round}"))
            )
        for event in (as_seen(each, self.viewer) for each in step.events):
            if event.title:
                self.lines.append((number, event))
            if kind := _landmark(event):
                self.landmarks[kind].append((number, event))

    def shown(self, at: int, to_come: Iterable[Event]) -> int:
        """How many lines there are after that many steps, less those still to be animated."""
        return up_to(self.lines, at) - sum(bool(as_seen(event, self.viewer).title) for event in to_come)


def up_to(entries: Sequence[tuple[int, Event]], number: float) -> int:
    """How many of them are in that step or before it."""
    return bisect_right(entries, number, key=lambda entry: entry[0])


def _landmark(event: Event) -> Landmark | None:
    if event.title and event.units and any(change.status == "out" for change in event.units.values()):
        return "kill"
    if event.kind == "limbo":
        return "limbo"
    if event.rolls and event.rolls[0].critical:
        return "critical"
    return "ruling" if event.kind == RULING else "turn" if event.kind == "activate" else None
