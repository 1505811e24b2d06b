"""Plays a sound by name, if there is anything to play it on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame


class Speaker:
    def __init__(self) -> None:
        self.working = False
        self._made: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """It takes a moment, so it waits until the first frame has been shown."""
        from engine.ui.sound.synth import RATE

        with suppress(pygame.error, NotImplementedError, OSError), _hushed():
            pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
            self.working = True

    def play(self, name: str, volume: float) -> None:
        if self.working:
            if name not in self._made:
                from engine.ui.sound.synth import samples

                self._made[name] = pygame.mixer.Sound(buffer=samples(name))
            self._made[name].set_volume(volume)
            # At speed, one sound would pile up on itself.
            self._made[name].stop()
            self._made[name].play()


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful that reads like a crash."""
    with open(os.devnull, "wb") as nowhere, os.fdopen(os.dup(2), "wb") as before:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(before.fileno(), 2)
