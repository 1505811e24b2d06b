"""From forces of characters to a battle, and what is left of them after it."""

import math
from collections.abc import Mapping, Sequence

from engine.battle.commands import Refusal
from engine.battle.state import Recruit, Side, State, Unit
from engine.board.table import Table
from engine.board.values import replace
from engine.rules.jags import tables
from engine.rules.jags.book import FIELD_UP, Book
from engine.rules.jags.cards import profile_of
from engine.rules.jags.character import Character, fresh_meters
from engine.rules.jags.numbers import House
from engine.rules.jags.tables import EFFECTS, NORMAL
from engine.rules.skirmish.book import adapter
from engine.rules.skirmish.entrant import Entrant
from engine.rules.skirmish.mission import Mission
from engine.rules.skirmish.muster import Muster


def muster(
    house: House, mission: Mission, title: str, table: Table, forces: Mapping[Side, Sequence[Entrant[Character]]]
) -> tuple[Book, State]:
    """Raises Refusal if these do not go together."""
    if mission.prize or mission.scores.hack:
        raise Refusal("jern-only", f"{mission.name} is a mission for Jern and Pilots")
    roll = _Roll(house, mission, replace(table, in_yards=True), forces)
    return Book(house, mission, roll.sheets), roll.opening(title)


def joined(book: Book, table: Table, recruit: Recruit) -> tuple[Book, list[Unit]]:
    roll = _Roll(book.house, book.mission, table, {})
    roll.taken = book.sheets
    roll.enlist(recruit.side, Entrant(adapter(Character).validate_python(recruit.sheet)), ())
    return replace(book, sheets={**book.sheets, **roll.sheets}), list(roll.units.values())


class _Roll(Muster[Character]):
    def __init__(
        self, house: House, mission: Mission, table: Table, forces: Mapping[Side, Sequence[Entrant[Character]]]
    ) -> None:
        self.house = house
        super().__init__(mission, table, forces)

    def made(self, side: str, entrant: Entrant[Character]) -> Unit:
        sheet, house, name = entrant.sheet, self.house, self.free_name(entrant.sheet.name)
        self.sheets[name], raised = sheet, house.defences.fields_start_raised and sheet.field > 0
        taken = min(entrant.damage, sheet.dp - 1)
        state = tables.condition(sheet.dp, taken)
        return Unit(
            name,
            name,
            side,
            profile_of(sheet, house),
            house.base / 2,
            round(house.height_yards / self.table.yards_per_inch, 3),
            fresh_meters(sheet, raised) | {"dp": sheet.dp - taken},
            conditions=(state,) * (state != NORMAL) + (FIELD_UP,) * raised,
            small=self.table.scale == "jern",
        )


def remnant(book: Book, end: State, side: str) -> tuple[list[Entrant[Character]], list[str]]:
    """Who goes on, and the names of the Dying and the Dead."""
    going_on, lost = [], []
    for unit in end.force(side):
        sheet = book.sheets[unit.id]
        if set(unit.conditions) & set(EFFECTS[-2:]):
            lost.append(unit.name)
        else:
            damage = math.floor((sheet.dp - unit.life) * (1 - book.house.wounds.heals))
            named = replace(sheet, form=sheet.form.model_copy(update={"name": unit.name[-60:]}))
            going_on.append(Entrant(named, min(damage, sheet.dp - 1)))
    return going_on, lost
