"""Characters, from their files to a battle. What needs the board is imported late, to keep `sheet` quick."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.battle.state import State
from engine.battle.wording import listed, signed
from engine.board.values import replace
from engine.files.document import Document
from engine.files.game import BoardGame, Card, Switch
from engine.files.jags.rules import shelf_in, shelf_with, shipped_shelf
from engine.files.library import Library
from engine.files.packs import problems_in
from engine.files.places import is_shipped
from engine.files.problems import Problem
from engine.rules.forms import Flaw
from engine.rules.jags.build import build
from engine.rules.jags.cards import profile_of
from engine.rules.jags.character import Character
from engine.rules.jags.unit_file import CharacterForm
from engine.rules.skirmish.entrant import Entrant, only_in_a_pack

if TYPE_CHECKING:
    from engine.battle.advice import Rule
    from engine.battle.record import Setup
    from engine.files.lineups import Lineup
    from engine.rules.bench import Bench, Build
    from engine.rules.jags.book import Book

LIGHTS = {0: "Daylight", 2: "Dusk", 4: "Night", 6: "Deep night"}


class Jags(BoardGame[Character]):
    kinds, points, first_scenario, unit_form = ("jags",), "AP", "rooftops", CharacterForm
    blanks = ({"name": "New character", "kind": "jags", "archetype_points": 24},)
    spar = ("dolores", 10, "yards")

    def read(self, document: Document, library: Library) -> Character:
        sheet, flaws = self.built(document, (), document.read(CharacterForm), library)
        # A pack's prices must not shut the shipped characters out of play.
        if not (shelf_in(library).packs and is_shipped(document.path)):
            document.flag(flaws)
        return sheet

    def build(self, form: CharacterForm, library: Library) -> tuple[Character, list[Flaw]]:
        return build(form, shelf_in(library))

    def written(self, sheet: Character, name: str) -> dict[str, Any]:
        # A pack's prices may have put a shipped character over its budget.
        over = {"archetype_points": sheet.points_spent} if sheet.points_spent > sheet.budget else {}
        return sheet.form.written() | {"name": name} | over

    def rebuilt(self, sheet: Character, library: Library) -> Character:
        for trait in sheet.form.traits:
            if not shelf_in(library).find(trait.name):
                raise only_in_a_pack(sheet.name, trait.name)
        return self.build(sheet.form, library)[0]

    def card(self, entrant: Entrant[Character], library: Library) -> Card:
        sheet = entrant.sheet
        wounds = f"{max(1, sheet.dp - entrant.damage)} / {sheet.dp} DP" * bool(entrant.damage)
        rank = listed((sheet.form.role, f"{sheet.budget} AP", f"{sheet.dp} DP"), " · ")
        return Card(sheet.name, profile_of(sheet, shelf_in(library).house), rank, sheet.form.about, wounds)

    def pack_problems(self, packs: Sequence[Path]) -> Iterable[Problem]:
        return problems_in(shipped_shelf(), shelf_with, packs)

    def switch(self, lineup: "Lineup") -> Switch:
        dark = lineup.table.darkness
        label = listed((LIGHTS.get(dark), dark and f"darkness {signed(-dark)}"), ": ")
        table = replace(lineup.table, darkness=next((each for each in LIGHTS if each > dark), 0))
        return Switch(f"Light · {label}", dark > 0, replace(lineup, table=table))

    def muster(self, lineup: "Lineup", library: Library) -> "tuple[Book, State]":
        from engine.rules.jags.muster import muster

        shelf = shelf_in(library)
        book, start = muster(shelf.house, lineup.mission, lineup.title, lineup.table, lineup.forces())
        return replace(book, packs=shelf.packs), start

    def survivors(self, setup: "Setup", end: State, side: str) -> tuple[list[Entrant[Character]], list[str]]:
        from engine.rules.jags.muster import remnant
        from engine.rules.jags.ruleset import JagsRules

        return remnant(JagsRules(setup.rulebook, setup.start).book_at(end), end, side)

    def building_rules(self, library: Library) -> "Iterable[Rule]":
        from engine.rules.jags.glossary import buying_rules

        return buying_rules(shelf_in(library))

    def benches(self, builds: "Sequence[Build]", library: Library) -> "list[Bench]":
        from engine.rules.jags.workbench import bench_for

        return [bench_for(CharacterForm(**keys), shelf_in(library)) for keys in builds]


GAME = Jags()
