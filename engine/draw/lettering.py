"""Text as pictures, in pixels. It is always drawn as it is written: nothing here reads markup."""

import re
from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import pygame

from engine.draw.theme import NIGHT, Colour

Weight = Literal["Regular", "SemiBold", "Bold"]
LONGEST, LONGEST_PARAGRAPH = 600, 2400

_TAIL = re.compile(r"(?: \d{1,3})?(?: +[✓›])?$")
_folder = Path()


def load_fonts(folder: Path) -> None:
    global _folder
    _folder = folder
    pygame.font.init()


@cache
def font(size: int, weight: Weight) -> pygame.Font:
    return pygame.Font(_folder / f"Inter-{weight}.otf", size)


def abridged(name: str, letters: int) -> str:
    """For a name with more words after it, which must not be the ones that are cut."""
    return name if len(name) <= letters else name[: letters - 1].rstrip() + "…"


def _plain(text: str, longest: int = LONGEST) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:longest])


@lru_cache(maxsize=2048)
def fitted(text: str, size: int, weight: Weight, width: int | None) -> str:
    text, measure = _plain(text), font(size, weight).size
    if width is None or measure(text)[0] <= width:
        return text
    # Units of one design differ only by the number after their name.
    tail = "…" + "".join(_TAIL.findall(text)[:1]) * (weight != "Regular" and "·" not in text)
    text = text[: int(len(text) * width / measure(text)[0]) + 2]
    while text and measure(text + tail)[0] > width:
        text = text[:-1]
    return text.rstrip(" ·,") + (tail if text else "…")


@lru_cache(maxsize=512)
def shrunk(text: str, size: int, least: int, weight: Weight, width: int) -> int:
    """The size at which it fits, as far as the least."""
    while size > least and font(size, weight).size(_plain(text))[0] > width:
        size = max(least, min(size - 1, size * width // font(size, weight).size(_plain(text))[0]))
    return size


@lru_cache(maxsize=1024)
def breadth(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(_plain(text) or " ")[0]


@lru_cache(maxsize=512)
def lettered(text: str, size: int, weight: Weight, colour: Colour, width: int | None) -> pygame.Surface:
    face, text = font(size, weight), fitted(text, size, weight, width)
    return face.render(text if face.size(text)[0] else " ", True, colour)


@lru_cache(maxsize=512)
def outlined(text: str, size: int, colour: Colour, width: int | None) -> pygame.Surface:
    """With a dark edge, to be read on any ground."""
    edge, rim = lettered(text, size, "SemiBold", NIGHT, width), max(1, size // 11)
    picture = pygame.Surface((edge.width + 2 * rim, edge.height + 2 * rim), pygame.SRCALPHA)
    picture.blits([(edge, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    picture.blit(lettered(text, size, "SemiBold", colour, width), (rim, rim))
    return picture


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, weight: Weight, width: int) -> tuple[str, ...]:
    words = _plain(text, LONGEST_PARAGRAPH).split()
    if words and font(size, weight).size(whole := " ".join(words))[0] <= width:
        return (whole,)
    lines: list[str] = []
    for word in words:
        if lines and font(size, weight).size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, font(size, weight), width)
    return tuple(lines)


def _broken(word: str, face: pygame.Font, width: int) -> list[str]:
    """A word too long for a line, such as a path, goes on to the next."""
    parts = [""]
    for letter in word if face.size(word)[0] > width else [word]:
        if parts[-1] and face.size(parts[-1] + letter)[0] > width:
            parts.append("")
        parts[-1] += letter
    return parts


def width_of(text: str, size: int) -> int:
    return font(size, "Regular").size(text)[0]


@lru_cache(maxsize=16)
def line_starts(text: str, size: int, width: int) -> tuple[int, ...]:
    """Where each line begins, in a text that is being typed and so keeps every space."""
    starts = [0]
    while True:
        rest = text[starts[-1] : starts[-1] + LONGEST]
        fits = max(1, bisect_right(range(1, len(rest) + 1), width, key=lambda count: width_of(rest[:count], size)))
        if starts[-1] + fits >= len(text):
            return tuple(starts)
        starts.append(starts[-1] + (rest.rfind(" ", 0, fits + 1) + 1 or fits))
