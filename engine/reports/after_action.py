"""What a battle came to. Whatever the referee undid is left out."""

from collections import Counter, defaultdict
from typing import Any

from engine.battle.events import RULING, Event
from engine.battle.fog import as_seen, view_of
from engine.battle.history import History
from engine.battle.state import State
from engine.battle.tally import harm_done
from engine.battle.wording import listed, plural
from engine.board.geometry import Point
from engine.reports.luck import Luck


class AfterAction:
    def __init__(self, history: History, viewer: str | None) -> None:
        self.state = state = view_of(history.state, viewer)
        self.units = [unit for side in state.sides for unit in state.force(side.name) if not unit.unseen]
        self.life: dict[str, list[tuple[int, float]]] = defaultdict(list)
        """Each unit's, at the moments when it changed. A rider's starts when it gets out."""
        self.rounds: dict[int, int] = {}
        self.dealt: dict[str, Counter[str]] = defaultdict(Counter)
        """To other teams, by weapon."""
        self.taken: Counter[str] = Counter()
        self.trails: dict[str, list[list[Point]]] = defaultdict(list)
        self.rulings = 0
        places = list(history.trail())[::-1]
        self.moments = len(places)
        for unit in history.states[0].units.values():
            self.life[unit.id] += [(0, unit.life)] * (not unit.carrier)
        events: list[Event] = []
        for moment, place in enumerate(places, 1):
            after = history.states[place + 1]
            self.rounds.setdefault(after.turn.round, moment)
            for event in history.steps[place].events:
                events.append(seen := as_seen(event, viewer))
                self._count(moment, seen, after)
        for unit in self.units:
            self.life[unit.id] = self.life[unit.id] or [(0, unit.life)]
        self.luck = {side.name: Luck.of(side.name, events) for side in state.sides}

    def _count(self, moment: int, event: Event, after: State) -> None:
        units = after.units
        self.rulings += event.kind == RULING
        for name in (*event.units, *(unit.id for unit in event.arrivals)):
            life = 0 if units[name].status == "out" else units[name].life
            if self.life[name][-1][1] != life if self.life[name] else not units[name].carrier:
                self.life[name].append((moment, life))
        for name, lost in event.damage.items():
            self.taken[name] += lost
        for actor, weapon, _, lost in harm_done(event, after):
            self.dealt[actor][weapon] += lost
        for motion in event.motions:
            trails, path = self.trails[motion.unit], [at for _, at in motion.track]
            if trails and trails[-1][-1] == path[0]:
                trails[-1] += path[1:]
            else:
                trails.append(path)

    @property
    def life_label(self) -> str:
        return next((unit.profile.gauges[0].label for unit in self.state.units.values()), "Health")

    @property
    def headline(self) -> str:
        state = self.state
        how = state.outcome.reason if state.outcome else "unfinished"
        return listed((state.progress, how, state.score_told(), self.rulings and plural(self.rulings, "ruling")), " · ")

    def data(self) -> dict[str, Any]:
        units = {
            unit.id: {"side": unit.side, "life": unit.life, "dealt": self.dealt[unit.id], "taken": self.taken[unit.id]}
            for unit in self.units
        }
        luck = {
            side: {"tests": len(luck.chances), "passed": luck.passed, "expected": round(luck.expected, 3)}
            for side, luck in self.luck.items()
        }
        return {"winner": self.state.winner, "units": units, "luck": luck, "rulings": self.rulings}
