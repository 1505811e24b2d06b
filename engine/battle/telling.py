"""What a game with no board must provide, and the commands of a story."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from engine.battle.commands import Command
from engine.battle.ruleset import Rules
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, Frame, Story
from engine.battle.throws import Modifier
from engine.board.values import Value

SCENE, AMUN = "scene", "amun"
CONTEST, ROLL_ON, YIELD = "contest", "roll on", "yield"
SUMMON, PLAY, FIGHT, FOUGHT, END = "summon", "play", "fight", "fought", "end"
RULE_CARD, RULE_DIE, RULE_JOIN, RULE_LEAVE = "rule card", "rule die", "rule join", "rule leave"
DRAWN = "draw"
"""As the result of a fight."""
THIS_SCENE = "this scene"
"""As the option of a rewording."""
MORTALS = "Mortals"


class Card(Value, frozen=True, omit_defaults=True):
    """A kind of Hieroglyph."""

    name: str
    count: int
    text: str
    published: bool = False
    takes_scene: bool = False
    changes_avatar: bool = False
    power: int = 0
    bonus: int = 0


class Prepared(Value, frozen=True):
    """A scene that the story's file has ready."""

    name: str
    frame: Frame
    conflict: str
    setting: str


class Chances(Value, frozen=True):
    """One party's, before a roll."""

    unit: str
    adds: tuple[Modifier, ...]
    wins: float
    limbo: float
    whole: tuple[float, float] | None = None
    """The same two, over all of an extended contest."""


class Outlook(Value, frozen=True):
    """What a command would do."""

    notes: tuple[str, ...] = ()
    chances: tuple[Chances, ...] = ()
    warnings: tuple[str, ...] = ()


class StoryRules(Rules, Protocol):
    @property
    def deck(self) -> Mapping[str, Card]: ...

    @property
    def prepared(self) -> Sequence[Prepared]: ...

    def outlook(self, state: State, command: Command) -> Outlook:
        """Raises Refusal."""


def story_of(state: State) -> Story:
    if state.story is None:
        raise ValueError("this is a battle, and not a story")
    return state.story


def cast_of(state: State) -> list[Unit]:
    """Side by side."""
    return [unit for side in state.sides for unit in state.force(side.name)]


def called(state: State, unit: str, nobody: str = MORTALS) -> str:
    return state.units[unit].name if unit else nobody


def power_of(unit: Unit, frame: Frame) -> int:
    return int(unit.meters.get(frame, 0))


def is_lost(unit: Unit) -> bool:
    return not any(power_of(unit, frame) for frame in FRAMES)


def avatar_of(unit: Unit, frame: Frame) -> str:
    return dict(unit.profile.gear).get(FRAMES[frame].avatar, "")


def abilities_of(unit: Unit, frame: Frame) -> dict[str, int]:
    """All on its card but the skills of its Avatars in the other Time Frames."""
    elsewhere = {each.avatar for name, each in FRAMES.items() if name != frame}
    return {label: level for label, level in unit.profile.stats if label not in elsewhere}
