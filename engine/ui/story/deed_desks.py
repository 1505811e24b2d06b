"""The small desks: summoning, Hieroglyphs, rewording, real dice and the end."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.state import Unit
from engine.battle.story import FRAMES, REWORD, Frame
from engine.battle.telling import END, PLAY, SUMMON, THIS_SCENE, avatar_of, cast_of, is_lost, power_of
from engine.draw import theme
from engine.draw.ages import COLOURS
from engine.reports.story_lines import Line, conflict_of
from engine.ui.column import Column, Pill
from engine.ui.seats import fill_dice
from engine.ui.story.desk import StoryDesk

if TYPE_CHECKING:
    from engine.ui.story.story_screen import StoryScreen


class SummonDesk(StoryDesk):
    title, verb = "Summon from limbo", "Summon"

    def __init__(self, screen: "StoryScreen", wanted: tuple[str, Frame] | None = None) -> None:
        super().__init__(screen)
        self.sleepers = sleepers(screen)
        if not self.sleepers:
            raise Complaint(
                "Nobody is in limbo." + " One who is lost cannot be summoned." * any(map(is_lost, cast_of(self.state)))
            )
        self.choose(*wanted or min(self.sleepers, key=lambda each: each[1] != self.story.frame))

    def choose(self, sleeper: str, frame: Frame) -> None:
        self.sleeper, self.frame = sleeper, frame
        self.able = [unit for unit in cast_of(self.state) if power_of(unit, frame)]
        side = self.state.units[sleeper].side
        likeliest = sorted(self.able, key=lambda unit: (unit.id != self.screen.chosen, unit.side != side))
        self.summoner = likeliest[0].id if likeliest else None

    def pick(self, unit: Unit, frame: Frame | None) -> None:
        if frame and (unit.id, frame) in self.sleepers:
            self.choose(unit.id, frame)
        else:
            self.summoner = unit.id

    def command(self) -> Command:
        return Command(SUMMON, self.summoner, self.sleeper, option=self.frame)

    def fill(self, column: Column) -> None:
        column.heading("Who is summoned")
        column.pills(
            Pill(
                f"{self.state.units[name].name}, in the {FRAMES[frame].name}",
                partial(self.choose, name, frame),
                (name, frame) == (self.sleeper, self.frame),
                f"sleeper {name} {frame}",
                COLOURS[frame],
            )
            for name, frame in self.sleepers
        )
        column.heading("By whom, friend or foe")
        column.pills(self.personas("by", self.summoner, partial(setattr, self, "summoner"), self.able))
        column.note("Nobody has Power there to do it with. The referee can give some." * (not self.able))


def sleepers(screen: "StoryScreen") -> list[tuple[str, Frame]]:
    cast = (unit for unit in cast_of(screen.shown) if not is_lost(unit))
    return [(unit.id, frame) for unit in cast for frame in FRAMES if not power_of(unit, frame)]


class CardDesk(StoryDesk):
    title, verb = "Play a Hieroglyph", "Play it"

    def __init__(self, screen: "StoryScreen", card: str = "") -> None:
        super().__init__(screen)
        self.holders = [unit for unit in cast_of(self.state) if self.story.hand(unit.id)]
        if not self.holders:
            raise Complaint("Nobody holds a Hieroglyph. One is drawn on every 4.")
        self.frame, self.life = self.story.frame or next(iter(FRAMES)), screen.drafts.avatar
        self.choose(screen.chosen if self.story.hand(screen.chosen) else self.holders[0].id, card)

    def choose(self, holder: str, card: str = "") -> None:
        self.holder, self.card = holder, self.rules.deck[card or self.story.hand(holder)[0]]
        self.focus = self.life if self.card.changes_avatar else None
        self.verb = "Take a scene with it" if self.card.takes_scene else "Play it"

    def pick(self, unit: Unit, frame: Frame | None) -> None:
        self.frame = frame or self.frame
        if unit in self.holders and unit.id != self.holder:
            self.choose(unit.id)

    def command(self) -> Command | None:
        words = self.life.text if self.card.changes_avatar else None
        return (
            None
            if self.card.takes_scene
            else Command(PLAY, self.holder, self.card.name, option=self.frame, words=words)
        )

    def submit(self) -> None:
        if self.card.takes_scene:
            self.screen.choose_card(self.state.units[self.holder], self.card.name)
        else:
            super().submit()

    def fill(self, column: Column) -> None:
        unit, card = self.state.units[self.holder], self.card
        column.heading("Whose")
        column.pills(self.personas("by", self.holder, self.choose, self.holders))
        column.heading("Which")
        column.pills(
            Pill(
                name + f" ×{count}" * (count > 1),
                partial(self.choose, unit.id, name),
                name == card.name,
                f"play {name}",
                theme.GOLD,
            )
            for name, count in Counter(self.story.hand(unit.id)).items()
        )
        column.note(f"{card.text} {'A published card.' if card.published else 'A house card.'}", theme.TEXT, 13.5)
        if card.changes_avatar or card.power:
            column.heading("In which Time Frame")
            column.pills(
                self.frames(self.frame, partial(setattr, self, "frame"), lambda frame: f" {power_of(unit, frame)}")
            )
        if card.changes_avatar:
            column.note((was := avatar_of(unit, self.frame)) and f"Until now: {was}")
            self.passage(column, "avatar", self.life, "Who is the new Avatar?", 1)


class RewordDesk(StoryDesk):
    title, verb = "Reword a passage", "Keep these words"

    def __init__(self, screen: "StoryScreen", line: Line) -> None:
        super().__init__(screen)
        self.line, drafts, self.conflict = line, screen.drafts, conflict_of(line.event)
        self.heading, self.words = drafts.heading, drafts.rewording
        self.focus, self.fields = self.words, [self.heading, self.words] * bool(self.conflict)
        for field, text in ((self.heading, self.conflict), (self.words, line.event.detail)):
            if drafts.reworded != line.step or not drafts.is_own(field):
                drafts.lend(field, text)
        drafts.reworded = line.step

    def command(self) -> Command:
        current = self.line.event.turn is not None and self.line.event.turn.round == self.state.turn.round
        option = THIS_SCENE if current else None
        return Command(
            REWORD, item=self.heading.text or None, option=option, number=self.line.step, words=self.words.text
        )

    def submit(self) -> None:
        if (self.heading.text, self.words.text) == (self.conflict, self.line.event.detail):
            self.close()
        else:
            super().submit()

    def fill(self, column: Column) -> None:
        column.note(self.line.event.title.removesuffix(self.conflict), theme.TEXT, 13.5)
        if self.conflict:
            self.passage(column, "heading", self.heading, "The conflict", 1)
        self.passage(column, "words", self.words, "With no words, the passage is struck out.", 8)
        column.note("Only the words change. The record keeps the old ones too.")


class EndDesk(StoryDesk):
    title, verb = "End the story", "The end"

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen)
        self.focus = self.words = screen.drafts.ending

    def command(self) -> Command:
        return Command(END, words=self.words.text)

    def fill(self, column: Column) -> None:
        column.note(
            "To stop for the evening, just close the window: all is saved. This is for the last page.", theme.TEXT, 13.5
        )
        self.passage(column, "ending", self.words, "How does it end?", 6)


class RealDiceDesk(StoryDesk):
    title = "Dice"

    def submit(self) -> None:
        self.close()

    def fill(self, column: Column) -> None:
        column.note("With real dice, you type each d4. The program still draws the Hieroglyphs.")
        for side in self.state.sides:
            fill_dice(column, self.state, side.name, self.screen.battle.seating, self.screen.real_dice.seat)
