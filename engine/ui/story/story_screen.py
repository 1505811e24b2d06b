"""A story in play: what clicks and keys do to it."""

from collections.abc import Callable, Iterator
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from pygame import FRect

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.referee import STEP_BACK, is_ruling
from engine.battle.state import Unit
from engine.battle.story import GM, TELL, WORDS, Frame
from engine.battle.telling import Outlook, called, cast_of
from engine.board.geometry import Point
from engine.draw import theme
from engine.files.places import saved
from engine.play.tale import Tale
from engine.reports.story_lines import PROSE, Line
from engine.ui.button_bar import ButtonBar
from engine.ui.desks.desk import Desk
from engine.ui.desks.dice import RealDice
from engine.ui.desks.saving import SavingDesk
from engine.ui.gui import Action, Gui
from engine.ui.help_screen import HelpScreen
from engine.ui.keeper import Keeper
from engine.ui.passage import Passage
from engine.ui.screen import Host
from engine.ui.story import spotlight
from engine.ui.story.board_desk import BoardDesk, FightDesk
from engine.ui.story.contest_desk import ContestDesk, RollOnDesk
from engine.ui.story.deed_desks import CardDesk, EndDesk, RealDiceDesk, RewordDesk, SummonDesk, sleepers
from engine.ui.story.desk import StoryDesk
from engine.ui.story.drafts import Drafts
from engine.ui.story.frames import colour_of
from engine.ui.story.referee_desk import RefereeDesk
from engine.ui.story.replay import StoryReplay
from engine.ui.story.scene_desk import SceneDesk
from engine.ui.story.view import MARGIN, Layout, StoryView, offer_chronicle, within
from engine.ui.undoing import Undoing

