"""Turns the pointer's and the keyboard's events into what the screen on top does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from engine.board.geometry import Point, length, sub
from engine.ui.cursor import WAYS, Cursor
from engine.ui.gui import NOWHERE, Action, Spot

if TYPE_CHECKING:
    from engine.ui.app import App

# A press that travels further than this is a drag, not a click.
SLIP = 6
# A held Enter must not end one activation after another.
REPEATING = (*WAYS, "+", "=", "-", "backspace", "delete", "tab", "f6", "page up", "page down")


class Inputs:
    def __init__(self, app: "App") -> None:
        self.app, self.gui = app, app.gui
        self.cursor = Cursor(app.gui, self._settle_at)
        self.pressed: Spot | None = None
        self._held: set[int] = set()
        self._shortcut = False
        """The key that is down was one, so it must not type its letter too."""

    def handle(self, event: Event) -> None:
        gui, app = self.gui, self.app
        if event.type == pygame.WINDOWLEAVE and not self.pressed and not self.cursor.stop:
            self._point_at(NOWHERE)
        elif event.type == pygame.MOUSEMOTION:
            self._point_at(self._by_mouse(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3:
            self._settle_at(pointer := self._by_mouse(event.pos))
            self.pressed, gui.pressed_at, gui.pressed_with = gui.spot_at(pointer), pointer, event.button
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= 3:
            self._release(event.button)
        elif event.type == pygame.MOUSEWHEEL:
            under = (spot for spot in reversed(gui.spots) if spot.rect.collidepoint(gui.pointer))
            if scroll := next((spot.scroll for spot in under if spot.scroll), None):
                app.attempt(partial(scroll, event.precise_y))
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.TEXTINPUT and not self._shortcut:
            self.cursor.put_away()
            app.attempt(partial(app.screen.typed, event.text))
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._shortcut = False

    def let_go(self) -> None:
        """Of a press or a cursor that belonged to another screen."""
        self.pressed, self.gui.dragging = None, False
        self.cursor.put_away()

    def _by_mouse(self, position: Point) -> Point:
        self.app.stale |= self.cursor.stop is not None
        self.cursor.stop = None
        factor = self.app.density / self.gui.scale
        return position[0] * factor, position[1] * factor

    def _point_at(self, pointer: Point) -> None:
        gui = self.gui
        before, gui.pointer = gui.pointer, pointer
        if self.pressed and (drag := self.pressed.drag):
            start = gui.pressed_at
            if gui.dragging or length(sub(pointer, start)) > SLIP:
                moved, gui.dragging = sub(pointer, before if gui.dragging else start), True
                self.app.attempt(partial(drag, moved))
        spot = gui.spot_at(pointer)
        if gui.update_hover() or (spot and spot.live and pointer != before):
            self.app.stale = True

    def _settle_at(self, pointer: Point) -> None:
        """A click must land on what the last one left, even if no frame has been shown since."""
        self._point_at(pointer)
        if self.app.stale:
            self.app.draw()

    def _release(self, button: int) -> None:
        pressed, dragged = self.pressed, self.gui.dragging
        if dragged and button == pygame.BUTTON_RIGHT:
            self._act(self.app.screen.keys().get("right click"))
            pressed = self.pressed
        self.pressed, self.gui.dragging = None, False
        if dragged:
            self.app.stale = True
            self._act(pressed.drop if pressed else None)
        elif button == pygame.BUTTON_RIGHT:
            self._act(self.app.screen.keys().get("right click"))
        elif button == pygame.BUTTON_LEFT and pressed and pressed.rect.collidepoint(self.gui.pointer):
            self._act(pressed.click)

    def _key(self, event: Event) -> None:
        name, shift = pygame.key.name(event.key).strip("[]").replace("enter", "return"), event.mod & pygame.KMOD_SHIFT
        if event.key in self._held and name not in REPEATING:
            return
        self._held.add(event.key)
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_ALT:
            name = f"ctrl+{'shift+' * bool(shift)}{name}"
        own, moves = self.app.screen.keys() | self.app.keys(), self._moves(bool(shift))
        if self.cursor.stop:
            # The arrows are a text's or a replay's own, until the cursor is on a button.
            own |= {key: moves[key] for key in (*WAYS, "tab") if self.cursor.stop.name}
            own |= {"return": self._click, "space": self._click, "escape": partial(self._escape, own.get("escape"))}
        action = (moves | own).get(name)
        self._shortcut = action is not None
        self._act(action)

    def _moves(self, shift: bool) -> dict[str, Action]:
        cursor, screen = self.cursor, self.app.screen
        tab = partial(cursor.tab, screen, -1 if shift else 1)
        moves: dict[str, Action] = {key: partial(cursor.arrow, screen, way, shift) for key, way in WAYS.items()}
        moves |= {"tab": tab, "f6": tab, "page up": partial(cursor.page, -1), "page down": partial(cursor.page, 1)}
        return {key: partial(self._once_drawn, move) for key, move in moves.items()}

    def _once_drawn(self, move: Callable[[], object]) -> None:
        self._settle_at(self.gui.pointer)
        move()

    def _click(self) -> None:
        self._settle_at(self.gui.pointer)
        if self.cursor.stop and (spot := self.gui.spot_at(self.gui.pointer)) and spot.click:
            spot.click()

    def _escape(self, screens_own: Action | None) -> None:
        on_table = self.cursor.stop and not self.cursor.stop.name
        self.cursor.put_away()
        if on_table and screens_own:
            screens_own()

    def _act(self, action: Action | None) -> None:
        if action:
            self.app.say("")
            self.app.attempt(action)
