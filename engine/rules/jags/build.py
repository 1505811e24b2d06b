"""From a character's file to its sheet, with every rule that it breaks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from engine.battle.wording import listed, plain, signed
from engine.rules.forms import Flaw, Place, fold, unknown
from engine.rules.jags.buying import Bought, buy
from engine.rules.jags.character import LARGEST, Attack, Character, Cost, Knack
from engine.rules.jags.numbers import House
from engine.rules.jags.stacks import Stack, discounts, is_armed, stack_flaws, stacks_of
from engine.rules.jags.tables import BUILDS, SPEEDS, base_damage, build_modifier
from engine.rules.jags.traits import Shelf
from engine.rules.jags.unit_file import CharacterForm

_DEFENCES = ("adp", "field", "reduction", "pen_defense", "night_vision")


def build(form: CharacterForm, shelf: Shelf) -> tuple[Character, list[Flaw]]:
    house, (bought, flaws) = shelf.house, purchases(form, shelf)
    gains: Counter[str] = Counter(dict(form.armor))
    for each in bought:
        gains.update(each.gains)
    stats = {stat: max(1, rank + gains[stat]) for stat, rank in form.stats}
    stacks = stacks_of(form.weapons, bought)
    costs = [
        Cost(
            each.name,
            each.cost,
            each.working(),
            each.effect(),
            each.trait.about,
            fold(each.trait.name) in shelf.published,
        )
        for each in bought
    ]
    skills = {fold(name): Knack(fold(name).capitalize(), each.roll, each.level) for name, each in form.skills.items()}
    attacks = tuple(_attack(stack, stats, skills, house) for stack in stacks)
    hand = [*house.skills.hand, *(attack.skill.name for attack in attacks if not attack.range)]
    character = Character(
        form,
        stats,
        max(1, stats["con"] + build_modifier(stats["bld"]) + gains["dp"]),
        attacks,
        (*costs, *discounts(stacks, house.buying)),
        _best(skills, hand),
        **{key: gains[key] for key in (*_DEFENCES, "damage_mod")},
    )
    return character, [*flaws, *stack_flaws(stacks, bought), *_flaws(character, bought, house)]


def purchases(form: CharacterForm, shelf: Shelf) -> tuple[list[Bought], list[Flaw]]:
    traits = [shelf.find(order.name) for order in form.traits]
    armed = any(map(is_armed, (*form.weapons, *(trait.attack for trait in traits if trait and trait.attack))))
    bought, flaws = [], []
    for index, (order, trait) in enumerate(zip(form.traits, traits, strict=True)):
        if trait is None:
            flaws.append(Flaw(("traits", index), unknown("trait", order.name, (each.name for each in shelf.traits))))
            continue
        one, faults = buy(trait, index, order, form.archetype_points, armed, shelf.house.buying)
        bought.append(one)
        flaws += (Flaw(("traits", index), fault, ("archetype_points",)) for fault in faults)
    return bought, flaws


def _best(skills: Mapping[str, Knack], names: Iterable[str], loosely: bool = False) -> Knack | None:
    """'Pistols' and 'Pistol shooting' are both the skill for a Pistol."""

    def singular(name: str) -> str:
        return f" {re.sub(r's(?= |$)', '', fold(name))} "

    wanted = list(map(singular, names))
    known = [skill for name, skill in skills.items() if singular(name) in wanted]
    known = known or [
        skill for name, skill in skills.items() if loosely and any(each in singular(name) for each in wanted)
    ]
    return max(known, key=lambda skill: (skill.roll, skill.level), default=None)


def _attack(stack: Stack, stats: Mapping[str, int], skills: Mapping[str, Knack], house: House) -> Attack:
    how = stack.delivery
    adding = [each for each in stack.traits if each.adds_to(how)]
    parts = [("of its own", stack.own_damage)]
    parts += [("Base Damage", base_damage(stats["str"], stats["bld"]))] * (not how.shoots)
    parts += [
        (each.name + " while the field is up" * bool(each.gains["field"]), each.gains["damage"]) for each in adding
    ]
    stat, usual = ("cor", house.skills.ranged) if how.shoots else ("agi", house.skills.hand)
    unskilled = Knack(
        f"Unskilled: {stat.upper()} {signed(house.skills.unskilled)}", stats[stat] + house.skills.unskilled, 0
    )
    looks = {(True, "PEN"): "pistol", (True, "IMP"): "blaster", (False, "PEN"): "blade", (False, "IMP"): "club"}
    return Attack(
        stack.name,
        sum(value for _, value in parts),
        how.type,
        _best(skills, [how.skill or stack.name], loosely=True) or _best(skills, usual) or unskilled,
        how.look or looks[how.shoots, how.type],
        " + ".join(f"{plain(value)} {label}" for label, value in parts if value) * any(value for _, value in parts[1:]),
        stack.a_cost,
        sum(each.gains["damage"] for each in adding if each.gains["field"]),
        (how.range or house.buying.default_range) if how.shoots else None,
        how.explosive,
        how.aim,
    )


def _flaws(character: Character, bought: Sequence[Bought], house: House) -> Iterator[Flaw]:
    form, names = character.form, set[str]()
    for index, weapon in enumerate(form.weapons):
        if weapon.skill and fold(weapon.skill) not in map(fold, form.skills):
            yield Flaw(
                ("weapons", index),
                f"{weapon.name} uses the skill '{weapon.skill}', which is not under 'skills'",
                ("skills",),
            )
        if weapon.explosive and not weapon.shoots:
            yield Flaw(("weapons", index), f"{weapon.name} is explosive, so it needs a 'range'", ("weapons",))
    listed_as: list[tuple[Place, str]] = [(("weapons", index), each.name) for index, each in enumerate(form.weapons)]
    for place, name in listed_as + [(("traits", each.index), each.name) for each in bought]:
        if fold(name) in names:
            is_attack = any(each.name == name for each in character.attacks)
            hint = "; give the second another name, with 'called' if it is a trait" * is_attack
            yield Flaw(place, f"{name} is listed twice{hint}")
        names.add(fold(name))
    if character.points_spent > character.budget:
        over = f"{character.points_spent} AP, {character.points_spent - character.budget} over"
        costs = listed(f"{each.name} {plain(each.points)}" for each in character.costs)
        costs += "; a TAP cost comes on top of 'ap'" * any(each.tap and each.trait.level for each in bought)
        place = ("archetype_points" if character.budget else "traits",)
        cause = f"{form.name} spends {over} the {character.budget} given by 'archetype_points' ({costs})"
        yield Flaw(place, cause, ("archetype_points", "traits"))
    for stat, table in (("bld", BUILDS), ("rea", SPEEDS)) if house.buying.stats_beyond_tables == "refused" else ():
        rank = character.stats[stat]
        if rank < min(table) or (stat == "bld" and rank > max(table)):
            yield Flaw(("stats", stat), f"{stat.upper()} {rank} is beyond its table, which the house rules refuse")
    figures = (*character.stats.values(), character.dp, *(getattr(character, key) for key in _DEFENCES))
    if max(*figures, *(attack.damage for attack in character.attacks)) > LARGEST:
        yield Flaw(("traits",), f"no stat, damage or defence may be over {LARGEST:,}")
