"""Plays events as animation. Each is applied when its animation ends, so the panels keep step with the table."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from engine.battle.events import Event, Motion, apply
from engine.battle.state import State, Unit
from engine.board.geometry import bearing, between, path_length, sub

BANNER = 1.1


def beats(event: Event) -> list[tuple[str, float]]:
    """The parts of an event's animation, in order, with their seconds."""
    parts = []
    if event.rolls:
        parts.append(("dice", 0.75 if event.rolls[0].score is not None else 0.45))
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
    def __init__(self, state: State, past: Iterable[Event] = ()) -> None:
        self.show(state, past)

    def show(self, state: State, past: Iterable[Event]) -> None:
        """Cuts to a moment, with no animation."""
        self.state = state
        self.log = [event for event in past if event.title]
        self.queue: deque[Event] = deque()
        self.elapsed = 0.0
        self.banner = 0.0
        """Seconds left of the announcement that it is another side's turn."""
        self.last_roll: Event | None = None

    def play(self, events: Iterable[Event]) -> None:
        self.queue.extend(events)
        self.banner = 0
        self.tick(0)

    def tick(self, seconds: float) -> None:
        self.banner = max(0.0, self.banner - seconds)
        self.elapsed += seconds
        while self.queue and self.elapsed >= (whole := sum(span for _, span in beats(self.queue[0]))):
            self.elapsed -= whole
            event, before = self.queue.popleft(), self.state
            self.state = apply(before, event)
            if event.title:
                self.log.append(event)
            if event.rolls:
                self.last_roll = event
            if self.state.turn.side != before.turn.side and not (
                self.state.outcome or event.question or before.question
            ):
                self.banner = BANNER
        if not self.queue:
            self.elapsed, self.last_roll = 0, None

    def skip(self) -> None:
        self.tick(math.inf)

    def beat(self) -> tuple[str, float]:
        """What is being animated, and how far along it is."""
        left = self.elapsed
        for name, span in beats(self.queue[0]) if self.queue else ():
            if left < span:
                return name, left / span
            left -= span
        return "", 0

    def flight_time(self) -> float:
        return self.beat()[1] * (max(motion.track[-1][0] for motion in self.queue[0].motions) + 0.1)

    def units(self) -> list[Unit]:
        units, (beat, _) = dict(self.state.units), self.beat()
        if beat == "motion":
            for motion in self.queue[0].motions:
                units[motion.unit] = _moved(self._turned(units[motion.unit]), motion, self.flight_time())
        elif beat in ("dice", "strike") and (actor := self.queue[0].actor):
            units[actor] = self._turned(units[actor])
        return list(units.values())

    def _turned(self, unit: Unit) -> Unit:
        change = self.queue[0].units.get(unit.id)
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
