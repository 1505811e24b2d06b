"""Each sound's recipe: swept tones and filtered noise, dying away."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 22_050
LOUDEST = 0.5
"""Of full scale, which leaves room for two at once."""


def _shaped(wave: Wave, rise: float) -> Wave:
    """It starts and ends in silence, or it would click."""
    along = np.linspace(0, 1, len(wave))
    return wave * np.minimum(1, along / rise) * (1 - along) ** 3


def _tone(start: float, end: float, seconds: float, rise: float = 0.03) -> Wave:
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, round(RATE * seconds))) / RATE
    return _shaped(np.sin(phase) + 0.2 * np.sin(2 * phase), rise)


def _noise(below: float, seconds: float, rise: float = 0.02) -> Wave:
    count = round(RATE * seconds)
    spectrum = np.fft.rfft(np.random.default_rng(count).normal(size=count))
    wave = np.fft.irfft(spectrum / (1 + (np.fft.rfftfreq(count, 1 / RATE) / below) ** 4), count)
    return _shaped(wave / np.abs(wave).max(), rise)


def _mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is when it starts, how loud it is, and its wave."""
    whole = np.zeros(max(round(when * RATE) + len(wave) for when, _, wave in parts))
    for when, gain, wave in parts:
        whole[(first := round(when * RATE)) : first + len(wave)] += gain * wave
    return whole


def _knocks(pitch: float, *times: float) -> Wave:
    knocks = (
        (when, 0.85**number, _noise(3 * pitch, 0.05) + 0.5 * _tone(pitch * (1 + number % 3 / 7), pitch, 0.05))
        for number, when in enumerate(times)
    )
    return _mixed(*knocks)


def _chime(*pitches: float) -> Wave:
    return _mixed(*((0.11 * number, 1, _tone(pitch, pitch, 0.5, 0.02)) for number, pitch in enumerate(pitches)))


# Each with its loudness beside the others.
RECIPES: dict[str, tuple[float, Callable[[], Wave]]] = {
    "dice": (0.6, lambda: _knocks(1100, 0, 0.07, 0.12, 0.21, 0.27, 0.36)),
    "walk": (0.5, lambda: _knocks(130, 0, 0.16, 0.32)),
    "thrust": (0.6, lambda: _mixed((0, 1, _noise(900, 0.7, 0.3)), (0, 0.25, _tone(70, 150, 0.7, 0.3)))),
    "beam": (0.6, lambda: _mixed((0, 1, _tone(1500, 240, 0.4)), (0, 0.5, _tone(1530, 250, 0.4)))),
    "bullets": (0.8, lambda: _knocks(420, 0, 0.06, 0.12, 0.18, 0.24)),
    "missile": (0.7, lambda: _mixed((0, 0.7, _noise(2200, 0.4, 0.4)), (0.3, 1, _noise(300, 0.35)))),
    "blade": (0.6, lambda: _mixed((0, 1, _noise(4000, 0.22, 0.5)), (0.1, 0.35, _tone(1900, 1750, 0.3)))),
    "fist": (0.7, lambda: _mixed((0, 0.5, _noise(1500, 0.16, 0.5)), (0.12, 1, _tone(150, 70, 0.16)))),
    "flame": (0.7, lambda: _noise(700, 0.55, 0.2)),
    "line": (0.4, lambda: _tone(300, 1100, 0.3, 0.2)),
    "signal": (
        0.4,
        lambda: _mixed(*((0.07 * n, 1, _tone(each, each, 0.08)) for n, each in enumerate((880, 1175, 990)))),
    ),
    "hit": (0.8, lambda: _mixed((0, 1, _tone(170, 60, 0.22)), (0, 0.7, _noise(1200, 0.15)))),
    "wreck": (1.0, lambda: _mixed((0, 1, _noise(350, 0.9)), (0, 0.7, _tone(90, 35, 0.7)))),
    "turn": (0.3, lambda: _chime(523, 784)),
    "result": (0.5, lambda: _chime(392, 523, 659, 784)),
    "refused": (0.3, lambda: _tone(220, 175, 0.16)),
}


def samples(name: str) -> bytes:
    """Signed 16 bits, one channel."""
    loudness, make = RECIPES[name]
    wave = make()
    return bytes((wave * (32767 * LOUDEST * loudness / np.abs(wave).max())).astype(np.int16).tobytes())
