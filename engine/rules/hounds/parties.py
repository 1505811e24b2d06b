"""One side of a contest: what it adds to its die, its Princes, and the rolling until one side is highest."""

from collections.abc import Iterator, Sequence

from engine.battle.commands import Refusal
from engine.battle.events import Event
from engine.battle.modifiers import nonzero, score_of
from engine.battle.ruleset import Asking
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, GM, Frame, Party, Prince
from engine.battle.telling import Chances, abilities_of, called, power_of
from engine.battle.throws import Modifier
from engine.battle.wording import listed, signed
from engine.board.values import Value
from engine.rules.hounds.deed import Deed
from engine.rules.hounds.numbers import SACRIFICE, SACRIFICE_BONUS
from engine.rules.hounds.odds import Odds, Roller, one_roll
from engine.rules.hounds.power import cast_die, emit_moving, is_present


class Contender(Value, frozen=True):
    unit: str
    frame: Frame
    """Where its die moves its Power."""
    fixed: tuple[Modifier, ...]
    adds_power: bool
    paying: tuple[Unit, ...]
    """The Princes who have yet to give up their Power."""

    def adds(self, state: State) -> tuple[Modifier, ...]:
        if not self.adds_power:
            return self.fixed
        return Modifier(f"{FRAMES[self.frame].name} Power", power_of(state.units[self.unit], self.frame)), *self.fixed

    def roller(self, state: State) -> Roller:
        power = power_of(state.units[self.unit], self.frame) if self.unit else None
        return Roller(score_of(self.adds(state)), power, self.adds_power)


def contender(
    deed: Deed, party: Party, frame: Frame, paid: Sequence[Prince] = (), adds_power: bool = False
) -> Contender:
    """`paid` gave up their Power earlier in the contest. Raises Refusal."""
    if party.unit == GM:
        if party.uses or party.princes or adds_power:
            raise Refusal("mortal", "Mortals have no Power, no Princes and no skill but the number that the GM gives")
        return Contender(GM, frame, nonzero(("Skill", party.special)), False, ())
    unit = deed.present(party.unit, frame, "who rolls")
    if adds_power and party.uses:
        raise Refusal("no-skill", "A scene is contested with Power, and not with a skill")
    fixed = [Modifier(party.uses, _level(unit, party.uses, frame))] if party.uses else []
    paying = []
    for prince in party.princes:
        helper = deed.state.units[prince.unit] if prince in paid else deed.present(prince.unit, frame, "each Prince")
        if prince.uses:
            fixed.append(Modifier(f"{helper.name}'s {prince.uses}", _level(helper, prince.uses, frame)))
        else:
            fixed.append(Modifier(f"{helper.name}'s gift", SACRIFICE_BONUS))
            paying += [helper] * (prince not in paid)
    fixed += (*nonzero(("Special", party.special)), *unit.modifiers)
    return Contender(unit.id, frame, tuple(fixed), adds_power, tuple(paying))


def _level(unit: Unit, ability: str, frame: Frame) -> int:
    if not (level := abilities_of(unit, frame).get(ability)):
        raise Refusal("no-skill", f"{unit.name} has no {ability} to use in the {FRAMES[frame].name}")
    return level


def check_apart(state: State, parties: Sequence[Party]) -> None:
    names = [name for party in parties for name in party.members]
    for name in names:
        if names.count(name) > 1 and (name == GM or name in state.units):
            raise Refusal("twice", f"{called(state, name)} can take only one part in a contest")


def chances_of(state: State, contenders: Sequence[Contender], whole: Odds | None = None) -> tuple[Chances, ...]:
    odds = one_roll(tuple(each.roller(state) for each in contenders))
    return tuple(
        Chances(each.unit, each.adds(state), *odds[number], whole[number] if whole else None)
        for number, each in enumerate(contenders)
    )


def gift_warnings(contenders: Sequence[Contender]) -> Iterator[str]:
    for each in contenders:
        for prince in each.paying:
            if power_of(prince, each.frame) <= SACRIFICE:
                yield f"The gift is {prince.name}'s last Power in the {FRAMES[each.frame].name}: limbo is certain."


def roll_off(deed: Deed, scene: Scene, contenders: Sequence[Contender]) -> Asking[Contender | None]:
    """The winner. None if all who were tied for highest fell into limbo."""
    for each in contenders:
        for prince in each.paying:
            title = f"{prince.name} gives up Power for {called(scene.state, each.unit)}"
            event = Event("prince", title, f"{signed(SACRIFICE_BONUS)} while the contest lasts")
            emit_moving(scene, event, prince, each.frame, -SACRIFICE)
    again = False
    while len(contenders) > 1:
        totals = []
        for each in contenders:
            totals.append((yield from cast_die(deed.book, scene, each.unit, each.frame, each.adds(scene.state), again)))
        highest = [each for each, total in zip(contenders, totals, strict=True) if total == max(totals)]
        if len(highest) == 1:
            return highest[0]
        contenders, again = [each for each in highest if is_present(scene.state, each.unit, each.frame)], True
        names = listed((called(scene.state, each.unit) for each in highest), " and ")
        scene.emit(Event("tie", f"{names} tie", "nobody rolls from limbo" * (contenders != highest)))
    return contenders[0] if contenders else None
