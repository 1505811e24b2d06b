"""The display, and how large the window and its interface are on it."""

import os

import pygame

from engine.battle.complaint import Complaint

SMALLEST = (1280, 720)
ROOMY = (1600, 900)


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


def first_size(last: tuple[int, int] | None) -> tuple[int, int]:
    """As it was last time, if the desktop still has room; or most of the desktop, at 16:9."""
    across, down = pygame.display.get_desktop_sizes()[0]
    if last and last[0] <= across and last[1] <= down:
        return last
    width = max(SMALLEST[0], int(0.88 * min(across, down * 16 / 9)))
    return width, width * 9 // 16


def size_for(scale: float, now: tuple[int, int]) -> tuple[int, int]:
    """Large enough for an interface of that scale, if the desktop is."""
    across, down = pygame.display.get_desktop_sizes()[0]
    width, height = (max(side, round(least * scale)) for side, least in zip(now, SMALLEST, strict=True))
    return (width, height) if width <= across and height <= down else now


def scale_to_hold(layout: tuple[int, int], pixels: tuple[int, int]) -> float:
    return min(pixels[0] / layout[0], pixels[1] / layout[1])


def ui_scale(pixels: tuple[int, int], density: float, chosen: float | None) -> float:
    """Follows the window and the display, but never so large that the smallest layout would not fit."""
    wanted = chosen * density if chosen else max(density, scale_to_hold(ROOMY, pixels))
    return max(0.25, min(scale_to_hold(SMALLEST, pixels), wanted))
