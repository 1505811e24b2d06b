"""The buttons and keys that move any replay."""

from collections.abc import Iterable
from functools import partial
from typing import Protocol

from engine.battle.history import History
from engine.draw import theme
from engine.ui.button_bar import ButtonBar
from engine.ui.gui import Action


class Replaying(Protocol):
    history: History
    playing: bool

    @property
    def at(self) -> int: ...

    def landmarks(self) -> Iterable[int]:
        """The steps that a leap stops at."""

    def seek(self, at: int) -> None: ...
    def step(self) -> None: ...
    def play_or_pause(self) -> None: ...
    def leave(self) -> None: ...


def _leap(replay: Replaying, way: int) -> None:
    beyond = (step for step in replay.landmarks() if (step - replay.at) * way > 0)
    replay.seek(min(beyond, key=lambda step: step * way, default=len(replay.history.steps) * way))


def _step_back(replay: Replaying) -> None:
    replay.seek(replay.at - 1)


def transport_keys(replay: Replaying) -> dict[str, Action]:
    return {
        "escape": replay.leave,
        "space": replay.play_or_pause,
        "left": partial(_step_back, replay),
        "right": replay.step,
        "page up": partial(_leap, replay, -1),
        "page down": partial(_leap, replay, 1),
        "home": partial(replay.seek, 0),
        "end": partial(replay.seek, len(replay.history.steps)),
    }


def add_transport(bar: ButtonBar, replay: Replaying) -> None:
    first, last = not replay.at, replay.at == len(replay.history.steps)
    bar.button("‹ Back", replay.leave, "Back")
    bar.gap()
    bar.button("«", partial(_leap, replay, -1), "Leap back", dimmed=first)
    bar.button("← Step", partial(_step_back, replay), "Step back", dimmed=first)
    bar.button("Pause" if replay.playing else "Play", replay.play_or_pause, lit=theme.GOLD, least=64)
    bar.button("Step →", replay.step, "Step", dimmed=last)
    bar.button("»", partial(_leap, replay, 1), "Leap", dimmed=last)
