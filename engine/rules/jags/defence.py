"""Dodging and blocking a hit."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from engine.battle.events import Call, Change, Event
from engine.battle.modifiers import itemised, nonzero, score_of, summed
from engine.battle.odds import percent
from engine.battle.ruleset import Asking
from engine.battle.scene import Scene
from engine.battle.state import Choice, Unit
from engine.battle.throws import Modifier
from engine.board.values import replace
from engine.rules.jags import die
from engine.rules.jags.book import Book
from engine.rules.jags.guards import Guard, guards_of
from engine.rules.jags.harm import Margins, Outlook, headlines, past_guard, worth
from engine.rules.jags.tables import ACTION
from engine.rules.skirmish.reacting import DECLINE, NEVER, choose_reaction

# An attack that a reaction leaves no REA for is worth about this much damage.
LOST_ATTACK = 4
OutlookIf = Callable[[Margins], Outlook]


def able(book: Book, unit: Unit, shot: bool) -> Iterator[Guard]:
    """What the unit could try now, with any penalty for being Dazed."""
    for guard in guards_of(book.sheets[unit.id], book.house):
        if guard.cost <= unit.meters["rea"] and unit.habits.get(guard.name) != NEVER and guard.stops_shots >= shot:
            yield replace(guard, modifiers=guard.modifiers + book.hindrances(unit))


def despite(book: Book, guard: Guard, margins: Margins) -> Margins:
    return past_guard(margins, score_of(guard.modifiers), book.house.defences.must_match_margin)


def defend(
    book: Book, scene: Scene, attacker: Unit, name: str, shot: bool, margin: int, outlook_if: OutlookIf
) -> Asking[bool]:
    """Whether the hit is stopped."""
    unit, hit = scene.state.units[name], ((margin, Fraction(1)),)
    to_match = nonzero(("Attacker's margin", -margin * book.house.defences.must_match_margin))
    tests = {guard.name: (guard, guard.modifiers + to_match) for guard in able(book, unit, shot)}
    plain = outlook_if(hit)
    offers = [
        _offer(unit, guard, test, plain, outlook_if(despite(book, guard, hit)))
        for guard, test in tests.values()
        if score_of(test) >= 0
    ]
    figures = tuple(each.figure for each in headlines(plain, "it lands"))
    passing = Choice(DECLINE, _risks(plain), "Reactions", figures=figures, notes=("It keeps its REA.",))
    title = f"{attacker.name} hits {unit.name} by {margin}"
    chosen = yield from choose_reaction(book, scene, unit, title, (attacker.at, unit.at), offers, passing)
    if chosen is None:
        return False
    guard, test = tests[chosen]
    roll = yield from die.roll(guard.name, unit.side, test, unit.id)
    verdict = f"{roll.total} against {roll.score} ({summed(test)}): the hit {'is stopped' if roll.passed else 'lands'}"
    call = Call(unit.at, f"{guard.name}!", "good") if roll.passed else Call(unit.at, f"{guard.name} fails")
    event = Event("reaction", f"{unit.name} tries to {guard.name.lower()}", verdict, unit.side, unit.id, (roll,))
    scene.emit(replace(event, calls=(call,), units={unit.id: Change({"rea": unit.meters["rea"] - guard.cost})}))
    return bool(roll.passed)


def _risks(chances: Outlook) -> str:
    return f"{percent(chances.wounds)} wounded · {percent(chances.out)} out"


def _offer(unit: Unit, guard: Guard, test: tuple[Modifier, ...], plain: Outlook, tried: Outlook) -> Choice:
    rea, waiting = unit.meters["rea"], unit.status == "ready"
    forgone = (rea // ACTION - (rea - guard.cost) // ACTION) * waiting
    saved = float(plain.mean - tried.mean) + worth(plain) - worth(tried)
    turn = f"Its turn is still to come, and it would have {rea - guard.cost:g} REA for it."
    risks = (each.figure for each in headlines(tried)[1:])
    return Choice(
        guard.name,
        f"Roll {score_of(test)} · {percent(1 - tried.lands)}",
        guard.name,
        f"{guard.cost} REA",
        {"rea": guard.cost},
        ((percent(1 - tried.lands), "to stop it", "good"), *risks),
        itemised(test),
        die.total_row(test),
        (f"With no reaction: {_risks(plain)}.", turn if waiting else "It has had its turn, so this REA is spare."),
        round(saved - LOST_ATTACK * forgone, 2),
        round(saved, 2),
    )
