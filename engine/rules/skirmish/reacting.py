"""Whether a side is asked about a reaction, or a standing order settles it."""

from collections.abc import Sequence

from engine.battle.events import Change, Event
from engine.battle.ruleset import Asking
from engine.battle.scene import Scene
from engine.battle.state import Choice, Question, State, Unit
from engine.board.geometry import Point
from engine.rules.skirmish.book import Rulebook

ASK, AUTO, ALWAYS, NEVER = HABITS = ("Ask", "Auto", "Always", "Never")
DECLINE, DELEGATE = "No reaction", "Auto from now on"


def choose_reaction(
    book: Rulebook,
    scene: Scene,
    unit: Unit,
    title: str,
    line: tuple[Point, Point],
    offers: Sequence[Choice],
    passing: Choice,
) -> Asking[str | None]:
    """The name of the reaction that the unit makes. Its side is asked only if no standing order settles it."""
    habits = {offer.name: unit.habits.get(offer.name, ASK) for offer in offers}
    if unit.hidden:
        # The question itself would give it away.
        habits = {name: AUTO if habit == ASK else habit for name, habit in habits.items()}
    wise = sorted((offer for offer in offers if offer.worth > 0), key=lambda offer: -offer.worth)
    for offer in sorted(offers, key=lambda offer: -offer.worth):
        if habits[offer.name] == ALWAYS or (habits[offer.name] == AUTO and offer in wise):
            return offer.name
    asked = [offer for offer in offers if habits[offer.name] == ASK]
    if not asked:
        return None
    note = f"Now and from now on, {unit.side}'s units react whenever it is worth the {book.currency}, without asking."
    delegate = Choice(DELEGATE, f"Stop asking {unit.side}", "Reactions", notes=(note,), worth=-1)
    choices = (*asked, passing, delegate)
    answer: str = yield Question(unit.side, unit.id, title, choices, line, "Reactions are house rules.")
    if answer == DELEGATE:
        scene.emit(_delegation(book, scene.state, unit.side))
        return wise[0].name if wise else None
    return None if answer == passing.name else answer


def _delegation(book: Rulebook, state: State, side: str) -> Event:
    changes = {}
    for unit in state.units.values():
        if unit.side == side:
            asked = (name for name in book.reactions(state, unit) if unit.habits.get(name, ASK) == ASK)
            changes[unit.id] = Change(habits={**unit.habits, **dict.fromkeys(asked, AUTO)})
    return Event("habit", f"{side} sets its reactions to {AUTO}", side=side, units=changes)
