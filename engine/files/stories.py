"""Story files: a cast, and any scenes that the GM has ready."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from pydantic import Field

from engine.battle.state import State
from engine.battle.story import FRAMES, LARGEST_CAST, LONGEST_PASSAGE, Frame
from engine.battle.telling import Prepared
from engine.board.values import Value, replace
from engine.files.document import Document
from engine.files.game import follow_sheet
from engine.files.hounds.deck import book_in
from engine.files.library import Library
from engine.rules.forms import Flaw, Form, Name, Names, Sentence, Text, one_of
from engine.rules.hounds.book import opening
from engine.rules.hounds.persona import Persona
from engine.rules.hounds.unit_file import Line

RULES, PERSONA = "hounds", "persona"


class SceneForm(Form):
    name: Annotated[Name, Field(max_length=30)]
    frame: Annotated[Frame, one_of("Time Frame", FRAMES)]
    conflict: Line
    setting: Annotated[Text, Field(max_length=LONGEST_PASSAGE)]


class StoryForm(Form):
    name: Name
    kind: Name
    about: Sentence = ""
    cast: Annotated[Names, Field(min_length=2, max_length=LARGEST_CAST)]
    scenes: Annotated[list[SceneForm], Field(max_length=40)] = Field(default_factory=list)


class Plot(Value, frozen=True):
    title: str
    about: str = ""
    cast: tuple[Persona, ...] = ()
    scenes: tuple[Prepared, ...] = ()

    def staged(self, library: Library) -> tuple[dict[str, Any], State]:
        """Its rulebook, and its first state. Raises Complaint."""
        book = replace(book_in(library), prepared=self.scenes)
        return msgspec.to_builtins(book), opening(self.title, self.about, self.cast)


def load_plot(path: Path, library: Library) -> Plot:
    document = Document(path)
    document.expect("story")
    form = document.read(StoryForm)
    cast = [follow_sheet(document, ("cast", n), name, [PERSONA], library) for n, name in enumerate(form.cast)]
    twice = ((n, each) for n, each in enumerate(cast) if each and each in cast[:n])
    document.flag(Flaw(("cast", n), f"{each.name} is in the cast twice") for n, each in twice)
    document.finish()
    return Plot(form.name, form.about, tuple(cast), tuple(Prepared(**each.model_dump()) for each in form.scenes))
