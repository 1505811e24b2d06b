"""What many battles add up to: who won, how sure that is, and what each unit and weapon did."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import NormalDist
from typing import NamedTuple

from engine.battle.events import Event
from engine.battle.history import History
from engine.battle.state import State

CONFIDENCE = 0.95
ATTACKS = ("attack", "ram", "shove", "throw")
"""Kinds of event."""


def harm_done(event: Event, after: State) -> Iterator[tuple[str, str, str, int]]:
    """To other teams: who did it, with what, to whom, and how much."""
    units = after.units
    for name, lost in event.damage.items():
        if lost and event.actor and after.team_of(units[event.actor]) != after.team_of(units[name]):
            yield event.actor, event.cause or "Other", name, lost


class Result(NamedTuple):
    winners: tuple[str, ...]
    rounds: int
    counts: Counter[tuple[str, str, str]]
    """By unit, weapon and what is counted. What is no weapon's has none."""

    @classmethod
    def of(cls, history: History) -> "Result":
        counts, last_blow = Counter[tuple[str, str, str]](), dict[str, tuple[str, str]]()
        for step, after in zip(history.steps, history.states[1:], strict=True):
            for event in step.events:
                if event.kind == "activate":
                    counts[event.actor or "", "", "activations"] += 1
                elif event.kind in ATTACKS and event.actor and event.rolls:
                    counts[event.actor, event.rolls[0].label, "attacks"] += 1
                    counts[event.actor, event.rolls[0].label, "hits"] += bool(event.rolls[0].passed)
                for name, lost in event.damage.items():
                    counts[name, "", "taken"] += lost
                for actor, weapon, victim, lost in harm_done(event, after) if event.damage else ():
                    counts[actor, weapon, "damage"] += lost
                    last_blow[victim] = actor, weapon
        state = history.state
        for unit in state.units.values():
            if unit.status == "out":
                counts[unit.id, "", "lost"] += 1
                if unit.id in last_blow:
                    counts[*last_blow[unit.id], "kills"] += 1
        return cls(state.outcome.winners if state.outcome else (), state.turn.round, counts)


class Rate(NamedTuple):
    wins: float = 0
    battles: int = 0

    def plus(self, wins: float) -> "Rate":
        return Rate(self.wins + wins, self.battles + 1)

    @property
    def share(self) -> float:
        return self.wins / self.battles if self.battles else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays within 0 and 1 and is honest about a few battles."""
        count, z = self.battles, NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        middle = self.wins + z * z / 2
        half = z * math.sqrt(count * self.share * (1 - self.share) + z * z / 4)
        return max(0.0, (middle - half) / (count + z * z)), min(1.0, (middle + half) / (count + z * z))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.0%} ({low:.0%} to {high:.0%})" if self.battles else "no battles"


class Tally:
    """Of battles with the same units. It does not grow with their number."""

    def __init__(self) -> None:
        self.battles = self.rounds = 0
        self.wins: Counter[str | None] = Counter()
        """Draws are None's."""
        self.counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))

    def add(self, result: Result) -> None:
        self.battles, self.rounds = self.battles + 1, self.rounds + result.rounds
        self.wins.update(result.winners or [None])
        for (unit, weapon, what), count in result.counts.items():
            self.counts[unit][weapon][what] += count

    def rate(self, side: str | None) -> Rate:
        return Rate(self.wins[side], self.battles)

    def mean(self, count: float) -> float:
        return count / self.battles if self.battles else 0

    def of_unit(self, unit: str) -> Counter[str]:
        return sum(self.counts[unit].values(), Counter())

    def weapons(self, unit: str) -> list[tuple[str, Counter[str]]]:
        """Those that did most come first."""
        return sorted((each for each in self.counts[unit].items() if each[0]), key=lambda each: -each[1]["damage"])

    @property
    def activations(self) -> int:
        return sum(weapons[""]["activations"] for weapons in self.counts.values())


class Standings:
    """Of a round-robin. A draw is half a win."""

    def __init__(self, names: list[str], foes: list[str], maps: list[str]) -> None:
        self.names, self.foes, self.maps = names, foes, maps
        self.battles = self.rounds = self.draws = 0
        self.overall: dict[str, Rate] = defaultdict(Rate)
        self.against: dict[tuple[str, str], Rate] = defaultdict(Rate)
        self.on_map: dict[tuple[str, str], Rate] = defaultdict(Rate)

    def add(self, pair: tuple[str, str], table: str, winner: str | None, rounds: int) -> None:
        self.battles, self.rounds, self.draws = self.battles + 1, self.rounds + rounds, self.draws + (winner is None)
        for name, foe in (pair, pair[::-1]):
            wins = 0.5 if winner is None else float(winner == name)
            self.overall[name] = self.overall[name].plus(wins)
            self.against[name, foe] = self.against[name, foe].plus(wins)
            self.on_map[name, table] = self.on_map[name, table].plus(wins)

    def ranked(self) -> list[str]:
        return sorted(self.names, key=lambda name: -self.overall[name].share)
