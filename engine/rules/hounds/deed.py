"""What every command of a story is, and the checks that they share."""

from engine.battle.commands import Command, Refusal
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, LONGEST_LINE, LONGEST_PASSAGE, Frame
from engine.battle.telling import Outlook, is_lost, power_of, story_of
from engine.battle.wording import one_line
from engine.rules.hounds.book import Book
from engine.rules.hounds.numbers import TO_START


class Deed:
    """A legal command. The preview and the resolution read the same one."""

    def __init__(self, book: Book, state: State, command: Command) -> None:
        """Raises Refusal."""
        self.book, self.state, self.story, self.command = book, state, story_of(state), command
        self.prepare()

    def prepare(self) -> None:
        raise NotImplementedError

    def outlook(self) -> Outlook:
        return Outlook()

    def resolve(self, scene: Scene) -> Steps:
        self.happen(scene)
        yield from ()

    def happen(self, scene: Scene) -> None:
        """For one that rolls no dice."""
        raise NotImplementedError

    def member(self, name: str | None, what: str = "a Persona") -> Unit:
        unit = self.state.units.get(name or "")
        if unit is None or unit.status == "removed":
            raise Refusal("no-target", f"Choose {what}")
        return unit

    def persona(self, name: str | None, what: str = "a Persona") -> Unit:
        if is_lost(unit := self.member(name, what)):
            raise Refusal("lost", f"{unit.name} is lost")
        return unit

    def present(self, name: str | None, frame: Frame, what: str = "a Persona") -> Unit:
        if not power_of(unit := self.persona(name, what), frame):
            raise Refusal("limbo", f"{unit.name} is in limbo in the {FRAMES[frame].name}")
        return unit

    def starter(self, name: str | None, frame: Frame, what: str) -> Unit:
        if (power := power_of(unit := self.present(name, frame), frame)) < TO_START:
            cause = f"{unit.name} has only {power} Power in the {FRAMES[frame].name}, and cannot start {what} there"
            raise Refusal("too-weak", cause)
        return unit

    def here(self) -> Frame:
        if self.story.frame is None:
            raise Refusal("no-scene", "Set the first scene before that")
        return self.story.frame

    def named_frame(self) -> Frame:
        for frame in FRAMES:
            if frame == self.command.option:
                return frame
        raise Refusal("no-frame", "Choose a Time Frame")


def worded(text: str | None, missing: str = "", longest: int = LONGEST_LINE) -> str:
    """`missing` is the refusal if there are none, unless they may be left out."""
    words = one_line(text)
    if missing and not words:
        raise Refusal("no-words", missing)
    if len(words) > longest or not words.isprintable():
        raise Refusal("too-long", f"That may be {longest:,} letters at most, all of them printable")
    return words


def passage(text: str | None, missing: str = "") -> str:
    return worded(text, missing, LONGEST_PASSAGE)
