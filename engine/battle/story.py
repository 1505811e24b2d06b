"""What a game with no board keeps in the state: the scene, the contests that go on, and the cards in hand."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from engine.board.values import Value

LONGEST_LINE, LONGEST_PASSAGE = 120, 2000
MOST_PARTIES, MOST_WINS, LARGEST_SPECIAL, LARGEST_CAST = 6, 5, 30, 16
WORDS = TELL, REWORD = "tell", "reword"
"""The commands that only tell."""
GM = ""
"""In place of a Persona: the GM as a scene's holder, or mortal opposition in a contest."""

Frame = Literal["past", "present", "future"]
"""Also the meter that holds a Persona's Power there."""


class TimeFrame(NamedTuple):
    name: str
    place: str

    @property
    def avatar(self) -> str:
        """On a Persona's card, the label of its Avatar there, and of that Avatar's skill."""
        return f"{self.name} Avatar"


FRAMES: Mapping[Frame, TimeFrame] = {
    "past": TimeFrame("Past", "Egypt"),
    "present": TimeFrame("Present", "America"),
    "future": TimeFrame("Future", "Narmer"),
}
Line = Annotated[str, Meta(max_length=LONGEST_LINE)]


class Prince(Value, frozen=True, omit_defaults=True):
    unit: str
    uses: str = ""
    """With no skill, it gives up Power."""


class Party(Value, frozen=True, omit_defaults=True):
    """One side of a contest."""

    unit: str
    """Who rolls: the Pharaoh, if there are Princes."""
    uses: str = ""
    special: Annotated[int, Meta(ge=-LARGEST_SPECIAL, le=LARGEST_SPECIAL)] = 0
    princes: Annotated[tuple[Prince, ...], Meta(max_length=LARGEST_CAST)] = ()
    wins: Annotated[int, Meta(ge=0, le=MOST_WINS)] = 0

    @property
    def members(self) -> tuple[str, ...]:
        return self.unit, *(prince.unit for prince in self.princes)


class Contest(Value, frozen=True, omit_defaults=True):
    parties: Annotated[tuple[Party, ...], Meta(min_length=2, max_length=MOST_PARTIES)]
    """The first started it."""
    stakes: Line = ""
    needs: Annotated[int, Meta(ge=1, le=MOST_WINS)] = 1
    """The rolls that a party must win."""


class Fight(Value, frozen=True):
    """A conflict that has gone to the board."""

    errand: Line
    """The battle's record carries the same mark."""
    title: Line
    team: Line
    """The one in the battle that fights for the story's first side."""
    conflict: Line = ""


class Story(Value, frozen=True, omit_defaults=True):
    frame: Frame | None = None
    """Of the scene. None before the first."""
    holder: str = GM
    conflict: Line = ""
    contests: Mapping[Frame, Contest] = field(default_factory=dict)
    """The extended ones. Each waits while the scene is elsewhere."""
    hands: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    fight: Fight | None = None

    @property
    def contest(self) -> Contest | None:
        return self.contests.get(self.frame) if self.frame else None

    def apart(self, stakes: str) -> str:
        """Nothing, if the scene's conflict says it already."""
        return stakes * (stakes != self.conflict)

    def hand(self, unit: str) -> tuple[str, ...]:
        return self.hands.get(unit, ())

    def named(self) -> Iterator[str]:
        """Every unit that it speaks of."""
        parties = (party for contest in self.contests.values() for party in contest.parties)
        return filter(None, (self.holder, *self.hands, *(name for party in parties for name in party.members)))
