"""Attacks with the traits that stack on them: one L1 to a stack, and the discount on further attacks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.rules.forms import Flaw, fold
from engine.rules.jags.buying import Bought
from engine.rules.jags.character import Cost
from engine.rules.jags.numbers import Buying
from engine.rules.jags.tables import half_up
from engine.rules.jags.traits import Delivery
from engine.rules.jags.unit_file import Weapon

PUNCH = Weapon.model_construct(name="Punch", damage=0, type="IMP", look="fist")
"""Everyone has it."""


@dataclass(frozen=True)
class Stack:
    name: str
    delivery: Delivery
    own_damage: int
    traits: tuple[Bought, ...]
    """The one that is the attack, if any, and all that stack on it."""

    @property
    def a_cost(self) -> int:
        return sum(each.a_cost for each in self.traits)


def stacks_of(weapons: Sequence[Weapon], bought: Sequence[Bought]) -> list[Stack]:
    attacks: list[tuple[str, Delivery, int, Bought | None]] = [(each.name, each, each.damage, None) for each in weapons]
    attacks += [(each.name, each.trait.attack, each.gains["damage"], each) for each in bought if each.trait.attack]
    if all(fold(name) != fold(PUNCH.name) for name, *_ in attacks):
        attacks.append((PUNCH.name, PUNCH, 0, None))
    return [
        Stack(name, delivery, damage, tuple(each for each in bought if each is own or each.stacks_on(delivery)))
        for name, delivery, damage, own in attacks
    ]


def stack_flaws(stacks: Sequence[Stack], bought: Sequence[Bought]) -> Iterator[Flaw]:
    at_l1 = ((stack, [each for each in stack.traits if each.at_l1]) for stack in reversed(stacks))
    clashes = {firsts[1].index: (stack, firsts) for stack, firsts in at_l1 if len(firsts) > 1}
    for index, (stack, firsts) in clashes.items():
        names = " and ".join(each.name for each in firsts)
        cause = f"{names} are each bought at L1 and stack on {stack.name}, but a stack holds one L1 at most"
        yield Flaw(("traits", index), f"{cause}; buy one at the L+ rate, with 'l1: false'")
    if blade := next((each for each in stacks if is_armed(each.delivery)), None):
        for each in bought:
            if each.trait.has_versions and not each.armed:
                cause = f"{blade.name} deals PEN damage by hand, so {each.name} must be bought in its armed version"
                yield Flaw(("traits", each.index), f"{cause}, with 'armed: true'")


def is_armed(attack: Delivery) -> bool:
    return attack.type == "PEN" and not attack.shoots


def discounts(stacks: Sequence[Stack], rules: Buying) -> Iterator[Cost]:
    """The dearest attack pays in full. A trait in several stacks is counted with the dearest of them."""
    ranked, counted = sorted(stacks, key=lambda stack: -stack.a_cost), set[int]()
    for stack in ranked:
        own = [each for each in stack.traits if each.index not in counted and each.a_cost]
        counted.update(each.index for each in own)
        whole = rules.further_attacks_save_on == "whole cost"
        price = sum(each.at_l1 + each.at_plus if whole else each.a_cost for each in own)
        pays = min(price, max(rules.further_attack_least, half_up(Fraction(price, 3))))
        if stack is not ranked[0] and pays < price:
            top, names = ranked[0], " + ".join(each.name for each in own)
            working = (
                f"{top.name} has the highest A-Cost, {top.a_cost}, so {names} pays a third of its "
                f"{rules.further_attacks_save_on}: {pays} for {price}"
            )
            yield Cost(f"Further attack: {stack.name}", pays - price, working)
