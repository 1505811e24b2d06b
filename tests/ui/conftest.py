import pygame
import pytest

from engine.ui.app import App
from tests.player import Player


@pytest.fixture
def open_window(monkeypatch):
    monkeypatch.setattr("engine.ui.setup_screen.fresh_seed", lambda: 1)
    apps = []

    def open_window(battle=None, size=(1280, 720), scale=None):
        apps.append(app := App(size, scale))
        pygame.event.clear()
        if battle:
            app.begin(battle)
        else:
            app.title()
        return Player(app)

    yield open_window
    for app in apps:
        for window in (app.window, *([app.players.window] if app.players else [])):
            window.destroy()
