"""Setting a scene, or taking one."""

from functools import partial
from typing import TYPE_CHECKING

from engine.battle.commands import Command
from engine.battle.state import Unit
from engine.battle.story import FRAMES, GM, Contest, Frame, Party
from engine.battle.telling import AMUN, SCENE, Prepared, cast_of, power_of
from engine.board.values import replace
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.story.parties import PartiesDesk

if TYPE_CHECKING:
    from engine.ui.story.story_screen import StoryScreen


class SceneDesk(PartiesDesk):
    """The first party is the thief, and any second contests it."""

    title = "A new scene"

    def __init__(self, screen: "StoryScreen", amun: bool = False) -> None:
        super().__init__(screen)
        self.conflict, self.setting = screen.drafts.conflict, screen.drafts.setting
        self.focus, self.fields = self.conflict, [self.conflict, self.setting]
        self.frame: Frame = next(frame for frame in FRAMES if frame != self.story.frame)
        self.take_for(screen.chosen, choosing=True)
        self.amun = amun
        if self.story.frame is None and self.rules.prepared and not (self.conflict.text or self.setting.text):
            self.use(self.rules.prepared[0])

    def frame_of(self, side: int) -> Frame:
        return (self.story.frame if side else None) or self.frame

    def take_for(self, who: str, choosing: bool = False) -> None:
        self.parties, self.amun, self.open = [Party(who)], False, ""
        if who and (choosing or self.frame == self.story.frame):
            elsewhere = (frame for frame in FRAMES if frame != self.story.frame)
            self.frame = max(elsewhere, key=partial(power_of, self.state.units[who]))

    def contest_by(self, who: str) -> None:
        princes = tuple(each for each in self.parties[0].princes if who and each.unit != who)
        self.parties, self.open = [replace(self.parties[0], princes=princes), *[Party(who)] * bool(who)], ""

    def pick(self, unit: Unit, frame: Frame | None) -> None:
        self.frame = frame or self.frame
        self.take_for(unit.id)

    def use(self, scene: Prepared) -> None:
        """Over anything but the players' own words."""
        self.screen.drafts.prefill(scene)
        self.frame = scene.frame

    def command(self) -> Command:
        contest = Contest(tuple(self.parties)) if self.parties[1:] else None
        name, who = AMUN if self.amun else SCENE, self.parties[0].unit or None
        return Command(name, who, self.conflict.text, option=self.frame, words=self.setting.text, contest=contest)

    def submit(self) -> None:
        if empty := next((each for each in self.fields if not each.text.strip()), None):
            was, self.focus = self.focus, empty
            if was is self.conflict and empty is self.setting:
                return
        super().submit()

    def fill(self, column: Column) -> None:
        who, thief = self.parties[0].unit, self.state.units.get(self.parties[0].unit)
        self.verb = "Roll for the scene" if self.parties[1:] else "Take the scene" if thief else "Set the scene"
        column.pills(
            [
                Pill("GM", partial(self.take_for, GM), not who, "by GM", theme.GOLD),
                *self.personas("by", who, self.take_for),
            ]
        )
        column.pills(
            self.frames(
                self.frame, partial(setattr, self, "frame"), lambda frame: f" {power_of(thief, frame)}" if thief else ""
            )
        )
        self.passage(column, "conflict", self.conflict, "The conflict: what is to be settled?", 1)
        self.passage(column, "setting", self.setting, "Set the scene: what is going on, and who is there?")
        if thief and self.story.frame:
            self._fill_taking(column, thief, self.story.frame)
        if self.rules.prepared:
            scenes = (line.step for line in self.screen.moment.lines if line.event.kind == "scene")
            played = {self.screen.history.steps[step - 1].command.item for step in scenes}
            column.heading("Scenes that the story has ready")
            column.pills(
                Pill(
                    "✓ " * (each.conflict in played) + each.name,
                    partial(self.use, each),
                    each.conflict == self.conflict.text,
                    f"ready {number}",
                    theme.GOLD,
                )
                for number, each in enumerate(self.rules.prepared)
            )

    def _fill_taking(self, column: Column, thief: Unit, here: Frame) -> None:
        def holds_amun(unit: Unit) -> bool:
            return any(self.rules.deck[card].takes_scene for card in self.story.hand(unit.id))

        def switch_amun() -> None:
            self.amun = not self.amun
            self.contest_by(GM)

        if holds_amun(thief):
            column.pills([Pill("Play Amun, and take it with no roll", switch_amun, self.amun, "Amun", theme.GOLD)])
        able = [unit for unit in cast_of(self.state) if unit != thief and power_of(unit, here)]
        able = [unit for unit in able if holds_amun(unit) or not self.amun]
        keeper = self.parties[1].unit if self.parties[1:] else GM
        column.heading("Answered with Amun by" if self.amun else "Contested by")
        nobody = Pill("Nobody", partial(self.contest_by, GM), not keeper, "against nobody", theme.GOLD)
        column.pills([nobody, *self.personas("against", keeper, self.contest_by, able)])
        for side, party in enumerate(self.parties if keeper else ()):
            unit = self.state.units[party.unit]
            column.heading(
                f"{unit.name} adds {FRAMES[self.frame_of(side)].name} Power", theme.side_colour(self.state, unit.side)
            )
            self.fill_help(column, side)
