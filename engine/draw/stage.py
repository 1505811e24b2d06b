"""Plays events as animation. Each is applied when its animation ends, so the panels keep step with the table."""

import copy
import math
from collections import deque
from collections.abc import Iterable
from itertools import pairwise

from engine.battle.events import Event, Motion, apply
from engine.battle.fog import as_seen, view_of
from engine.battle.state import State, Unit
from engine.board.geometry import bearing, between, path_length, sub
from engine.board.values import replace

BANNER = 1.1
STILLS = {"dice": 0.99, "strike": 0.62, "motion": 1.0, "wreck": 0.45}
"""With reduced motion, the one moment of each beat that is shown."""


def beats(event: Event) -> list[tuple[str, float]]:
    """The parts of an event's animation, in order, with their seconds."""
    parts = []
    if event.rolls:
        parts.append(("dice", 0.75 if event.rolls[0].score is not None and not event.rolls[0].typed else 0.45))
    if event.strike:
        parts.append(("strike", 0.55))
    if event.motions:
        walked = path_length([at for _, at in event.motions[0].track])
        last = max(motion.track[-1][0] for motion in event.motions)
        parts.append(("motion", min(0.15 + walked * 0.06, 1) if event.kind == "walk" else 0.5 * min(last, 5) + 0.2))
    elif event.impacts:
        parts.append(("wreck", 0.7))
    if event.damage or event.calls:
        parts.append(("damage", 0.5))
    return parts or [("pause", 0.15 if event.title else 0)]


class Stage:
    def __init__(self, state: State, viewer: str | None = None) -> None:
        self.viewer = viewer
        """Only what this team may know is shown, or takes any time."""
        self.still = False
        self._views: dict[str | None, State] = {}
        self.show(state)

    @property
    def state(self) -> State:
        if self.viewer not in self._views:
            self._views[self.viewer] = view_of(self._truth, self.viewer)
        return self._views[self.viewer]

    @property
    def event(self) -> Event:
        """The one being animated."""
        return as_seen(self.queue[0], self.viewer)

    @property
    def last_roll(self) -> Event | None:
        return self._rolled if self._rolled and as_seen(self._rolled, self.viewer).rolls else None

    def seen_by(self, viewer: str | None) -> "Stage":
        """This instant, for other eyes."""
        other = copy.copy(self)
        other.viewer = viewer
        return other

    def show(self, state: State) -> None:
        """Cuts to a moment, with no animation."""
        self._truth, self._views = state, {}
        self.queue: deque[Event] = deque()
        self.elapsed = 0.0
        self.banner = 0.0
        """Seconds left of the announcement that it is another side's turn."""
        self._rolled: Event | None = None

    def play(self, events: Iterable[Event]) -> None:
        self.queue.extend(events)
        self.banner = 0
        self.tick(0)

    def tick(self, seconds: float) -> float:
        """Returns the time that was left over."""
        self.banner = max(0.0, self.banner - seconds)
        self.elapsed += seconds
        while self.queue and self.elapsed >= (whole := sum(span for _, span in beats(self.event))):
            self.elapsed -= whole
            event, before = self.queue.popleft(), self._truth
            self._truth, self._views = apply(before, event), {}
            if event.rolls:
                self._rolled = event
            asking = event.question or before.question
            if self._truth.turn.side != before.turn.side and not (self._truth.outcome or asking):
                self.banner = BANNER
        if self.queue:
            return 0
        spare, self.elapsed, self._rolled = self.elapsed, 0, None
        return spare

    def skip(self) -> None:
        self.tick(math.inf)

    def beat(self) -> tuple[str, float]:
        """What is being animated, and how far along it is."""
        left = self.elapsed
        for name, span in beats(self.event) if self.queue else ():
            if left < span:
                return name, STILLS.get(name, 0) if self.still else left / span
            left -= span
        return "", 0

    def flight_time(self) -> float:
        return self.beat()[1] * (max(motion.track[-1][0] for motion in self.event.motions) + 0.1)

    def units(self) -> list[Unit]:
        units, (beat, _) = dict(self.state.units), self.beat()
        if beat == "motion":
            for motion in self.event.motions:
                units[motion.unit] = _moved(self._turned(units[motion.unit]), motion, self.flight_time())
        elif beat in ("dice", "strike") and (actor := self.event.actor):
            units[actor] = self._turned(units[actor])
        return list(units.values())

    def _turned(self, unit: Unit) -> Unit:
        change = self.event.units.get(unit.id)
        return unit if change is None or change.facing is None else replace(unit, facing=change.facing)


def _moved(unit: Unit, motion: Motion, time: float) -> Unit:
    if time < motion.track[0][0]:
        return unit
    for (then, start), (until, end) in pairwise(motion.track):
        if time < until:
            return replace(
                unit,
                at=between(start, end, (time - then) / (until - then)),
                facing=bearing(sub(end, start)) if motion.style == "walk" else unit.facing,
                elevation=unit.elevation + 12 * math.sin(math.pi * min(time, 1)) * (motion.style == "leap"),
                momentum=(0, 0),
            )
    return replace(unit, at=motion.track[-1][1], momentum=(0, 0))
