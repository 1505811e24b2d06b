"""Who may react, and the reactions that guard against a hit."""

from collections.abc import Callable, Iterator
from functools import cache

from engine.battle.events import Call, Change, Event
from engine.battle.modifiers import itemised
from engine.battle.odds import Spread, percent
from engine.battle.ruleset import Asking
from engine.battle.scene import Scene
from engine.battle.state import Choice, State, Unit
from engine.battle.throws import Modifier
from engine.board.values import replace
from engine.rules.jern import rolls
from engine.rules.jern.blows import shown
from engine.rules.jern.book import Book, one_more_use, uses_left
from engine.rules.jern.catalogue import Item
from engine.rules.jern.crewed import DODGE
from engine.rules.jern.describe import describe
from engine.rules.skirmish.reacting import DECLINE, NEVER, choose_reaction

# Being destroyed is as bad as this much more damage.
LETHAL = 10

DamageIf = Callable[[float], Spread]
"""What a hit deals, given the share that a reaction lets through."""


def available(book: Book, state: State, unit: Unit, use: str) -> list[Item]:
    if not unit.standing or unit.life <= 0 or unit.meters["reacted"] >= book.house.reactions.between_activations:
        return []
    crewed = book.crewed(state, unit)
    return [
        item
        for item in (crewed.reactions if all(condition.reacts for condition in crewed.conditions) else ())
        if item.use == use
        and item.draw <= unit.meters["pool"]
        and unit.habits.get(item.name) != NEVER
        and uses_left(unit, item.name, item.uses) != 0
    ]


def shortfall(book: Book, state: State, unit: Unit, draw: int) -> float:
    """How much of a draw the unit's next recharge will not replace."""
    crewed = book.crewed(state, unit)
    spare = unit.meters["pool"] + crewed.recharge - crewed.sheet.stats["power"]
    return draw - min(draw, max(0, spare))


def _modifiers(book: Book, state: State, unit: Unit, item: Item) -> tuple[Modifier, ...]:
    return book.crewed(state, unit).activation(item, "dodge" if item.name == DODGE else "")


def react(book: Book, scene: Scene, unit: Unit, item: Item, verdicts: tuple[str, str]) -> Asking[bool]:
    """Pays for a reaction and rolls for it."""
    modifiers = _modifiers(book, scene.state, unit, item)
    roll = (yield from rolls.roll_against(item.name, unit.side, modifiers, unit.id)) if modifiers else None
    passed = roll is None or bool(roll.passed)
    meters = {"pool": unit.meters["pool"] - item.draw, "reacted": unit.meters["reacted"] + 1}
    change = Change(meters | one_more_use(unit, item.name, item.uses))
    detail = (f"{rolls.told(roll)}: " if roll else "") + verdicts[not passed]
    event = Event("reaction", f"{unit.name} reacts: {item.name}", detail, unit.side, unit.id, shown(roll))
    calls = (Call(unit.at, item.name + "!" * passed + " fails" * (not passed), "good" if passed else "plain"),)
    scene.emit(replace(event, units={unit.id: change}, calls=calls))
    return passed


def guards(book: Book, state: State, unit: Unit, hit: str, damage_if: DamageIf) -> Iterator[tuple[Item, Choice]]:
    for item in available(book, state, unit, "guard"):
        if item.guard and hit in item.guard.against:
            modifiers = _modifiers(book, state, unit, item)
            chance, plain = rolls.chance_of(modifiers), damage_if(1)
            tried = Spread.mix([(chance, damage_if(item.guard.takes)), (1 - chance, plain)])
            saved = plain.mean - tried.mean + LETHAL * (plain.at_least(unit.life) - tried.at_least(unit.life))
            mean, lethal = _figures(tried, unit)
            yield (
                item,
                Choice(
                    item.name,
                    f"{rolls.in_brief(modifiers)} · {mean} mean damage",
                    item.name,
                    f"{item.draw} Power",
                    {"pool": item.draw},
                    (
                        (percent(chance), "to pass", "good"),
                        (mean, "mean damage", "plain"),
                        (lethal, "destroyed", "harm"),
                    ),
                    itemised(modifiers),
                    rolls.total_row(modifiers) if modifiers else None,
                    (
                        f"{describe(item).removeprefix('reaction: ').capitalize()}.",
                        "With no reaction: {} mean damage, {} to be destroyed.".format(*_figures(plain, unit)),
                    ),
                    round(float(saved) - shortfall(book, state, unit, item.draw), 2),
                    round(float(saved), 2),
                ),
            )


def _figures(damage: Spread, unit: Unit) -> tuple[str, str]:
    return f"{float(damage.mean):.1f}", percent(damage.at_least(unit.life))


def warnings(book: Book, state: State, unit: Unit, hit: str, damage_if: DamageIf) -> Iterator[str]:
    """For the attacker, whose own figures leave reactions out."""
    best = max(guards(book, state, unit, hit, damage_if), key=lambda guard: guard[1].worth, default=None)
    if best:
        chance, mean, lethal = (figure[0] for figure in best[1].figures)
        yield f"If it tries {best[0].name} ({chance}), a hit averages {mean} and destroys {lethal}."


def defend(book: Book, scene: Scene, name: str, attacker: Unit, hit: str, damage_if: DamageIf) -> Asking[float]:
    """The share of a hit that gets through."""
    unit, damage_if = scene.state.units[name], cache(damage_if)
    offers = {item.name: (item, choice) for item, choice in guards(book, scene.state, unit, hit, damage_if)}
    mean, lethal = _figures(damage_if(1), unit) if offers else ("", "")
    passing = Choice(
        DECLINE,
        f"{mean} mean damage",
        "Reactions",
        figures=((mean, "mean damage", "plain"), (lethal, "destroyed", "harm")),
        notes=("It keeps its Power, and can still react later.",),
    )
    title, choices = f"{attacker.name} hits {unit.name}", [choice for _, choice in offers.values()]
    chosen = yield from choose_reaction(book, scene, unit, title, (attacker.at, unit.at), choices, passing)
    item = offers[chosen][0] if chosen else None
    if item and item.guard:
        takes = item.guard.takes
        verdict = f"it takes {takes:.0%} of the damage" if takes else "the hit is cancelled"
        if (yield from react(book, scene, scene.state.units[name], item, (verdict, "the hit lands in full"))):
            return takes
    return 1
