"""Every screen, under a little random input."""

import importlib
import pkgutil
from random import Random

import pytest

import engine.ui
from engine.ui.screen import Screen
from tests.ui.monkey import rampage
from tests.ui.tour import STOPS, furnish, no_lab, visit

BASES = {"Page", "Planning", "Workshop", "TableScreen", "StoryView"}


def kinds_of(base):
    return {name for kind in base.__subclasses__() for name in (kind.__name__, *kinds_of(kind))}


@no_lab()
def test_the_tour_reaches_every_screen(open_window):
    for module in pkgutil.walk_packages(engine.ui.__path__, "engine.ui."):
        importlib.import_module(module.name)
    furnish()
    player, reached = open_window(), set()
    for stop in STOPS:
        visit(player, stop)
        reached.add(type(player.screen).__name__)
    assert reached == kinds_of(Screen) - BASES


@pytest.mark.parametrize("stop", STOPS)
def test_random_input_breaks_nothing_and_leaves_no_stale_pixel(open_window, stop):
    player = open_window()
    taken, _ = rampage(player, stop, 60, Random(stop))
    assert taken.total() >= 60
    player.assert_fresh()
