"""The one driver of a battle or a story: its commands, its dice and its file."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, Generic, Self, TypeVar, cast

from engine.battle import album
from engine.battle.commands import Command
from engine.battle.history import History
from engine.battle.journal import Journal
from engine.battle.record import (
    FORMAT,
    VERSION,
    Header,
    Record,
    RecordError,
    Seating,
    Setup,
    Unsaved,
    line_of,
    picture_lines,
    read_record,
)
from engine.battle.referee import ASIDES, BRANCH, is_ruling
from engine.battle.resolve import Step
from engine.battle.ruleset import Rules, Ruleset
from engine.battle.state import State
from engine.battle.throws import DiceRequest, Faces, seeded_faces
from engine.files.places import saved
from engine.files.saves import SUFFIX, new_record_path, remember
from engine.files.shelf import given_name, safe_name
from engine.rules.registry import open_rules, revision_of

R = TypeVar("R", bound=Rules)


def fresh_seed() -> int:
    return Random().getrandbits(48)


def header_for(rules: str) -> Header:
    return Header(FORMAT, VERSION, rules, revision_of(rules) or 0)


class SeededDice:
    def __init__(self, seed: int, rolled: int) -> None:
        self.seed, self.rolled = seed, rolled

    def __call__(self, request: DiceRequest) -> Faces:
        faces = seeded_faces(self.seed, self.rolled, request)
        self.rolled += len(faces)
        return faces


class Driver(Generic[R]):
    def __init__(
        self,
        header: Header,
        setup: Setup,
        history: History | None = None,
        seating: Seating | None = None,
        rules: R | None = None,
    ) -> None:
        self.header, self.setup = header, setup
        self.history = history or History(setup.start)
        self.rules: R = rules or open_rules(header.rules, setup, self.history)
        self.seating = seating or Seating(setup.players)
        self.journal: Journal | None = None
        self.name = ""
        """For its file, if not the date."""
        self.notice = ""
        """Something that the players should know about how it opened."""

    @classmethod
    def resume(cls, path: Path, record: Record | None = None) -> Self:
        """`record` is that file, if it has been read already."""
        record = record or read_record(path)
        battle = cls._of(record, record.history)
        with suppress(Unsaved):
            battle.journal = Journal.resume(path, record.sound)
            remember(battle.journal.path)
        if not battle.journal or battle.journal.path != path:
            battle.notice = f"{record.notice} It goes on in a copy, and the original is left as it is.".lstrip()
        return battle

    @classmethod
    def branch(cls, record: Record, at: int, seating: Seating) -> Self:
        """A new battle from a moment of another, which is left as it is. It is not yet saved."""
        battle = cls._of(record, record.history.until(at))
        number, story = battle.state.turn.round, battle.state.story
        moment = battle.state.progress.lower() if story else f"round {number}" if number else "deployment"
        parent = (record.path and given_name(record.path)) or battle.state.title
        battle.name = f"{parent[:40]}, from {moment}"
        battle.seat(seating)
        battle.push(Command(BRANCH, number=fresh_seed()))
        return battle

    @classmethod
    def _of(cls, record: Record, history: History) -> Self:
        if record.header.revision != revision_of(record.header.rules):
            raise RecordError(
                f"{record.path}:1: played under other rules than this Jern Table's; it can still be replayed"
            )
        try:
            battle = cls(record.header, record.setup, history, record.seating)
        except RecordError as error:
            raise RecordError(f"{record.path}:2: {error}") from error
        if battle._is_stuck():
            line = [2, *record.lines][: len(history.steps) + 1][-1]
            raise RecordError(f"{record.path}:{line}: the record is damaged, and leaves nobody an order to give")
        return battle

    def _is_stuck(self) -> bool:
        """Play never comes to this, but a record that was changed by hand can."""
        state = self.state
        if state.story or state.outcome or state.question:
            return False
        if state.active and state.active.side != state.turn.side:
            return True
        return all(order.refusal for order in cast(Ruleset, self.rules).orders(state))

    @property
    def players(self) -> Mapping[str, str]:
        return self.seating.players

    def seat(self, seating: Seating) -> None:
        """Raises RecordError, and then nothing has changed."""
        if seating != self.seating and not self.state.outcome:
            self._write(line_of(seating))
            self.seating = seating

    def so_far(self) -> Record:
        return Record(self.header, self.setup, self.history, self.seating, self.journal.path if self.journal else None)

    def autosave(self, path: Path | None = None) -> Path:
        """From now on every command is on disk before it takes effect."""
        if path is None:
            named = saved("battles", safe_name(self.name) + SUFFIX) if self.name else new_record_path(self.state.title)
            journal = Journal.create_beside(named, self.record())
        else:
            journal = self.save_as(path)
        self.move_to(journal)
        return journal.path

    def move_to(self, journal: Journal) -> None:
        """Goes on in a file that was made from `record`, which has no steps to redo."""
        self.journal = journal
        self.history.undone.clear()
        remember(journal.path)

    def save_as(self, path: Path) -> Journal:
        try:
            return Journal.create(path, self.record())
        except FileExistsError as error:
            raise RecordError(f"{path} is there already, and nothing overwrites a battle") from error

    def record(self) -> bytes:
        seating = line_of(self.seating) * (self.seating != Seating(self.setup.players))
        opening = line_of(self.header) + line_of(self.setup) + picture_lines(self._pictures(self.history.steps))
        return opening + seating + b"".join(map(line_of, self.history.steps))

    def _pictures(self, steps: Iterable[Step]) -> list[str]:
        arrivals = (unit for step in steps for event in step.events for unit in event.arrivals)
        return album.shown_in(self.setup.start, arrivals)

    @property
    def state(self) -> State:
        """The seed and the dice to come are no part of it. Hidden units are, so sides get `view_of` it."""
        return self.history.state

    def bot_for(self, state: State) -> str | None:
        return None

    def push(self, command: Command) -> Step:
        """Raises Refusal or RecordError, and then nothing has changed."""
        dice = SeededDice(self.setup.seed, self.history.rolled)
        step = self.history.resolve(self.rules, command, dice, by_hand=self._by_hand)
        self._write(self._lines_for(step) if self.journal else b"")
        self.history.push(step)
        return step

    def _lines_for(self, step: Step) -> bytes:
        if not any(event.arrivals for event in step.events):
            return line_of(step)
        known = self._pictures(self.history.steps)
        return picture_lines(name for name in self._pictures([step]) if name not in known) + line_of(step)

    def _by_hand(self, request: DiceRequest) -> bool:
        return request.side in self.seating.typed

    def undo_depth(self) -> int:
        """How many steps an undo takes back: a person's last, and what bots did since. Raises Refusal."""
        depth = 1
        while True:
            self.history.check_undo(depth)
            command = self.history.steps[-depth].command
            if is_ruling(command) or command.name in ASIDES or not self.bot_for(self.history.states[-1 - depth]):
                return depth
            depth += 1

    def undo(self) -> None:
        depth = self.undo_depth()
        self._write(line_of("undo") * depth)
        for _ in range(depth):
            self.history.undo()

    def redo(self) -> None:
        self.history.check_redo()
        while True:
            self._write(line_of("redo"))
            self.history.redo()
            if not (self.history.undone and self.bot_for(self.state)):
                return

    def _write(self, lines: bytes) -> None:
        if self.journal:
            self.journal.append(lines)


def driver_of(record: Record) -> type[Driver[Any]]:
    """A story needs none of the board's libraries, so each kind is imported only when it is wanted."""
    if record.setup.start.story:
        from engine.play.tale import Tale

        return Tale
    from engine.play.battle import Battle

    return Battle


def resumed(path: Path) -> Driver[Any]:
    record = read_record(path)
    return driver_of(record).resume(path, record)
