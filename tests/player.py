"""Works the window as a person does: with the pointer, through input events alone."""

import pygame

from engine.battle.ruleset import legal
from engine.board.geometry import add, resized
from engine.board.ground import middle_of
from engine.ui.battle_screen import BattleScreen
from engine.ui.orders_panel import spot_name


class Player:
    def __init__(self, app):
        self.app = app
        self.pixel = (0, 0)
        app.step(0)

    @property
    def screen(self):
        return self.app.screen

    @property
    def state(self):
        return self.screen.battle.state

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.app.step(0)

    def move_to_pixel(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=pixel)

    def press(self, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel, button=button)

    def release(self, button=1):
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel, button=button)

    def key(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        """Each letter is a key and then its text, as SDL sends them. A line end is Enter."""
        for letter in text:
            key = pygame.K_RETURN if letter == "\n" else ord(letter.lower())
            self.send(pygame.KEYDOWN, key=key, mod=0)
            if letter != "\n":
                self.send(pygame.TEXTINPUT, text=letter)
            self.send(pygame.KEYUP, key=key, mod=0)

    def clicks(self, *places):
        for where in places:
            self.click(where)

    def sees(self, name):
        return any(spot.name == name and spot.rect for spot in self.app.gui.spots)

    def pixels(self):
        return pygame.image.tobytes(self.app.window.get_surface(), "RGB")

    def assert_fresh(self):
        """No panel that was skipped differs from a full repaint."""
        self.app.say("")
        self.app.step(0)
        shown = self.pixels()
        self.app.repaint()
        self.app.draw()
        assert self.pixels() == shown

    def wheel(self, notches):
        self.send(pygame.MOUSEWHEEL, precise_y=notches)

    def place_of(self, where):
        """A button by its name, or a place on the table in inches."""
        if isinstance(where, str):
            return next(spot for spot in self.app.gui.spots if spot.name == where).rect.center
        return self.screen.view.camera.to_screen(where)

    def point(self, where, shift=(0, 0)):
        self.pixel = tuple(round(value * self.app.gui.scale) for value in add(self.place_of(where), shift))
        self.move_to_pixel(self.pixel)

    def click(self, where, shift=(0, 0)):
        self.point(where, shift)
        self.press()
        self.release()

    def drag(self, where, by):
        self.point(where)
        self.press()
        self.pixel = tuple(round(at + step * self.app.gui.scale) for at, step in zip(self.pixel, by, strict=True))
        self.move_to_pixel(self.pixel)
        self.release()

    def pull(self, start, end):
        """Drags from one place on the table to another, and holds on."""
        self.point(start)
        self.press()
        self.point(end)

    def wait(self):
        while self.screen.moving:
            self.app.step(0.5)

    def perform(self, command):
        """Gives a bot's command by clicking. A place is only as exact as a pixel."""
        state = self.state
        order = next(
            order
            for order in self.screen.options.orders
            if (order.command.name, order.command.item, order.command.option)
            == (command.name, command.item, command.option)
            and order.command.target in (None, command.target)
            and order.command.piece in (None, command.piece)
        )
        self.click(spot_name(order))
        if order.aim == "unit":
            self.click(
                state.units[command.target].at if command.target else middle_of(state.table.piece(command.piece))
            )
        elif command.vector:
            if order.aim != "point" and len(order.targets) > 1:
                self.click(state.units[command.target].at)
            lead = {"swing": (0, 0), "throw": resized(command.vector, 3)}.get(command.name, state.active.momentum)
            x, y = add(add(state.active.at, lead), command.vector)
            self.click((min(max(x, 0), state.table.width), min(max(y, 0), state.table.depth)))
        elif order.aim == "point":
            self.click(command.point)

    def fight(self, bot, chance, between=lambda: None):
        """Plays both sides until the result is on screen."""
        while isinstance(self.screen, BattleScreen):
            battle = self.screen.battle
            before = len(battle.history.steps)
            command = bot(battle.rules, battle.state, chance)
            assert legal(battle.rules, battle.state, command)
            self.perform(command)
            if len(battle.history.steps) == before:
                assert command.point or command.vector or command.piece, f"{command} was refused: {self.app.message}"
                self.click("proceed")
            between()
            if isinstance(self.screen, BattleScreen) and self.screen.stage.queue:
                self.click("Skip")
            self.wait()
