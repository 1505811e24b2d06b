"""Each Time Frame's colour and skyline."""

from collections.abc import Mapping

from pygame import FRect

from engine.battle.story import Frame
from engine.draw import theme
from engine.draw.pen import Pen
from engine.draw.theme import Colour

COLOURS: Mapping[Frame, Colour] = {"past": (240, 190, 100), "present": (112, 214, 190), "future": (196, 150, 255)}


def paint_skyline(pen: Pen, rect: FRect, frame: Frame, ground: Colour, strength: float) -> None:
    """In the lower right of the rectangle."""
    far, near = (theme.mix(ground, COLOURS[frame], share * strength) for share in (0.55, 1))
    unit = rect.h / 10

    def at(left: float, up: float) -> tuple[float, float]:
        return rect.right - left * unit, rect.bottom - up * unit

    def tower(left: float, wide: float, tall: float, ink: Colour) -> None:
        pen.fill(FRect(at(left, tall), (wide * unit, tall * unit)), ink)

    if frame == "past":
        pen.disc(at(3, 7.2), 1.5 * unit, near)
        pen.polygon([at(8, 0), at(4.2, 4.2), at(0.4, 0)], far)
        pen.polygon([at(15, 0), at(9.5, 6.6), at(4, 0)], near)
    elif frame == "present":
        for left, wide, tall in ((13.5, 2, 3), (9.4, 2.2, 5.5), (5, 2, 6.5), (2, 1.5, 3.5)):
            tower(left, wide, tall, far)
        for left, wide, tall in ((11.6, 2.1, 4.4), (7.3, 2.2, 7.4), (6.35, 0.3, 9.2), (3.6, 1.8, 4.6)):
            tower(left, wide, tall, near)
    else:
        pen.disc(at(4, 6.2), 2.6 * unit, far)
        pen.line(at(8, 4.9), at(0.3, 7.5), near, 1.5)
        for left, wide, tall in ((13, 2.4, 4), (10.6, 2.6, 8.4), (7.6, 2, 3.6), (3.4, 2.6, 2.4)):
            pen.polygon(
                [at(left, 0), at(left - wide * 0.3, tall), at(left - wide * 0.7, tall * 0.8), at(left - wide, 0)], near
            )
