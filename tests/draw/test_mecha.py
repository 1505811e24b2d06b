import pygame

from engine.battle.state import Figure
from engine.draw import theme
from engine.draw.mecha import WRECKED, mecha
from tests.support import scenario


def test_each_shipped_jern_looks_different_and_shows_its_facing():
    start = scenario().start
    figures = [unit.profile.figure for side in start.sides for unit in start.force(side.name)]
    pictures = {
        pygame.image.tobytes(mecha(each, theme.SKY, 0, 30, facing), "RGBA") for each in figures for facing in (0, 180)
    }
    assert len(pictures) == 12


def test_a_wreck_is_as_solid_as_it_was_standing():
    standing, wrecked = (
        pygame.mask.from_surface(mecha(Figure(), colour, 0, 50, 0), 250) for colour in (theme.SKY, WRECKED)
    )
    assert wrecked.count() == standing.count()
