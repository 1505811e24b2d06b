"""What the players' window is given to show."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.battle.events import Event
from engine.battle.fog import NOBODY, is_fogged
from engine.battle.preview import Preview
from engine.battle.wording import listed, plain
from engine.board.values import Value, replace
from engine.draw.sketch import Sketch
from engine.draw.stage import Stage
from engine.reports.placings import Placing
from engine.ui.models import Models

if TYPE_CHECKING:
    from engine.play.battle import Battle


class Broadcast(Value, frozen=True):
    stage: Stage
    told: Event | None = None
    preview: Preview | None = None
    sketches: Sequence[Sketch] = ()
    grid: float = 0
    placings: Sequence[Placing] = ()


def live(cast: Broadcast, battle: "Battle", viewer: str | None, preview: Preview | None, models: Models) -> Broadcast:
    """With what a battle in play adds. `viewer` is whose secrets the laptop is showing."""
    state = battle.state
    # Where a side points, and what it measures, would give its hidden units away.
    if not is_fogged(state):
        cast = replace(cast, preview=preview)
    elif viewer != NOBODY:
        cast = replace(cast, sketches=())
    if cast.stage.queue:
        return cast
    dice, unit = state.question.dice if state.question else None, state.in_question
    if dice and not (unit and unit.hidden):
        needs = f"needs {plain(dice.score)} or less" if dice.score is not None else ""
        cast = replace(cast, told=Event("ask", f"{dice.side}, roll {dice.count}d6", listed((dice.label, needs), " · ")))
    return replace(cast, placings=models.listed(battle))
