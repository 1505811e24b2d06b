"""The steps of a battle and the state after each, with undo and redo."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import reduce

from engine.battle.commands import Command, Refusal
from engine.battle.events import REVEAL, RULING, Event, apply
from engine.battle.referee import ASIDES, BRANCH, PEEK, REWIND, STEP_BACK, aside
from engine.battle.resolve import ByHand, Roller, Step, never, resolve
from engine.battle.ruleset import Rules
from engine.battle.state import State
from engine.battle.story import WORDS
from engine.battle.wording import listed, plural
from engine.board.values import replace


class History:
    def __init__(self, start: State) -> None:
        self.steps: list[Step] = []
        self.states = [start]
        """`states[n]` is the state after n steps."""
        self.undone: list[Step] = []
        self.rolled = 0
        """How far into the seed's dice the battle is."""

    @property
    def state(self) -> State:
        return self.states[-1]

    def events(self) -> Iterator[Event]:
        return (event for step in self.steps for event in step.events)

    def until(self, end: int) -> "History":
        """A copy of its first steps."""
        history = History(self.states[0])
        for step in self.steps[:end]:
            history.push(step)
        return history

    def round(self, number: int) -> range:
        """Its steps."""
        places = [place for place, state in enumerate(self.states[:-1]) if state.turn.round == number]
        return range(places[0], places[-1] + 1) if places else range(0)

    def trail(self, end: int | None = None) -> Iterator[int]:
        """Backwards, the steps that led to a state: all but those that the referee undid."""
        place = len(self.steps) if end is None else end
        while place:
            place -= 1
            if (rewinds := self.steps[place].rewinds) is None:
                yield place
            else:
                place = rewinds

    def counting(self, end: int | None = None) -> list[int]:
        """The trail, forwards, with what was told in a story: that outlasts an undo that was not meant for it."""
        places: list[int] = []
        for place, step in enumerate(self.steps[:end]):
            if step.rewinds is None:
                places.append(place)
            else:
                cut, meant = bisect_left(places, step.rewinds), step.rewinds if step.command == STEP_BACK else None
                places[cut:] = [
                    each for each in places[cut:] if self.steps[each].command.name in WORDS and each != meant
                ]
        return places

    def overruled(self) -> set[int]:
        """The steps that the referee undid."""
        return {place for place, step in enumerate(self.steps) if step.rewinds is None} - {*self.counting()}

    def resolve(
        self, rules: Rules, command: Command, roll: Roller, after: int | None = None, by_hand: ByHand = never
    ) -> Step:
        """What a command would do now, or after this many steps. Raises Refusal."""
        end = len(self.steps) if after is None else after
        return replace(self._resolved(rules, command, roll, end, by_hand), after=end)

    def _resolved(self, rules: Rules, command: Command, roll: Roller, end: int, by_hand: ByHand) -> Step:
        state, paused = self.states[end], []
        if command.name == REWIND:
            return self._rewind(command, end)
        if command.name in ASIDES:
            return Step(command, (aside(state, command),))
        for place in self.trail(end) if state.question else ():
            if self.steps[place].command.name not in ASIDES:
                paused.append(self.steps[place])
                if not (state := self.states[place]).question:
                    break
        return resolve(rules, state, command, roll, paused[::-1], by_hand)

    def _rewind(self, command: Command, end: int) -> Step:
        now = self.states[end]
        undone = []
        for place in self.trail(end):
            undone += [self.steps[place]] * (self.steps[place].command.name not in ASIDES)
            if undone and (command == STEP_BACK or _is_final(undone[-1])):
                break
        else:
            raise Refusal(
                "nothing-to-undo", "Nothing to undo" if command == STEP_BACK else "No dice have been rolled yet"
            )
        then = replace(self.states[place], markers=now.markers, criticals=now.criticals)
        first = next((event.title for event in undone[-1].events if event.title and not event.secret), "")
        title = "The last roll is undone" if _is_final(undone[-1]) else "An order is undone"
        detail = listed((first, undone[1:] and f"with {plural(len(undone) - 1, 'order')} after it"), " · ")
        return Step(command, (Event(RULING, title, detail, restores=then),), rewinds=place)

    @property
    def latest(self) -> Step | None:
        """The last step that still counts, asides apart."""
        steps = (self.steps[place] for place in self.trail())
        return next((step for step in steps if step.command.name not in ASIDES), None)

    def push(self, step: Step) -> None:
        self._advance(step)
        self.undone.clear()

    def undo(self) -> None:
        self.check_undo()
        self.undone.append(self.steps.pop())
        self.states.pop()

    def redo(self) -> None:
        self.check_redo()
        self._advance(self.undone.pop())

    def check_undo(self, depth: int = 1) -> None:
        if depth > len(self.steps) or self.steps[-depth].command.name == BRANCH:
            raise Refusal("nothing-to-undo", "Nothing to undo")
        if _is_final(step := self.steps[-depth]) or step.command.name == PEEK:
            why = "Dice have been rolled: undo stops at the last roll" if step.rolls else "Something has been revealed"
            raise Refusal(
                "dice-rolled", f"{why}. The referee ({'Ctrl+G' if self.state.story else 'G'}) can undo past it."
            )

    def check_redo(self) -> None:
        if not self.undone:
            raise Refusal("nothing-to-redo", "Nothing to redo")

    def _advance(self, step: Step) -> None:
        self.states.append(reduce(apply, step.events, self.states[-1]))
        self.steps.append(step)
        self.rolled += dice_used(step)


def dice_used(step: Step) -> int:
    """A branch skips ahead, so that nobody knows its dice from the battle that it left."""
    if step.command.name == BRANCH:
        return step.command.number or 0
    return sum(map(len, step.dice)) if step.dice else 0


def _is_final(step: Step) -> bool:
    """It showed what nobody knew."""
    return step.rolls or any(event.kind == REVEAL for event in step.events)
