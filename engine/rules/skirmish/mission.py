"""A mission: what scores, and when the battle ends."""

from typing import Annotated

from pydantic import Field

from engine.rules.forms import Count, Form, Name, Reference, Sentence


class Scores(Form):
    hold: Count = 0
    """Each round, for each objective held."""
    hack: Count = 0
    """Each round, for each terminal owned."""
    advance: Count = 0
    """Each round, for each unit in an enemy's zone."""
    crew: Count = 0
    """Each round, for sitting in the prize."""
    recover: Count = 0
    """Each round, for having the prize in one's own zone."""
    kill: Count = 0
    leader: Count = 0


class Mission(Form):
    name: Annotated[Name, Field(max_length=24)]
    kind: Name
    about: Sentence = ""
    rounds: Annotated[int, Field(ge=1, le=100)] = 6
    scores: Scores
    wins_at: Annotated[Count, Field(ge=1)] | None = None
    pilots_fight_on: bool = False
    """A team whose Jern are all wrecked is not beaten while a Pilot stands."""
    prize: Reference | None = None
