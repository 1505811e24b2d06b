"""The dodge and the block that a character has."""

from engine.battle.modifiers import nonzero, score_of, summed
from engine.battle.throws import Modifier
from engine.board.values import Value
from engine.rules.jags.character import Character
from engine.rules.jags.numbers import House
from engine.rules.jags.tables import BLOCK


class Guard(Value, frozen=True):
    name: str
    cost: int
    modifiers: tuple[Modifier, ...]
    stops_shots: bool

    def describe(self) -> str:
        against = "any attack" if self.stops_shots else "a hand-to-hand attack"
        return f"{self.cost} REA: roll {score_of(self.modifiers)} ({summed(self.modifiers)}) to cancel {against}."


def guards_of(sheet: Character, house: House) -> list[Guard]:
    rules = house.defences
    if not rules.spare_rea_pays:
        return []
    guards = [
        Guard("Dodge", rules.dodge_cost, (Modifier("AGI", sheet.stats["agi"]), *nonzero(("Dodge", rules.dodge))), True)
    ]
    if skill := sheet.block:
        test = Modifier(skill.name, skill.roll), *nonzero(("Block", rules.block))
        guards.append(Guard("Block", BLOCK, test, rules.blocks_stop_shots))
    return guards
