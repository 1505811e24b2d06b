"""A story's replay. It applies recorded events, and needs no rules."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.record import Record
from engine.draw import theme
from engine.ui.button_bar import ButtonBar
from engine.ui.dialog import Dialog
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host
from engine.ui.story.view import MARGIN, Layout, StoryView, offer_chronicle, within
from engine.ui.transport import add_transport, transport_keys

SPEEDS = (0.5, 1, 2, 4, 16)
PAUSE, READING = 1.2, 40
"""Seconds after each step, and the letters that are read in one more."""


class StoryReplay(StoryView):
    def __init__(self, host: Host, record: Record, at: int, playing: bool) -> None:
        super().__init__(host, record.history, at, scrubs=True)
        self.record, self.playing, self.speed, self._wait = record, playing, 1.0, PAUSE / 2

    @property
    def at(self) -> int:
        return self.moment.at

    @property
    def moving(self) -> bool:
        return self.playing or super().moving

    def tick(self, seconds: float) -> None:
        super().tick(seconds * self.speed)
        self._wait -= seconds * self.speed
        if self.playing and self._wait <= 0:
            self.step()
            self.playing = self.at < len(self.history.steps)

    def seek(self, at: int) -> None:
        self.playing = False
        self.show(min(max(at, 0), len(self.history.steps)))

    def step(self) -> None:
        self.playing = False
        if self.at < len(self.history.steps):
            self._wait = PAUSE + len(self.history.steps[self.at].command.words or "") / READING
            self.show(self.at + 1, tumbles=True)

    def landmarks(self) -> Iterable[int]:
        """Each scene."""
        self.marks.catch_up()
        return (step for step, _ in self.marks.landmarks["round"])

    def play_or_pause(self) -> None:
        playing = not self.playing
        self.seek(0 if playing and self.at == len(self.history.steps) else self.at)
        self.playing, self._wait = playing, 0

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + by))]

    def offer_branch(self) -> None:
        def branch() -> None:
            from engine.play.tale import Tale

            self.host.begin(Tale.branch(self.record, self.at, self.record.seating))

        self.seek(self.at)
        if self.shown.outcome:
            raise Complaint("The story has ended here. Step back, or click the timeline, to choose an earlier moment.")
        words = "It becomes a story of its own, with new dice. The one that you are watching is not changed."
        self.host.push(Dialog(self.host, "Play on from here?", words, [("Play on", branch)]))

    def export(self) -> None:
        self.seek(self.at)
        offer_chronicle(self.host, self.history, self.record.path)

    def keys(self) -> dict[str, Action]:
        return transport_keys(self) | {"up": partial(self.change_speed, 1), "down": partial(self.change_speed, -1)}

    def draw(self, gui: Gui) -> None:
        layout = Layout.of(gui.bounds, self.history.state, 0)
        self.draw_frames(gui, layout, "Replay: ")
        self.draw_spotlight(gui, layout.spotlight, None, None, MARGIN)

        def paint_right() -> None:
            area = gui.card(within(layout.right, MARGIN))
            self.paint_told(gui, area, "click a line to go there", lambda line: self.seek(line.step))

        gui.panel("right", layout.right, (self.moment, self.told.back), paint_right)
        shows = (self.at, self.playing, self.speed)
        gui.panel("bottom", layout.bottom, shows, partial(self._paint_bottom, gui, layout.bottom))

    def _paint_bottom(self, gui: Gui, rect: FRect) -> None:
        total = len(self.history.steps)
        self.paint_timeline(gui, rect, self.seek)
        bar = ButtonBar(gui, rect)
        add_transport(bar, self)
        bar.gap()
        bar.button("−", partial(self.change_speed, -1), "Slower")
        gui.text(f"Speed {self.speed:g}×", bar.take(78).center, 12.5, theme.SOFT, anchor="center")
        bar.button("+", partial(self.change_speed, 1), "Faster")
        gui.text(f"{self.at} / {total}", bar.take(90).center, 13, theme.SOFT, anchor="center")
        bar = ButtonBar(gui, rect, leftwards=True)
        bar.button("Export the chronicle", self.export, "Chronicle")
        bar.button("Play on from here", self.offer_branch)
