"""A story with dice that the test chooses."""

import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event, apply
from engine.battle.story import FRAMES, Contest, Party
from engine.battle.telling import power_of
from engine.files.library import Library
from engine.files.stories import Plot, load_plot
from engine.play.tale import Tale
from engine.rules.hounds.persona import build
from engine.rules.hounds.unit_file import PersonaForm

ARTS, BLEND = "Martial Arts", "Blend Socially"


def built(name="A", power=(6, 6, 6), **keys):
    return build(PersonaForm(name=name, kind="persona", power=dict(zip(FRAMES, power, strict=True)), **keys))


def flaws(**keys):
    return [flaw.cause for flaw in built(**keys)[1]]


def starter(seed=1):
    library = Library()
    return Tale.new(load_plot(library.find("The Star Ledger", "story"), library), seed, library)


def between(*parties, needs=1):
    return Contest(tuple(Party(each) if isinstance(each, str) else each for each in parties), needs=needs)


class Table:
    """Hounds A, B and C and Jackals X and Y, with 6 Power everywhere and two skills, in a scene in the Present."""

    def __init__(self, scene="present", **keys):
        keys = {"skills": {ARTS: 3, BLEND: 1}, **keys}
        cast = [built(name, side="jackal" if name in "XY" else "hound", **keys)[0] for name in "ABCXY"]
        self.tale = Tale.new(Plot("Test", cast=tuple(cast)), 1, Library())
        self.history = self.tale.history
        if scene:
            self.scene(None, scene)

    @property
    def state(self):
        return self.history.state

    @property
    def story(self):
        return self.state.story

    def power(self, name, frame="present"):
        return power_of(self.state.units[name], frame)

    def set(self, name, **power):
        self.history.states[-1] = apply(self.state, Event("test", units={name: Change(power)}))

    def deal(self, name, card):
        self.do(Command("rule card", name, card))

    def do(self, command, *faces, draws=1):
        """Every face must be used. Returns the log's lines."""
        left = list(faces)
        step = self.history.resolve(self.tale.rules, command, lambda asked: (left.pop(0) if asked.side else draws,))
        assert not left
        self.history.push(step)
        return [event.title for event in step.events if event.title]

    def contest(self, contest, *faces, **more):
        return self.do(Command("contest", contest=contest), *faces, **more)

    def roll_on(self, *faces, contest=None):
        return self.do(Command("roll on", contest=contest), *faces)

    def scene(self, who, frame, *faces, **more):
        return self.do(taking(who, frame, **more), *faces)

    def refusal(self, command):
        before = self.state
        with pytest.raises(Refusal) as raised:
            self.do(command)
        assert self.state is before
        return raised.value.name


def taking(who, frame, against=None, amun=False, conflict="Who has it?", setting="A dark room."):
    contest = against if isinstance(against, Contest) else against and between(who, against)
    return Command("amun" if amun else "scene", who, conflict, option=frame, words=setting, contest=contest)
