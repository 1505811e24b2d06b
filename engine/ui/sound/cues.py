"""Which sound goes with what a stage is showing. It hears only what its viewer may see."""

from collections.abc import Callable

from engine.draw.stage import Stage


class Cues:
    def __init__(self, play: Callable[[str], None]) -> None:
        self.play = play
        self._last: tuple[int, str] = (0, "")

    def follow(self, stage: Stage) -> None:
        now = id(stage.queue[0]) if stage.queue else 0, _sound_of(stage)
        if now != self._last and now[1]:
            self.play(now[1])
        self._last = now


def _sound_of(stage: Stage) -> str:
    if not stage.queue:
        return "turn" * bool(stage.banner)
    event, (beat, _) = stage.event, stage.beat()
    if beat == "dice":
        return "" if event.rolls[0].typed else "dice"
    if beat == "strike" and event.strike:
        return event.strike.style
    if beat == "motion":
        if any(time <= stage.flight_time() for time, _ in event.impacts):
            return "hit"
        return "walk" if event.motions[0].style == "walk" else "thrust"
    return "wreck" if beat == "wreck" else "hit" * (beat == "damage" and any(event.damage.values()))
