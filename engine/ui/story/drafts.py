"""Words that are typed, but not yet in the story. They outlast a desk, and come back with an undo."""

from engine.battle import telling
from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.story import LONGEST_LINE, LONGEST_PASSAGE
from engine.battle.telling import Prepared
from engine.ui.entry import Entry
from engine.ui.passage import Passage


class Drafts:
    def __init__(self) -> None:
        self.telling, self.setting, self.ending, self.rewording = (Passage(LONGEST_PASSAGE) for _ in range(4))
        self.conflict, self.stakes, self.avatar = (Passage(LONGEST_LINE) for _ in range(3))
        self._lent: dict[Entry, str] = {}
        """What was put into a field, and not typed there."""
        self._warned: list[str] = []

    def _words(self, command: Command) -> dict[Entry, str | None]:
        scene: dict[Entry, str | None] = {self.conflict: command.item, self.setting: command.words}
        fields: dict[str, dict[Entry, str | None]] = {
            telling.TELL: {self.telling: command.words},
            telling.REWORD: {self.rewording: None},
            telling.SCENE: scene,
            telling.AMUN: scene,
            telling.CONTEST: {self.stakes: command.contest.stakes if command.contest else None},
            telling.PLAY: {self.avatar: command.words},
            telling.END: {self.ending: command.words},
        }
        return fields.get(command.name, {})

    def _is_own(self, field: Entry) -> bool:
        return field.text.strip() != "" and field.text != self._lent.get(field)

    def lend(self, field: Entry, text: str) -> None:
        field.text = self._lent[field] = text
        field.selected = False

    def sent(self, command: Command) -> None:
        for field in self._words(command):
            self.lend(field, "")

    def undone(self, command: Command | None) -> None:
        """The words of the command that a redo would give, in place of any others that were lent."""
        words = self._words(command) if command else {}
        for field in (*self._lent, *words):
            if not self._is_own(field):
                self.lend(field, words.get(field) or "")

    def prefill(self, scene: Prepared) -> None:
        if any(map(self._is_own, (self.conflict, self.setting))) and not self._heeded():
            raise Complaint("That would replace what you have typed. Click it again to go ahead.")
        self.lend(self.conflict, scene.conflict)
        self.lend(self.setting, scene.setting)

    def _unsent(self) -> list[str]:
        fields = (self.telling, self.conflict, self.setting, self.ending, self.rewording)
        return [field.text for field in fields if self._is_own(field)]

    def _heeded(self) -> bool:
        """Whether the players have been warned about these very words."""
        warned, self._warned = self._warned, self._unsent()
        return warned == self._warned

    def check_leaving(self) -> None:
        if (unsent := self._unsent()) and not self._heeded():
            raise Complaint(f"“{unsent[0][:40]}” is typed, but not yet in the story. Do that again to drop it.")
