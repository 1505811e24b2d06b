"""The window, and its loop."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event

from engine.battle.complaint import Complaint
from engine.battle.state import Figure
from engine.board.geometry import scaled
from engine.board.values import replace
from engine.draw import theme
from engine.draw.lettering import load_fonts
from engine.draw.mecha import mecha
from engine.files.places import shipped
from engine.files.settings import Settings, keep
from engine.ui.display import SMALLEST, first_size, open_display, scale_to_hold, size_for, ui_scale
from engine.ui.gui import NOWHERE, Action, Gui
from engine.ui.inputs import Inputs
from engine.ui.notices import paint_message, paint_whole
from engine.ui.router import Router
from engine.ui.screen import Screen
from engine.ui.sound.speaker import Speaker

if TYPE_CHECKING:
    from engine.ui.players_window import PlayersWindow

FRAME = 1 / 60
WATCH = 0.7
"""Seconds between looks at the files that a screen shows."""
REST = 0.45


class App(Router):
    def __init__(self, size: tuple[int, int] | None = None, scale: float | None = None) -> None:
        """`scale` stands in for the one in the settings."""
        super().__init__()
        open_display()
        load_fonts(shipped("assets", "fonts"))
        self.settings, self.speaker = Settings.load(), Speaker()
        self._opened_at = size or first_size(self.settings.window)
        self.window = pygame.Window("Jern Table", self._opened_at, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = (960, 540)
        self.window.set_icon(mecha(Figure(parts=("rifle", "blade")), theme.SKY, 0, 24, 270))
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        pygame.key.set_repeat(350, 60)
        self._given_scale = scale
        self.gui = Gui(self.window.get_surface(), 1)
        self.inputs = Inputs(self)
        self.cursor = self.inputs.cursor
        self.running = True
        self.stale = True
        self.frames = 0
        self.message = ""
        self._message_until = self._unwatched = self._rested = 0.0
        self._resting_at = NOWHERE
        self._on_top: Screen | None = None
        self.players: PlayersWindow | None = None
        self._fit()

    def say(self, message: str) -> None:
        if message or self.message:
            self.message, self._message_until = message, time.monotonic() + 3 + len(message) / 25
            self.stale = True

    def sound(self, name: str) -> None:
        if not self.settings.muted:
            self.speaker.play(name, self.settings.volume / 100)

    def adjust(self, **settings: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **settings)
        if "scale" in settings:
            self._given_scale = None
            if self.settings.scale and not self.settings.full_screen:
                self.window.size = size_for(self.settings.scale / 100, self.window.size)
        if self.settings.full_screen > before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self.settings.full_screen < before.full_screen:
            self.window.set_windowed()
        if self.settings.muted < before.muted:
            self.speaker.open()
        self._fit()
        keep(**settings)

    def largest_scale(self) -> float:
        return scale_to_hold(SMALLEST, self.gui.surface.size) / self.density

    def keys(self) -> dict[str, Action]:
        """Those that work on every screen."""
        return {
            "f10": self.show_settings,
            "f11": partial(self.adjust, full_screen=not self.settings.full_screen),
            "ctrl+m": self._switch_sound,
        }

    def _switch_sound(self) -> None:
        self.adjust(muted=not self.settings.muted)
        self.say("Sound is off. Ctrl+M brings it back." if self.settings.muted else "Sound is on.")

    def switch_players_window(self) -> None:
        from engine.ui.players_window import PlayersWindow

        if self.players:
            self.players.window.destroy()
        self.players, self.stale = None if self.players else PlayersWindow(), True
        self.window.focus()

    def quit(self) -> None:
        self.check_leaving()
        self.running = False

    def run(self) -> None:
        self.guarded(partial(self.step, 0))
        self.guarded(self.warm_up)
        if not self.settings.muted:
            self.speaker.open()
        last = time.monotonic()
        while self.running:
            now = time.monotonic()
            self.guarded(partial(self.step, min(now - last, 3 * FRAME)))
            last = now
            # When idle, sleeping here uses less of the processor than pygame.event.wait does.
            time.sleep(max(0.0, now + FRAME - time.monotonic()))
        for trial in self.trials:
            trial.stop()
        if self.window.size != self._opened_at and not self.settings.full_screen:
            with suppress(Complaint):
                keep(window=self.window.size)
        self.window.destroy()

    def guarded(self, work: Action) -> None:
        try:
            work()
        except Exception as error:
            from engine.ui.trouble_screen import TroubleScreen

            if isinstance(self.screen, TroubleScreen):
                self.screens.pop()
                # It is all that draws beside this screen.
                if self.players:
                    self.switch_players_window()
            self.gui.surface.set_clip(None)
            self.push(TroubleScreen(self, error, self.screens))
            # A fault in showing this is the window's own, and ends the program.
            self.draw()
            self.window.flip()
            self.stale = False

    def step(self, seconds: float) -> None:
        """One turn of the loop. It draws only if something has changed."""
        for event in pygame.event.get():
            self._handle(event)
        if self.message and time.monotonic() > self._message_until:
            self.say("")
        self._rest(seconds)
        self._unwatched += seconds
        if self._unwatched >= WATCH and not self.inputs.pressed:
            self._unwatched = 0.0
            self.look_again()
        for trial in self.trials:
            if trial.poll():
                self.stale = True
                if not trial.running:
                    self.say(trial.problem or f"Test done: {trial.name} won {trial.rate}.")
        if self.screen.moving:
            self.attempt(partial(self.screen.tick, seconds))
        if self.stale and self.running:
            self.draw()
            self.window.flip()
            if self.players:
                self.players.draw(next(filter(None, (each.broadcast() for each in self.screens[::-1])), None))
            self.frames += 1
            self.stale = False
        elif seconds:
            next(self.screen.chores, None)

    def repaint(self) -> None:
        if self.screens and self.screen is not self._on_top:
            self._on_top = self.screen
            self.inputs.let_go()
        self.gui.forget()
        self.gui.spots = []
        self.stale = True

    def _fit(self) -> None:
        surface = self.gui.surface = self.window.get_surface()
        self.density = surface.width / self.window.size[0]
        chosen = self._given_scale or (self.settings.scale and self.settings.scale / 100)
        before, self.gui.scale = self.gui.scale, ui_scale(surface.size, self.density, chosen)
        if self.gui.pointer != NOWHERE:
            self.gui.pointer = scaled(self.gui.pointer, before / self.gui.scale)
        self.repaint()

    def draw(self) -> None:
        gui = self.gui
        # What is under the pointer is known only once the spots are placed, and may have moved since last frame.
        for _ in range(3):
            gui.begin()
            gui.enter_taken = self._enter_taken()
            self.screen.draw(gui)
            self.cursor.follow()
            if not (gui.update_hover() or gui.unsettled or gui.enter_taken != self._enter_taken()):
                break
        if self.message:
            paint_message(gui, self.message, self.screen.message_foot(gui.bounds))
        self.cursor.paint()
        if self._rested >= REST and (whole := gui.cut_at(gui.pointer)):
            paint_whole(gui, whole)

    def _enter_taken(self) -> bool:
        return self.cursor.stop is not None or self.screen.takes_enter

    def _rest(self, seconds: float) -> None:
        """A text that was cut is shown whole once the pointer has rested on it."""
        was, before, self._resting_at = self._rested >= REST, self._resting_at, self.gui.pointer
        self._rested = self._rested + seconds if before == self._resting_at else 0
        if was != (self._rested >= REST) and self.gui.cut_at(before):
            self.stale = True

    def attempt(self, action: Callable[[], object]) -> None:
        self.stale = True
        try:
            action()
        except Complaint as complaint:
            self.sound("refused")
            self.say(str(complaint))

    def _handle(self, event: Event) -> None:
        if getattr(event, "window", None) not in (None, self.window):
            self._handle_players(event)
        # SDL follows WINDOWCLOSE with QUIT only for its last window.
        elif event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and self.players):
            self.attempt(self.quit)
        elif event.type == pygame.DROPFILE:
            self.attempt(partial(self.take_file, Path(event.file)))
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED):
            self._fit()
        else:
            self.inputs.handle(event)

    def _handle_players(self, event: Event) -> None:
        if self.players and event.type == pygame.WINDOWCLOSE:
            self.switch_players_window()
        elif self.players and event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self.players.forget()
            self.stale = True
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT):
            # Going full screen takes the keyboard there, but it is still the laptop's.
            self.inputs.handle(event)
