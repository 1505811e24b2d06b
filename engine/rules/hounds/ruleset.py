"""Jackals & Hounds as StoryRules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from engine.battle import telling
from engine.battle.advice import Rule
from engine.battle.commands import Command, Refusal
from engine.battle.referee import is_ruling
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, REWORD, TELL
from engine.battle.telling import Outlook
from engine.battle.throws import MOST_SIDES
from engine.rules.hounds import contests, deeds, refereeing
from engine.rules.hounds.book import REVISION, Book
from engine.rules.hounds.deed import Deed
from engine.rules.hounds.glossary import glossary
from engine.rules.hounds.power import settle_personas
from engine.rules.hounds.scenes import TakeScene

DEEDS: Mapping[str, type[Deed]] = {
    TELL: deeds.Tell,
    REWORD: deeds.Reword,
    telling.SCENE: TakeScene,
    telling.AMUN: TakeScene,
    telling.CONTEST: contests.Contend,
    telling.ROLL_ON: contests.RollOn,
    telling.YIELD: contests.Yield,
    telling.SUMMON: deeds.Summon,
    telling.PLAY: deeds.Play,
    telling.FIGHT: deeds.ToTheBoard,
    telling.FOUGHT: deeds.Fought,
    telling.END: deeds.End,
    telling.RULE_CARD: refereeing.RuleCard,
    telling.RULE_DIE: refereeing.RuleDie,
    telling.RULE_JOIN: refereeing.Join,
    telling.RULE_LEAVE: refereeing.Leave,
}


class HoundsRules:
    REVISION = REVISION

    def __init__(self, rulebook: Mapping[str, Any], start: State) -> None:
        """Raises ValueError."""
        self.book = msgspec.convert(rulebook, Book)
        self.deck, self.prepared = {card.name: card for card in self.book.deck}, self.book.prepared
        if sum(abs(card.count) for card in self.book.deck) > MOST_SIDES:
            raise ValueError("the deck is too large")

    def admit(self, state: State) -> None:
        held = (card for hand in telling.story_of(state).hands.values() for card in hand)
        meters = (unit.meters for unit in state.units.values())
        if {*held} - self.deck.keys() or any(each.keys() != FRAMES.keys() or min(each.values()) < 0 for each in meters):
            raise ValueError("the Personas or their cards are not of this game")

    def plan(self, state: State, command: Command) -> Deed:
        if command.name not in DEEDS:
            raise Refusal("unknown", f"A story has no command '{command.name}'")
        if state.outcome:
            raise Refusal("over", "The story has ended; Undo opens it again")
        return DEEDS[command.name](self.book, state, command)

    def outlook(self, state: State, command: Command) -> Outlook:
        return self.plan(state, command).outlook()

    def carry_out(self, scene: Scene, command: Command) -> Steps:
        yield from self.plan(scene.state, command).resolve(scene)
        if not is_ruling(command):
            yield from self.settle(scene)

    def settle(self, scene: Scene) -> Steps:
        contests.settle_contests(scene)
        settle_personas(scene)
        yield from ()

    def spotted(self, state: State) -> Iterable[tuple[Unit, str]]:
        """Nobody hides in a story."""
        return ()

    def summary(self) -> Sequence[Rule]:
        return glossary(self.book.deck)
