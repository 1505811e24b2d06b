"""Words that are typed, but not yet in the story. They outlast a desk and the window, and come back with an undo."""

from contextlib import suppress
from pathlib import Path

import msgspec

from engine.battle import telling
from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.story import GM, LONGEST_LINE, LONGEST_PASSAGE, REWORD, TELL
from engine.battle.telling import Prepared
from engine.board.values import Value
from engine.files.atomic import read, write
from engine.ui.passage import Passage


class Kept(Value, frozen=True):
    words: dict[str, str] = msgspec.field(default_factory=dict)
    voice: str = GM
    reworded: int = 0


class Drafts:
    def __init__(self, path: Path) -> None:
        self.telling, self.setting, self.ending, self.rewording = (Passage(LONGEST_PASSAGE) for _ in range(4))
        self.conflict, self.stakes, self.avatar, self.heading = (Passage(LONGEST_LINE) for _ in range(4))
        self._named = {name: field for name, field in vars(self).items() if isinstance(field, Passage)}
        self._lent: dict[Passage, str] = {}
        """What was put into a field, and not typed there."""
        self._path, self.kept, self._warned = path, Kept(), object()
        with suppress(Complaint, msgspec.MsgspecError, ValueError):
            self.kept = msgspec.json.decode(read(path), type=Kept)
        for name, field in self._named.items():
            field.text = self.kept.words.get(name, "")[: field.longest]
        self.reworded = self.kept.reworded
        """The step that `rewording` and `heading` are of."""

    def _words(self, command: Command) -> dict[Passage, str | None]:
        scene = {self.conflict: command.item, self.setting: command.words}
        fields: dict[str, dict[Passage, str | None]] = {
            TELL: {self.telling: command.words},
            REWORD: {self.rewording: None, self.heading: None},
            telling.SCENE: scene,
            telling.AMUN: scene,
            telling.CONTEST: {self.stakes: command.contest.stakes if command.contest else None},
            telling.PLAY: {self.avatar: command.words},
            telling.END: {self.ending: command.words},
        }
        return fields.get(command.name, {})

    def is_own(self, field: Passage) -> bool:
        return field.text.strip() != "" and field.text != self._lent.get(field)

    def lend(self, field: Passage, text: str) -> None:
        field.start_with(text)
        self._lent[field] = text

    def sent(self, command: Command) -> None:
        for field in self._words(command):
            self.lend(field, "")

    def undone(self, command: Command | None) -> None:
        """Its words go back in their fields, in place of any others that were lent."""
        words = self._words(command) if command else {}
        for field in (*self._lent, *words):
            if not self.is_own(field):
                self.lend(field, words.get(field) or "")

    def prefill(self, scene: Prepared) -> None:
        if any(map(self.is_own, (self.conflict, self.setting))) and not self._heeded(scene.name):
            raise Complaint("That would replace what you have typed. Click it again to go ahead.")
        self.lend(self.conflict, scene.conflict)
        self.lend(self.setting, scene.setting)

    def _unsent(self) -> dict[str, str]:
        return {name: field.text for name, field in self._named.items() if self.is_own(field)}

    def _heeded(self, about: str) -> bool:
        """Whether the players have just been warned of the same."""
        warned, self._warned = self._warned, (about, self._unsent())
        return warned == self._warned

    def keep(self, voice: str) -> None:
        now = Kept(unsent, voice, self.reworded) if (unsent := self._unsent()) else Kept()
        if now != self.kept:
            with suppress(Complaint, OSError):
                if unsent:
                    write(self._path, msgspec.json.encode(now), sync=False)
                else:
                    self._path.unlink(missing_ok=True)
                self.kept = now

    def check_leaving(self, voice: str) -> None:
        self.keep(voice)
        if self._unsent() not in ({}, self.kept.words) and not self._heeded(""):
            raise Complaint("What you are typing cannot be kept for later. Do that again to drop it.")
