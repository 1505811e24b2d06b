"""A window to measure."""

from contextlib import contextmanager

import pygame

from engine.ui.app import App
from tests.bench.timing import FULL_HD, Skipped
from tests.player import Player


@contextmanager
def opened(run, battle=None, size=FULL_HD):
    """At the title screen, or in a battle, as the jern command leaves it after the first frame."""
    app = App((1280, 720) if run.tiny else size)
    try:
        desktop = pygame.display.get_desktop_sizes()[0]
        if not run.tiny and (desktop[0] < size[0] or desktop[1] < size[1]):
            raise Skipped(f'the screen is too small; use xvfb-run -s "-screen 0 {size[0]}x{size[1]}x24"')
        pygame.event.clear()
        app.begin(battle) if battle else app.title()
        player = Player(app)
        app.warm_up()
        pause(app)
        yield player
    finally:
        if app.players:
            app.switch_players_window()
        app.window.destroy()


def pause(app):
    """As a person does for two seconds, on coming to a screen."""
    for _ in range(120):
        app.step(1 / 60)


def anywhere(chance, table, margin=0):
    return chance.uniform(margin, table.width - margin), chance.uniform(margin, table.depth - margin)


def time_seeks(run, player, row, count):
    """Each is a click at a random place on the timeline, with its whole frame."""
    width = next(spot.rect.w for spot in player.app.gui.spots if spot.name == "timeline")
    for _ in run.repeats(count):
        player.point("timeline", (run.chance.uniform(-0.49, 0.49) * width, 0))
        player.press()
        with run.timed(row, 16):
            player.release()
