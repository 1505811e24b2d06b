"""The one driver of a battle, for the window, the bots and the tests alike."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random

from engine.battle import album
from engine.battle.commands import Command
from engine.battle.fog import view_of
from engine.battle.history import History
from engine.battle.journal import Journal
from engine.battle.record import (
    FORMAT,
    HUMAN,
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
from engine.battle.ruleset import Ruleset
from engine.battle.state import State
from engine.battle.throws import DiceRequest, Faces, seeded_faces
from engine.board.values import replace
from engine.bots.choices import Thinking, settled
from engine.bots.roster import BOTS, thinking
from engine.files.library import Library
from engine.files.lineups import Scenario
from engine.files.places import saved, shipped
from engine.files.saves import SUFFIX, new_record_path, remember
from engine.files.scenarios import load_scenario
from engine.files.shelf import given_name, safe_name
from engine.rules.registry import open_rules, revision_of

KIND_DICE = 1


def fresh_seed() -> int:
    return Random().getrandbits(48)


class SeededDice:
    def __init__(self, seed: int, rolled: int) -> None:
        self.seed, self.rolled = seed, rolled

    def __call__(self, request: DiceRequest) -> Faces:
        faces = seeded_faces(self.seed, self.rolled, request)
        self.rolled += len(faces)
        return faces


class Battle:
    def __init__(
        self,
        header: Header,
        setup: Setup,
        history: History | None = None,
        seating: Seating | None = None,
        rules: Ruleset | None = None,
    ) -> None:
        self.header, self.setup = header, setup
        self.history = history or History(setup.start)
        self.rules = rules or open_rules(header.rules, setup, self.history)
        self.seating = seating or Seating(setup.players)
        self.journal: Journal | None = None
        self.name = ""
        """For its file, if not the date."""
        self.notice = ""
        """Something that the players should know about how it opened."""

    @classmethod
    def new(cls, scenario: Scenario, seed: int, bots: Mapping[str, str], rules: Ruleset | None = None) -> "Battle":
        """The `rules` of an earlier battle of the scenario keep all that they have worked out."""
        # A scenario may have come from another process.
        for jpeg in scenario.pictures:
            album.keep(jpeg)
        players = {side.name: bots.get(side.name, scenario.bots.get(side.name, HUMAN)) for side in scenario.start.sides}
        header = Header(FORMAT, VERSION, scenario.rules, revision_of(scenario.rules) or 0)
        return cls(header, Setup(seed, players, scenario.start, scenario.rulebook, scenario.lessons), rules=rules)

    @classmethod
    def resume(cls, path: Path) -> "Battle":
        record = read_record(path)
        battle = cls._of(record, record.history)
        try:
            battle.journal = Journal.resume(path, record.sound)
            remember(battle.journal.path)
        except Unsaved:
            battle.journal = None
        if not battle.journal or battle.journal.path != path:
            battle.notice = f"{record.notice} It goes on in a copy, and the original is left as it is.".lstrip()
        return battle

    @classmethod
    def branch(cls, record: Record, at: int, seating: Seating) -> "Battle":
        """A new battle from a moment of another, which is left as it is. It is not yet saved."""
        battle = cls._of(record, record.history.until(at))
        number = battle.state.turn.round
        parent = (record.path and given_name(record.path)) or battle.state.title
        battle.name = f"{parent[:40]}, from {f'round {number}' if number else 'deployment'}"
        battle.seat(seating)
        battle.push(Command(BRANCH, number=fresh_seed()))
        return battle

    @classmethod
    def _of(cls, record: Record, history: History) -> "Battle":
        if record.header.revision != revision_of(record.header.rules):
            raise RecordError(
                f"{record.path}:1: played under other rules than this Jern Table's; it can still be replayed"
            )
        try:
            return cls(record.header, record.setup, history, record.seating)
        except RecordError as error:
            raise RecordError(f"{record.path}:2: {error}") from error

    def again(self) -> "Battle":
        """The same forces and players, with new dice. Whoever left it to the bots to finish is back in their seat."""
        players = self.players if HUMAN in self.players.values() else self.setup.players
        setup = replace(self.setup, seed=fresh_seed(), players=players)
        return Battle(self.header, setup, None, replace(self.seating, players=players))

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

    def is_bot(self, side: str) -> bool:
        return self.players.get(side) in BOTS

    def bot_for(self, state: State) -> str | None:
        waits = state.outcome or (state.question and state.question.for_people)
        return self.players[state.turn.side] if self.is_bot(state.turn.side) and not waits else None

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
        # To ask for a hidden unit's dice would tell a bot's opponent, or the side whose turn it is, of its doings.
        state = self.state
        unit = state.units.get(request.unit or state.turn.unit or "")
        if unit and unit.hidden and unit.side == request.side:
            out_of_turn = state.team_of(unit) != state.team_of(state.active or unit)
            if out_of_turn or self.is_bot(unit.side):
                return False
        return request.side in self.seating.typed

    def ponder(self, bot: str) -> Thinking:
        """For the side to play, from what that side can see."""
        state = self.state
        # Seeded by the step, so that a resumed battle goes on as it would have.
        chance = Random(f"{self.setup.seed}:bot:{len(self.history.steps)}")
        return thinking(bot, self.rules, view_of(state, state.team_to_play), chance)

    def push_bot(self) -> Step:
        return self.push(settled(self.ponder(self.bot_for(self.state) or "")).command)

    def play_out(self) -> None:
        while self.bot_for(self.state):
            self.push_bot()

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


def first_battle() -> Battle:
    """Without the user's packs and with fixed dice, so that it goes as its lessons say."""
    scenario = load_scenario(shipped("maps", "scenarios", "first-battle.yaml"), Library(use_packs=False))
    return Battle.new(scenario, KIND_DICE, {})


def deployed(scenario: Scenario) -> State:
    """The scenario as bots would set it out, for a picture."""
    battle = Battle.new(scenario, 0, {side.name: "greedy" for side in scenario.start.sides})
    while not battle.state.turn.round:
        battle.push_bot()
    return replace(battle.state, turn=scenario.start.turn)
