"""The window: its scale, its input and its loop."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from engine.battle.complaint import Complaint
from engine.battle.state import Figure
from engine.board.geometry import Point, length, sub
from engine.draw import theme
from engine.draw.lettering import load_fonts
from engine.draw.mecha import mecha
from engine.files.places import shipped
from engine.ui.gui import NOWHERE, Action, Gui, Spot
from engine.ui.router import Router

if TYPE_CHECKING:
    from engine.ui.players_window import PlayersWindow

SMALLEST = (1280, 720)
ROOMY = (1600, 900)
FRAME = 1 / 60
WATCH = 0.7
"""Seconds between looks at the files that a screen shows."""
# A press that travels further than this is a drag, not a click.
SLIP = 6
# A held Enter must not end one activation after another.
REPEATING = ("left", "right", "up", "down", "+", "=", "-", "backspace", "delete")


def ui_scale(pixels: tuple[int, int], density: float, chosen: float | None) -> float:
    """Follows the window and the display, but never so large that the smallest layout would not fit."""
    fits, roomy = (min(pixels[0] / size[0], pixels[1] / size[1]) for size in (SMALLEST, ROOMY))
    return max(0.25, min(fits, chosen * density if chosen else max(density, roomy)))


def open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Otherwise the click that focuses the window is swallowed.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    missing = Complaint("There is no display to open a window on. 'jern --help' lists commands that need none.")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise missing from error
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise missing


class App(Router):
    def __init__(self, size: tuple[int, int] | None = None, scale: float | None = None) -> None:
        super().__init__()
        open_display()
        load_fonts(shipped("assets", "fonts"))
        if size is None:
            width = max(SMALLEST[0], int(min(w * 0.88 for w in _desktop_widths())))
            size = (width, width * 9 // 16)
        self.window = pygame.Window("Jern Table", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = (960, 540)
        self.window.set_icon(mecha(Figure(parts=("rifle", "blade")), theme.SKY, 0, 24, 270))
        pygame.key.set_repeat(350, 60)
        self.chosen_scale = scale
        self.gui = Gui(self.window.get_surface(), 1)
        self.running = True
        self.stale = True
        self.frames = 0
        self.message = ""
        self._message_until = self._unwatched = 0.0
        self._pressed: Spot | None = None
        self._held: set[int] = set()
        self._shortcut = False
        """The key that is down was one, so it must not type its letter too."""
        self.players: PlayersWindow | None = None
        self._fit()

    def say(self, message: str) -> None:
        if message or self.message:
            self.message, self._message_until = message, time.monotonic() + 3 + len(message) / 25
            self.repaint()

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
        self.step(0)
        self.warm_up()
        last = time.monotonic()
        while self.running:
            now = time.monotonic()
            self.step(min(now - last, 3 * FRAME))
            last = now
            # When idle, sleeping here uses less of the processor than pygame.event.wait does.
            time.sleep(max(0.0, now + FRAME - time.monotonic()))
        for trial in self.trials:
            trial.stop()
        self.window.destroy()

    def step(self, seconds: float) -> None:
        """One turn of the loop. It draws only if something has changed."""
        for event in pygame.event.get():
            self._handle(event)
        if self.message and time.monotonic() > self._message_until:
            self.say("")
        self._unwatched += seconds
        if self._unwatched >= WATCH and not self._pressed:
            self._unwatched = 0.0
            self.look_again()
        for trial in self.trials:
            if trial.poll():
                self.stale = True
                if not trial.running:
                    self.say(trial.problem or f"Test done: {trial.name} won {trial.rate}.")
        if self.screen.moving:
            self._attempt(lambda: self.screen.tick(seconds))
        if self.stale and self.running:
            self._draw()
            self.window.flip()
            if self.players:
                self.players.draw(next(filter(None, (each.broadcast() for each in self.screens[::-1])), None))
            self.frames += 1
            self.stale = False

    def repaint(self) -> None:
        self.gui.forget()
        self.gui.spots = []
        self.stale = True

    def _fit(self) -> None:
        surface = self.gui.surface = self.window.get_surface()
        self._density = surface.width / self.window.size[0]
        self.gui.scale = ui_scale(surface.size, self._density, self.chosen_scale)
        self.repaint()

    def _draw(self) -> None:
        gui = self.gui
        # What is under the pointer is known only once the spots are placed, and may have moved since last frame.
        for _ in range(3):
            gui.spots, gui.unsettled = [], False
            self.screen.draw(gui)
            if not (self._update_hover() or gui.unsettled):
                break
        if self.message:
            self._draw_message()

    def _draw_message(self) -> None:
        gui, width = self.gui, min(560, self.gui.measure(self.message, 14) + 4)
        lines = [line for part in self.message.splitlines()[:6] for line in gui.lines(part, 14, width)]
        rect = FRect(0, 0, width + 32, len(lines) * 20 + 20)
        rect.midbottom = self.screen.message_foot(gui.bounds)
        gui.fill(rect, theme.RAISED)
        gui.frame(rect, theme.GOLD, 1)
        for number, line in enumerate(lines):
            gui.text(line, (rect.centerx, rect.y + 20 + 20 * number), anchor="center", width=width)

    def _update_hover(self) -> bool:
        spot = self.gui.spot_at(self.gui.pointer)
        before, self.gui.hover = self.gui.hover, spot.name if spot else ""
        return before != self.gui.hover

    def _attempt(self, action: Callable[[], object]) -> None:
        self.stale = True
        try:
            action()
        except Complaint as complaint:
            self.say(str(complaint))

    def _handle(self, event: Event) -> None:
        if getattr(event, "window", None) not in (None, self.window):
            self._handle_players(event)
        elif event.type == pygame.QUIT:
            self._attempt(self.quit)
        elif event.type == pygame.WINDOWCLOSE and self.players:
            # SDL follows this with QUIT only for its last window.
            self._attempt(self.quit)
        elif event.type == pygame.DROPFILE:
            self._attempt(lambda: self.take_file(Path(event.file)))
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED):
            self._fit()
        elif event.type == pygame.WINDOWLEAVE and not self._pressed:
            self._point_at(NOWHERE)
        elif event.type == pygame.MOUSEMOTION:
            self._point_at(self._logical(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3:
            self._press(self._logical(event.pos))
            self.gui.pressed_with = event.button
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= 3:
            self._release(event.button)
        elif event.type == pygame.MOUSEWHEEL:
            under = (spot for spot in reversed(self.gui.spots) if spot.rect.collidepoint(self.gui.pointer))
            if scroll := next((spot.scroll for spot in under if spot.scroll), None):
                self._attempt(lambda: scroll(event.precise_y))
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.TEXTINPUT and not self._shortcut:
            self._attempt(lambda: self.screen.typed(event.text))
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._shortcut = False

    def _handle_players(self, event: Event) -> None:
        if self.players and event.type == pygame.WINDOWCLOSE:
            self.switch_players_window()
        elif self.players and event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self.players.forget()
            self.stale = True
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT):
            # Going full screen takes the keyboard there, but it is still the laptop's.
            self._handle(Event(event.type, event.dict | {"window": None}))

    def _logical(self, position: Point) -> Point:
        factor = self._density / self.gui.scale
        return position[0] * factor, position[1] * factor

    def _point_at(self, pointer: Point) -> None:
        gui = self.gui
        before, gui.pointer = gui.pointer, pointer
        if self._pressed and (drag := self._pressed.drag):
            start = gui.pressed_at
            if gui.dragging or length(sub(pointer, start)) > SLIP:
                moved, gui.dragging = sub(pointer, before if gui.dragging else start), True
                self._attempt(lambda: drag(moved))
        spot = gui.spot_at(pointer)
        if self._update_hover() or (spot and spot.live and pointer != before):
            self.stale = True

    def _press(self, pointer: Point) -> None:
        self._point_at(pointer)
        # A click must land on what the last one left, even if no frame has been shown since.
        if self.stale:
            self._draw()
        spot = self.gui.spot_at(pointer)
        self._pressed, self.gui.pressed_at = spot, pointer

    def _release(self, button: int) -> None:
        pressed, dragged = self._pressed, self.gui.dragging
        if dragged and button == pygame.BUTTON_RIGHT:
            self._act(self.screen.keys().get("right click"))
        self._pressed, self.gui.dragging = None, False
        if dragged:
            self.stale = True
            self._act(pressed.drop if pressed else None)
        elif button == pygame.BUTTON_RIGHT:
            self._act(self.screen.keys().get("right click"))
        elif button == pygame.BUTTON_LEFT and pressed and pressed.rect.collidepoint(self.gui.pointer):
            self._act(pressed.click)

    def _key(self, event: Event) -> None:
        name = pygame.key.name(event.key).strip("[]").replace("enter", "return")
        if event.key in self._held and name not in REPEATING:
            return
        self._held.add(event.key)
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            name = f"ctrl+{'shift+' * bool(event.mod & pygame.KMOD_SHIFT)}{name}"
        action = self.screen.keys().get(name)
        self._shortcut = action is not None
        self._act(action)

    def _act(self, action: Action | None) -> None:
        if action:
            self.say("")
            self._attempt(action)


def _desktop_widths() -> tuple[float, float]:
    """The widest 16:9 window that the desktop's width allows, and that its height does."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return width, height * 16 / 9
