"""The replay viewer. It applies recorded events, and needs no rules."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect, Surface

from engine.battle.record import Record
from engine.battle.wording import listed
from engine.draw import theme
from engine.draw.pen import Pen
from engine.draw.picture import paint_state
from engine.ui.button_bar import ButtonBar
from engine.ui.desks.branching import BranchingDesk
from engine.ui.desks.measuring import MeasuringDesk
from engine.ui.desks.sharing import SharingDesk
from engine.ui.gui import Action, Gui, Spot
from engine.ui.screen import Host
from engine.ui.table_screen import Layout, TableScreen
from engine.ui.table_view import Marks, Pull
from engine.ui.timeline import Timeline
from engine.ui.transport import add_transport, transport_keys

SLOWEST, FASTEST, FASTEST_HEARD = 0.125, 64.0, 4.0
REHEARSALS = 8


class ReplayScreen(TableScreen):
    def __init__(self, host: Host, record: Record, at: int, playing: bool, viewer: str | None) -> None:
        super().__init__(host, record.history, at, viewer)
        self.record, self.playing = record, playing
        self.speed, self.timeline = 1.0, Timeline(scrubs=True)
        self._at = at

    def preparing(self) -> Iterator[object]:
        """The table after each collapse is drawn unseen, so that the first seek there finds its pictures made."""
        tables = {id(state.table): state for state in self.history.states}.values()
        skylines = {
            tuple(piece.height for piece in each.table.terrain if piece.kind != "wreck"): each for each in tables
        }
        for state in list(skylines.values())[-REHEARSALS:]:
            paint_state(Pen(Surface((1, 1), depth=32), self.host.gui.scale), self.view.camera, state)
            yield None
        yield from super().preparing()

    @property
    def at(self) -> int:
        return self._at

    @property
    def moving(self) -> bool:
        return self.playing or bool(self.stage.queue) or (isinstance(self.desk, SharingDesk) and self.desk.filming)

    def tick(self, seconds: float) -> None:
        if isinstance(self.desk, SharingDesk):
            self.desk.work()
        spare = self.animate(seconds * self.speed)
        while self.playing and not self.stage.queue:
            self.playing = self.at < len(self.history.steps)
            self._next()
            spare = self.stage.tick(spare)
        if self.speed <= FASTEST_HEARD:
            self.cues.follow(self.stage)

    def _next(self) -> None:
        if self.at < len(self.history.steps):
            self.stage.play(self.history.steps[self.at].events)
            self._at += 1

    def seek(self, at: int) -> None:
        self._at, self.playing = min(max(at, 0), len(self.history.steps)), False
        self.stage.show(self.history.states[self.at])

    def landmarks(self) -> Iterable[int]:
        """Each round, kill, critical and ruling."""
        landmarks = self.chronicle(self.stage.viewer).landmarks
        return (step for kind, entries in landmarks.items() if kind != "turn" for step, _ in entries)

    def step(self) -> None:
        self.playing = False
        self.stage.skip()
        self._next()

    def play_or_pause(self) -> None:
        if self.playing:
            self.seek(self.at)
            return
        if self.at == len(self.history.steps):
            self.seek(0)
        self.playing = True

    def set_speed(self, speed: float) -> None:
        self.speed = float(f"{min(FASTEST, max(SLOWEST, speed)):.2g}")

    def show_branching(self) -> None:
        self.seek(self.at)
        self.switch_desk(BranchingDesk, lambda: BranchingDesk(self))

    def show_sharing(self) -> None:
        self.seek(self.at)
        self.switch_desk(SharingDesk, lambda: SharingDesk(self))

    def show_report(self) -> None:
        self.seek(self.at)
        self.host.report(self.record)

    def keys(self) -> dict[str, Action]:
        keys: dict[str, Action] = {
            "up": lambda: self.set_speed(2 ** (round(math.log2(self.speed)) + 1)),
            "down": lambda: self.set_speed(2 ** (round(math.log2(self.speed)) - 1)),
            "r": self.show_ruler,
            "p": self.show_screening,
        }
        return self.with_desk(self.view.keys() | transport_keys(self) | keys)

    def draw(self, gui: Gui) -> None:
        layout, desk = self.lay_out(gui), self.desk
        state, pointed = self.stage.state, self.unit_pointed_at(gui)
        click = partial(self.click_for_desk, gui) if desk else self.stage.skip
        self.view.draw(gui, self.stage, self.measured(gui, Marks()), click, Pull(desk.grab, click) if desk else None)
        unit = state.unit_to_play
        doing = state.progress if state.outcome else listed((state.turn.side, unit and unit.name), " · ")
        gui.panel(
            "top", layout.top, state, lambda: self.paint_top(gui, layout.top, f"Replay: {doing}", self.stage.skip)
        )

        def paint_left() -> None:
            if desk:
                desk.paint(gui, layout.left_card)
            elif unit := pointed or state.in_question:
                self.paint_unit(gui, gui.card(layout.left_card), unit, layout.roomy)
            else:
                self.paint_forces(gui, gui.card(layout.left_card))

        gui.panel("left", layout.left, object() if desk else (state, pointed), paint_left)
        self.draw_log(gui, layout.right, layout.right_card, self.seek, ahead=True)
        shows = (self.at, self.playing, self.speed, type(desk))
        gui.panel("bottom", layout.bottom, shows, lambda: self._paint_bottom(gui, layout))

    def _paint_bottom(self, gui: Gui, layout: Layout) -> None:
        total, desk = len(self.history.steps), self.desk
        gui.fill(layout.bottom, theme.PANEL)
        self.timeline.paint(gui, layout.timeline, self.chronicle(self.stage.viewer), self.at, self.seek)
        bar = ButtonBar(gui, layout.bottom)
        add_transport(bar, self)
        self._paint_speed(gui, bar.take(200))
        gui.text(f"{self.at} / {total}", bar.take(90).midleft, 13, theme.SOFT)
        bar = ButtonBar(gui, layout.bottom, leftwards=True)
        self.add_zoom_buttons(bar)
        self.add_screening_button(bar)
        bar.keyed("Ruler", "R", self.show_ruler, isinstance(desk, MeasuringDesk))
        bar.button("Share", self.show_sharing, lit=theme.GOLD if isinstance(desk, SharingDesk) else None)
        bar.button("Report", self.show_report)
        bar.button(
            "Play on from here", self.show_branching, lit=theme.GOLD if isinstance(desk, BranchingDesk) else None
        )

    def _paint_speed(self, gui: Gui, rect: FRect) -> None:
        track, octaves = FRect(rect.x + 88, rect.centery - 2, rect.w - 100, 4), math.log2(FASTEST / SLOWEST)

        def pointed(_moved: object = None) -> None:
            self.set_speed(SLOWEST * 2 ** (round(4 * octaves * (gui.pointer[0] - track.x) / track.w) / 4))

        gui.spot(Spot("Speed", track.inflate(16, 24), pointed, pointed))
        gui.text(f"Speed {self.speed:g}×", (track.x - 10, rect.centery), 12.5, theme.SOFT, anchor="midright")
        gui.box(track, theme.RAISED, 2)
        gui.disc((track.x + track.w * math.log2(self.speed / SLOWEST) / octaves, track.centery), 7, theme.TEXT)
