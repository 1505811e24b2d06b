"""Standing orders, which may be changed at any time but in the middle of a question."""

from collections.abc import Iterable, Iterator

from engine.battle.advice import Habit
from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.preview import Preview
from engine.battle.state import State, Unit
from engine.rules.skirmish.book import Rulebook
from engine.rules.skirmish.intent import Intent
from engine.rules.skirmish.reacting import ASK, HABITS


def habits(book: Rulebook, state: State) -> Iterator[Habit]:
    for unit in state.units.values():
        for name, text in book.reactions(state, unit).items() if _has_habits(unit) else ():
            options = tuple((habit, Command(SetHabit.name, unit.id, name, option=habit)) for habit in HABITS)
            yield Habit(unit.id, name, text, unit.habits.get(name, ASK), options)


def _has_habits(unit: Unit) -> bool:
    return unit.standing or (unit.status == "reserve" and not unit.unseen)


class SetHabit(Intent[Rulebook]):
    name, phase, role = "standing order", None, "choose"

    @classmethod
    def offered(cls, book: Rulebook, state: State) -> Iterable[Command]:
        return []

    def aim(self) -> None:
        options = (command for habit in habits(self.book, self.state) for _, command in habit.options)
        if self.command not in options:
            raise Refusal("no-reaction", f"Choose a unit, one of its reactions, and {', '.join(HABITS)}")
        self.unit = self.state.units[self.command.target or ""]
        self.deed = f"{self.unit.name}'s {self.command.item}: {self.command.option}"

    def preview(self) -> Preview:
        return Preview(self.deed)

    def events(self) -> list[Event]:
        unit = self.unit
        change = Change(habits={**unit.habits, str(self.command.item): str(self.command.option)})
        return [Event("habit", self.deed, "standing order", unit.side, units={unit.id: change})]
