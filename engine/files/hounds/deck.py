"""The Hieroglyphs in force: the shipped deck, with the packs in the user's folder laid over it."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from engine.battle.telling import Card
from engine.battle.throws import MOST_SIDES
from engine.battle.wording import listed, signed
from engine.board.values import replace
from engine.files.document import Document
from engine.files.library import PACKS, Library
from engine.files.packs import PackForm, packed
from engine.files.places import shipped
from engine.rules.forms import Count, Flaw, Form, Name, Sentence, fold
from engine.rules.hounds.book import Book
from engine.rules.hounds.numbers import AMUN_CARD, SET_CARD

Shift = Annotated[int, Field(ge=-20, le=20)]


class CardForm(Form):
    name: Annotated[Name, Field(max_length=24)]
    count: Count | None = None
    text: Sentence | None = None
    power: Shift | None = None
    bonus: Shift | None = None


class DeckPack(PackForm):
    hieroglyphs: Annotated[list[CardForm], Field(max_length=40)] = Field(default_factory=list)


def _card(form: CardForm, known: Card | None) -> Card:
    """A pack gives only what it changes. A new effect with no words of its own is put into some."""
    amun, of_set = form.name == AMUN_CARD, form.name == SET_CARD
    card = known or Card(form.name, 1, "", amun or of_set, amun, of_set)
    card = replace(card, **form.model_dump(exclude={"name"}, exclude_none=True))
    if form.text is None and (form.power, form.bonus) != (None, None):
        power, bonus = f"{signed(card.power)} Power in one Time Frame.", f"{signed(card.bonus)} to the next roll."
        return replace(card, text=listed((card.power and power, card.bonus and bonus), " "))
    return card


def book_with(book: Book, path: Path) -> Book:
    document = Document(path)
    document.expect(*PACKS)
    pack, deck, seen = document.read(DeckPack), {fold(card.name): card for card in book.deck}, set[str]()
    for index, form in enumerate(pack.hieroglyphs):
        known = deck.get(key := fold(form.name))
        deck[key] = _card(form, known)
        faults = {
            f"{form.name} is given twice": key in seen,
            f"{form.name} does nothing; give it text, power or bonus": not deck[key].text,
            f"{form.name} is a published card, so only its count can change": known
            and known.published
            and replace(deck[key], count=known.count) != known,
        }
        document.flag(Flaw(("hieroglyphs", index), cause, ("hieroglyphs",)) for cause, so in faults.items() if so)
        seen.add(key)
    if (size := sum(card.count for card in deck.values())) > MOST_SIDES:
        document.flag([Flaw(("hieroglyphs",), f"the deck would have {size} cards; {MOST_SIDES} is the most")])
    document.finish()
    packs = book.packs + (pack.name or path.stem,) * bool(pack.hieroglyphs and book.deck)
    return Book(tuple(deck.values()), packs=packs)


@cache
def shipped_book() -> Book:
    return book_with(Book(()), shipped("units", "hounds", "hieroglyphs.yaml"))


def book_in(library: Library) -> Book:
    return library.once(_packed)


def _packed(library: Library) -> Book:
    book = packed(shipped_book(), book_with, library)
    return replace(book, deck=tuple(card for card in book.deck if card.count))
