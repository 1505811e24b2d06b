"""What is left of a force when a battle ends."""

import math

from engine.battle.state import State, Unit
from engine.board.values import replace
from engine.rules.jern.book import Book
from engine.rules.jern.sheet import Pair, Sheet
from engine.rules.skirmish.entrant import Entrant


def remnant(book: Book, start: State, end: State, side: str, recruit: Sheet) -> tuple[list[Pair], list[str]]:
    """What goes on, and the names of what does not.

    Fallen Pilots are lost, and a taken Jern stays taken. Pilots go back to their own Jern first.
    """
    rules, start = book.house.campaign, replace(start, units={**end.units, **start.units})

    def health(unit: Unit) -> int:
        mended = unit.life and unit.life + (unit.full_life - unit.life) * rules.repairs
        return math.ceil(max(mended, unit.full_life * rules.patched_up * (book.kind(unit) == "jern")))

    def survivors(kind: str) -> list[Unit]:
        own = (unit for unit in end.units.values() if unit.side == side and unit.status != "removed")
        return [unit for unit in own if book.kind(unit) == kind and health(unit)]

    def partner(state: State, jern: Unit) -> str:
        pilot = book.pilot_of(state, jern)
        return pilot.id if pilot else state.units[jern.id].carrier

    def carried(unit: Unit) -> Pair:
        return Entrant(replace(book.sheets[unit.id], name=unit.name[-60:]), int(unit.full_life) - health(unit))

    def crewed(jern: Unit) -> Pair:
        pair, pilot = carried(jern), carried(crews[jern.id]) if jern.id in crews else Entrant(recruit)
        if jern.id in crews or jern.id in empty:
            return Entrant(replace(pair.sheet, pilot=pilot.sheet), pair.damage, pilot.damage)
        return pair

    jerns, free = survivors("jern"), {pilot.id: pilot for pilot in survivors("pilot")}
    crews: dict[str, Unit] = {}
    for state in (end, start):
        for jern in jerns:
            if jern.id not in crews and partner(state, jern) in free:
                crews[jern.id] = free.pop(partner(state, jern))
    # A Jern that never had a Pilot, such as an NPC, needs none.
    empty = [
        jern.id for jern in jerns if jern.id not in crews and (partner(start, jern) or not start.units[jern.id].side)
    ]
    for name in empty[: len(free)]:
        crews[name] = free.pop(next(iter(free)))
    kept = {unit.id for unit in (*jerns, *survivors("pilot"))}
    lost = (unit for unit in start.units.values() if unit.side == side and book.kind(unit) != "drone")
    return [*map(crewed, jerns), *map(carried, free.values())], [unit.name for unit in lost if unit.id not in kept]
