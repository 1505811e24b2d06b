"""From forces, a map and a mission to a battle's opening state."""

import math
from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from typing import Generic

from engine.battle.commands import Refusal
from engine.battle.state import Side, State, Turn, Unit
from engine.board.geometry import Point, bearing, sub
from engine.board.ground import ground_of
from engine.board.landing import land_at, land_near
from engine.board.table import Table
from engine.board.values import replace
from engine.rules.skirmish.conditions import LEADER
from engine.rules.skirmish.entrant import Entrant, S, numbered
from engine.rules.skirmish.mission import Mission
from engine.rules.skirmish.turns import after_deploying


class Misfit(Refusal):
    """One entrant that cannot take part."""

    def __init__(self, reason: str, side: int, entrant: int) -> None:
        super().__init__("misfit", reason)
        self.side, self.entrant = side, entrant


class Muster(ABC, Generic[S]):
    """Every unit that could come to be on the table, each under a name of its own."""

    def __init__(self, mission: Mission, table: Table, forces: Mapping[Side, Sequence[Entrant[S]]]) -> None:
        """Raises Refusal if these do not go together."""
        self.mission, self.sides = mission, tuple(forces)
        self.table = _laid_out(mission, table, [side.zone for side in forces])
        self.units: dict[str, Unit] = {}
        self.taken: Container[str] = ()
        """Names that units already in the battle have."""
        self.sheets: dict[str, S] = {}
        for seat, (side, force) in enumerate(forces.items()):
            for number, entrant in enumerate(force):
                try:
                    self.enlist(side.name, entrant, (LEADER,) * (mission.scores.leader > 0 and number == 0))
                except Refusal as refusal:
                    raise Misfit(refusal.reason, seat, number) from refusal

    @abstractmethod
    def made(self, side: str, entrant: Entrant[S]) -> Unit:
        """The unit that goes on the table, once its sheet and those of any riders are filed."""

    def free_name(self, name: str) -> str:
        return next(each for each in numbered(name) if each not in self.units and each not in self.taken)

    def enlist(self, side: str, entrant: Entrant[S], conditions: tuple[str, ...]) -> None:
        unit = self.made(side, entrant)
        unit = replace(unit, conditions=conditions + unit.conditions)
        self.units[unit.id] = self._placed(unit, entrant.at, entrant.facing) if entrant.at else unit

    def _placed(self, unit: Unit, at: Point, facing: float | None) -> Unit:
        others = [each.base for each in self.units.values() if each.present]
        # The prize goes on the ground, as near to its place as it can.
        land, ceiling = (land_at, math.inf) if unit.side else (land_near, 0)
        base = land(ground_of(self.table), unit.base, at, others, ceiling)
        if base is None:
            where = f"{at[0]:g}, {at[1]:g}"
            raise Refusal("no-room", f"{unit.name}'s base at {where} is off the table, or overlaps something")
        facing = bearing(sub(self.table.centre, at)) if facing is None else facing
        return replace(unit.placed(base), facing=facing, status="ready" if unit.side else "idle")

    def opening(self, title: str) -> State:
        mission, sides = self.mission, self.sides
        state = State(
            title, self.table, sides, self.units, Turn("", ""), mission.rounds, {}, None, mission.name, mission.about
        )
        return replace(state, turn=after_deploying(state, sides[-1].name))


def _laid_out(mission: Mission, table: Table, zones: list[str]) -> Table:
    scores = mission.scores
    if scores.hack and not table.objectives:
        raise Refusal("no-objectives", f"{mission.name} needs a map with objectives to hack")
    objectives = table.objectives if scores.hold or scores.hack else ()
    return replace(
        table,
        objectives=tuple(replace(each, terminal=scores.hack > 0) for each in objectives),
        zones=tuple(
            replace(each, goal=each.name in zones and scores.advance + scores.recover > 0) for each in table.zones
        ),
    )