ACTIONS = 62
CONTROLS = (
    ("Tell what happens", "Type, then Enter"),
    ("Tell it as a Persona", "Click its name, or Tab"),
    ("Mend a passage", "Click it"),
    ("See a Persona's skills", "Point at its name"),
    ("Set or take a scene", "Ctrl+1"),
    ("Start a contest", "Ctrl+2"),
    ("Summon from limbo", "Ctrl+3, or click “In limbo”"),
    ("Play a Hieroglyph", "Ctrl+4, or click the card"),
    ("Fight it on the board", "Ctrl+5"),
    ("Go on with an extended contest", "Ctrl+R"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y; back to the last roll"),
    ("Look back, or play on from there", "Click the timeline"),
    ("Referee: Power, cards, the cast", "Ctrl+G"),
    ("Real dice", "Ctrl+D"),
    ("Export the chronicle", "Ctrl+E"),
)
SAVING = "All is saved as it happens. Close the window at the end of the evening, and choose Continue on the next."


class Offer(NamedTuple):
    label: str
    key: str
    desk: type[StoryDesk]
    open: bool = True
    urgent: bool = False


class StoryScreen(StoryView):
    def __init__(self, host: Host, battle: Tale) -> None:
        super().__init__(host, battle.history, len(battle.history.steps), scrubs=False)
        self.battle, self.drafts = battle, Drafts(saved("drafts", f"{battle.mark}.json"))
        self.chosen = next((unit.id for unit in cast_of(self.shown) if unit.id == self.drafts.kept.voice), GM)
        self.keeper = Keeper(battle, lambda change: setattr(self, "opened", SavingDesk(self, change)))
        self.undoing = Undoing(self)
        self.opened: Desk | None = None if battle.history.steps else SceneDesk(self)
        self.real_dice = RealDice(self)
        self._forms: dict[object, tuple[object, Desk]] = {}
        """A desk that is closed and opened again is as it was left, if nothing has happened since."""

    def catch_up(self) -> None:
        """With a battle that has ended since the story was last open."""
        if verdict := self.battle.verdict():
            self.give(verdict)

    @property
    def desk(self) -> Desk | None:
        return self.opened or self.real_dice.desk()

    @property
    def refereeing(self) -> bool:
        return isinstance(self.opened, RefereeDesk)

    def give(self, command: Command) -> None:
        def push() -> None:
            step = self.battle.push(command)
            self.drafts.sent(command)
            self._changed(tumbles=True, stays=is_ruling(command))
            if step.rewinds is not None:
                self._rewound(step.rewinds, command == STEP_BACK)

        self.keeper.safely(push)

    def _rewound(self, to: int, one_step: bool) -> None:
        undone = [step.command for step in self.history.steps[to:]]
        if one_step:
            self.drafts.undone(undone[0])
            return
        self.drafts.undone(next((each for each in reversed(undone) if each.words and each.name not in WORDS), None))
        what = self.history.steps[-1].events[0].detail
        self.host.say(f"{what}: undone. The passages stay. Undo brings it all back.")

    def undo(self, redoing: bool = False) -> None:
        """By key. While there is typing to undo, it is that."""
        field = self.desk.focus if self.desk else self.drafts.telling
        if isinstance(field, Passage) and (field.future if redoing else field.past or self.drafts.is_own(field)):
            field.undo(redoing)
        elif redoing:
            self.undoing.redo()
        else:
            self.take_back()

    def take_back(self) -> None:
        latest = self.history.latest
        self.undoing.undo()
        if latest and (words := latest.command.words) and latest is not self.history.latest:
            self.host.say(f"Taken back: “{shorten(words, 70, placeholder='…')}”. Redo restores it.")

    def cut_after(self, change: Action) -> None:
        def cut() -> None:
            change()
            self.drafts.undone(self.history.undone[-1].command if self.history.undone else None)
            self._changed(tumbles=False, stays=True)

        self.keeper.safely(cut)

    def _changed(self, tumbles: bool, stays: bool) -> None:
        """A desk that was filled in for one state does not outlive it."""
        self.show(len(self.history.steps), tumbles)
        if not (stays and isinstance(self.opened, RefereeDesk | RealDiceDesk)) or self.shown.question:
            self.opened = None

    def close_desk(self) -> None:
        self.opened = None

    def open(self, make: Callable[[], Desk]) -> None:
        if self.shown.outcome:
            raise Complaint("The story has ended. Undo opens it again.")
        if self.shown.question:
            raise Complaint("A roll is pending. Type its die first.")
        self.opened = make()

    def switch(self, kind: Callable[["StoryScreen"], Desk], always: bool = False) -> None:
        if type(self.opened) is kind:
            self.close_desk()
        elif always:
            self.opened = kind(self)
        else:
            self.open(partial(self._form, kind))

    def _form(self, kind: Callable[["StoryScreen"], Desk]) -> Desk:
        now = self.shown, self.chosen
        if self._forms.get(kind, (None,))[0] != now or kind is FightDesk:
            self._forms[kind] = now, kind(self)
        return self._forms[kind][1]

    def tell(self) -> None:
        self.give(Command(TELL, self.chosen or None, words=self.drafts.telling.text))

    def next_voice(self) -> None:
        voices = [GM, *(unit.id for unit in cast_of(self.shown))]
        self.chosen = voices[(voices.index(self.chosen) + 1) % len(voices)]

    def choose(self, unit: Unit, frame: Frame | None) -> None:
        if isinstance(self.opened, StoryDesk):
            self.opened.pick(unit, frame)
        elif frame and (unit.id, frame) in sleepers(self):
            self.open(partial(SummonDesk, self, (unit.id, frame)))
        else:
            super().choose(unit, frame)

    def choose_card(self, unit: Unit, card: str) -> None:
        self.chosen = unit.id
        takes_scene = self.battle.rules.deck[card].takes_scene
        self.open(partial(SceneDesk, self, True) if takes_scene else partial(CardDesk, self, card))

    def reword(self, line: Line) -> None:
        if line.event.kind in PROSE:
            self.open(partial(RewordDesk, self, line))

    def review(self, at: int) -> None:
        self.host.push(StoryReplay(self.host, self.battle.so_far(), at, False))

    def export(self) -> None:
        offer_chronicle(self.host, self.history, self.battle.so_far().path)

    def show_help(self) -> None:
        self.host.push(HelpScreen(self.host, self.battle.rules.summary(), CONTROLS, SAVING))

    def in_play(self) -> Tale:
        return self.battle

    def check_leaving(self) -> None:
        self.drafts.check_leaving(self.chosen)
        self.keeper.check_leaving()

    def leave(self) -> None:
        self.host.title()

    def offers(self) -> Iterator[Offer]:
        story = self.moment.story
        begun = story.frame is not None
        yield Offer("New scene" if begun else "Set the first scene", "1", SceneDesk, urgent=not begun)
        yield Offer("Contest", "2", ContestDesk, begun)
        if story.contest:
            yield Offer("Roll on", "R", RollOnDesk, urgent=True)
        yield Offer("Summon", "3", SummonDesk, bool(sleepers(self)))
        yield Offer("Hieroglyph", "4", CardDesk, bool(story.hands))
        yield (
            Offer("On the board", "5", FightDesk, urgent=True)
            if story.fight
            else Offer("To the board", "5", BoardDesk, begun)
        )

    def typed(self, text: str) -> None:
        if self.desk:
            self.desk.typed(text)
        elif not self.shown.outcome:
            self.drafts.telling.type(text)

    def keys(self) -> dict[str, Action]:
        keys: dict[str, Action] = {
            **{f"ctrl+{each.key.lower()}": partial(self.switch, each.desk) for each in self.offers()},
            "ctrl+z": self.undo,
            "ctrl+y": partial(self.undo, True),
            "ctrl+shift+z": partial(self.undo, True),
            "ctrl+g": partial(self.switch, RefereeDesk, True),
            "ctrl+d": partial(self.switch, RealDiceDesk, True),
            "ctrl+s": partial(self.switch, SavingDesk, True),
            "ctrl+e": self.export,
            "ctrl+w": self.leave,
            "f1": self.show_help,
        }
        telling: dict[str, Action] = {"return": self.tell, "tab": self.next_voice}
        return keys | (self.desk.keys() if self.desk else telling | self.drafts.telling.keys())

    def draw(self, gui: Gui) -> None:
        layout, desk, moment = Layout.of(gui.bounds, self.shown, ACTIONS), self.desk, self.moment
        self.drafts.keep(self.chosen)
        self.draw_frames(gui, layout)
        outlook = desk.outlook() if isinstance(desk, StoryDesk) else None
        self.draw_spotlight(gui, layout.spotlight, outlook, self._painter(gui, outlook))
        gui.panel(
            "actions",
            layout.actions,
            (moment, type(desk)),
            partial(self._paint_actions, gui, within(layout.actions, MARGIN)),
        )
        right, box = within(layout.right, MARGIN), self.drafts.telling
        if desk:
            gui.panel("right", layout.right, object(), partial(desk.paint, gui, right))
        else:
            shows = (moment, self.told.back, self.chosen, box.before, box.after, box.selected)
            gui.panel("right", layout.right, shows, lambda: self._paint_telling(gui, gui.card(right)))
        bar = (moment, type(desk), self.keeper.is_saved, self.battle.seating)
        gui.panel("bottom", layout.bottom, bar, partial(self._paint_bottom, gui, layout.bottom))

    def message_foot(self, bounds: FRect) -> Point:
        part = Layout.of(bounds, self.shown, ACTIONS).spotlight
        return part.centerx, part.bottom - 8

    def _painter(self, gui: Gui, outlook: Outlook | str | None) -> Callable[[FRect], None] | None:
        if isinstance(outlook, str):
            return lambda area: spotlight.paint_refusal(gui, area, outlook)
        if outlook and outlook != Outlook():
            return lambda area: spotlight.paint_outlook(gui, area, self.shown, outlook)
        return None

    def _paint_actions(self, gui: Gui, row: FRect) -> None:
        if self.shown.outcome:
            gui.button("Export the chronicle", row, self.export, theme.GOLD, name="Export", size=15)
            return
        offers = list(self.offers())
        step = (row.w + 6) / len(offers)
        for number, offer in enumerate(offers):
            rect, able = FRect(row.x + number * step, row.y, step - 6, row.h), offer.open and not self.shown.question
            gui.choice(offer.label, rect, partial(self.switch, offer.desk), type(self.opened) is offer.desk, theme.GOLD)
            ink = theme.FAINT if not able else theme.GOLD if offer.urgent else theme.TEXT
            gui.text(offer.label, (rect.centerx, rect.centery - 7), 14, ink, "SemiBold", "center", rect.w - 8)
            gui.text(
                f"Ctrl+{offer.key}",
                (rect.centerx, rect.centery + 11),
                10.5,
                theme.SOFT if able else theme.FAINT,
                anchor="center",
            )

    def _paint_telling(self, gui: Gui, area: FRect) -> None:
        box, state = self.drafts.telling, self.shown
        if not state.outcome:
            height = box.height(gui, area.w, 2, 8)
            field = FRect(area.x, area.bottom - 32 - height, area.w, height)
            box.paint(gui, "Telling", field, hint="What happens? Type it here.")
            voice = FRect(area.x, area.bottom - 26, area.w - 126, 28)
            colour = colour_of(state, self.chosen)
            gui.pill(
                "Voice", f"Told by {called(state, self.chosen, 'the GM')} · Tab", voice, self.next_voice, True, colour
            )
            accent = theme.GOLD if box.text.strip() else None
            gui.button(
                "Add · Enter", FRect(voice.right + 6, voice.y, 120, 28), self.tell, accent, not accent, "Tell", 13
            )
            area = area.move_to(h=field.y - 8 - area.y)
        self.paint_told(gui, area, "click a passage to mend it" * (not state.outcome), self.reword)

    def _paint_bottom(self, gui: Gui, rect: FRect) -> None:
        def desk_button(label: str, kind: Callable[["StoryScreen"], Desk], name: str, always: bool = True) -> None:
            bar.button(
                label, partial(self.switch, kind, always), name, theme.GOLD if type(self.opened) is kind else None
            )

        self.paint_timeline(gui, rect, self.review)
        bar = ButtonBar(gui, rect)
        bar.button("‹ Title", self.leave, "Menu")
        bar.button("Undo", self.take_back, dimmed=not self.undoing.can_undo)
        bar.button("Redo", self.undoing.redo, dimmed=not self.undoing.can_redo)
        bar.gap()
        desk_button("Referee Ctrl+G", RefereeDesk, "Referee")
        desk_button(
            f"Dice: {('rolled', 'mixed', 'real')[min(2, len(self.battle.seating.typed))]}", RealDiceDesk, "Dice"
        )
        bar.gap()
        bar.button("Export the chronicle", self.export, "Chronicle")
        desk_button("End the story", EndDesk, "End", always=False)
        bar, safe = ButtonBar(gui, rect, leftwards=True), self.keeper.is_saved
        bar.settings(self.host.show_settings)
        bar.keyed("Help", "F1", self.show_help)
        bar.button(
            "✓ Saved" if safe else "Not saved",
            partial(self.switch, SavingDesk, True),
            "Saved",
            None if safe else theme.ALARM,
        )
