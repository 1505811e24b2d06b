"""The replay viewer. It applies recorded events, and needs no rules."""

from functools import partial

from pygame import FRect

from engine.battle.history import History
from engine.draw import theme
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host
from engine.ui.table_screen import Layout, TableScreen
from engine.ui.table_view import Marks
from engine.ui.timeline import paint_timeline

SPEEDS = (1, 2, 4, 8)


class ReplayScreen(TableScreen):
    def __init__(self, host: Host, history: History, at: int, playing: bool) -> None:
        super().__init__(host, history, at)
        self.at = at
        """How many steps have been shown, or are being."""
        self.playing = playing
        self.speed = 1

    @property
    def moving(self) -> bool:
        return self.playing or bool(self.stage.queue)

    def tick(self, seconds: float) -> None:
        self.stage.tick(seconds * self.speed)
        if self.playing and not self.stage.queue:
            self.playing = self.at < len(self.history.steps)
            self._next()

    def _next(self) -> None:
        if self.at < len(self.history.steps):
            self.stage.play(self.history.steps[self.at].events)
            self.at += 1

    def seek(self, at: int) -> None:
        self.at, self.playing = min(max(at, 0), len(self.history.steps)), False
        self.cut_to(self.at)

    def step(self) -> None:
        self.playing = False
        self.stage.skip()
        self._next()

    def step_back(self) -> None:
        self.seek(self.at - 1)

    def play_or_pause(self) -> None:
        if self.playing:
            self.seek(self.at)
            return
        if self.at == len(self.history.steps):
            self.seek(0)
        self.playing = True

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def keys(self) -> dict[str, Action]:
        return self.view.keys() | {
            "escape": self.host.back,
            "space": self.play_or_pause,
            "left": self.step_back,
            "right": self.step,
            "home": partial(self.seek, 0),
            "end": partial(self.seek, len(self.history.steps)),
        }

    def draw(self, gui: Gui) -> None:
        layout = self.lay_out(gui)
        state, pointed = self.stage.state, self.unit_pointed_at(gui)
        self.view.draw(gui, self.stage, Marks(), self.stage.skip)
        doing = (
            state.progress if state.outcome else state.turn.side + (f" · {state.active.name}" if state.active else "")
        )
        gui.panel(
            "top", layout.top, state, lambda: self.paint_top(gui, layout.top, f"Replay: {doing}", self.stage.skip)
        )

        def paint_left() -> None:
            area = gui.card(layout.left_card)
            if unit := pointed or state.active:
                self.paint_unit(gui, area, unit, layout.roomy)
            else:
                self.paint_forces(gui, area)

        gui.panel("left", layout.left, (state, pointed), paint_left)
        shows = (state, len(self.stage.log), self.log.scroll.offset)
        gui.panel("log", layout.right, shows, lambda: self.log.paint(gui, layout.right_card, state, self.stage.log))
        gui.panel("bottom", layout.bottom, (self.at, self.playing, self.speed), lambda: self._paint_bottom(gui, layout))

    def _paint_bottom(self, gui: Gui, layout: Layout) -> None:
        bar, y = layout.bottom, layout.bottom.centery - 16
        gui.fill(bar, theme.PANEL)
        gui.button("‹ Back", FRect(12, y, 68, 32), self.host.back, name="Back", size=13)
        gui.button("← Step", FRect(96, y, 68, 32), self.step_back, dimmed=not self.at, name="Step back", size=13)
        gui.button("Pause" if self.playing else "Play", FRect(170, y, 68, 32), self.play_or_pause, theme.GOLD, size=13)
        gui.button(
            "Step →", FRect(244, y, 68, 32), self.step, dimmed=self.at == len(self.history.steps), name="Step", size=13
        )
        paint_timeline(gui, layout.timeline, self.history, self.at, self.seek, scrubs=True)
        self.paint_zoom_buttons(gui, bar.right - 12, y)
        gui.button(f"Speed {self.speed}×", FRect(bar.right - 224, y, 84, 32), self.next_speed, name="Speed", size=13)
        gui.text(
            f"{self.at} / {len(self.history.steps)}", (bar.right - 236, bar.centery), 13, theme.SOFT, anchor="midright"
        )
