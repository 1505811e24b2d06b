"""The state as one command changes it, and the events that did so."""

from collections.abc import Callable, Iterable

from engine.battle.events import Change, Event, apply
from engine.battle.fog import given_away, is_fogged, keeper, revealing
from engine.battle.state import State, Unit
from engine.battle.throws import Roll
from engine.board.values import replace

Spotter = Callable[[State], Iterable[tuple[Unit, str]]]


class Scene:
    def __init__(self, state: State, spotter: Spotter) -> None:
        self.state = state
        self.events: list[Event] = []
        self._spotter = spotter if is_fogged(state) else None

    def emit(self, event: Event) -> None:
        if self._spotter:
            self._emit_in_fog(event, self._spotter)
        else:
            self._record(event)
        for roll in event.rolls:
            self._use_up(roll, event.actor)

    def reveal(self, unit: Unit, why: str) -> None:
        if self.state.units[unit.id].hidden:
            self._record(revealing(self.state, unit, why))

    def _emit_in_fog(self, event: Event, spotter: Spotter) -> None:
        for unit in given_away(self.state, event):
            self.reveal(unit, "it gives itself away" if unit.id == self.state.turn.unit else "it is caught up in this")
        round_before = self.state.turn.round
        self._record(replace(event, secret=keeper(self.state, event)))
        moved = any(change.at or change.carrier == "" for change in event.units.values())
        if moved or event.terrain or event.cleared or event.arrivals or self.state.turn.round != round_before:
            for unit, why in list(spotter(self.state)):
                self.reveal(unit, why)

    def _record(self, event: Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)

    def _use_up(self, roll: Roll, actor: str | None) -> None:
        spent = [each for each in roll.modifiers if each.once]
        for unit in self.state.units.values() if spent else ():
            if unit.side == roll.side and actor in (None, unit.id) and spent[0] in unit.modifiers:
                left = tuple(each for each in unit.modifiers if each not in spent)
                self._record(Event("spent", units={unit.id: Change(modifiers=left)}))
                return
