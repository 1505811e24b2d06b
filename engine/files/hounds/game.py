"""Personas, from their files to the Hangar."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.battle.story import FRAMES
from engine.battle.wording import listed
from engine.board.values import replace
from engine.files.document import Document
from engine.files.game import Card, Game
from engine.files.hounds.deck import book_in, book_with, shipped_book
from engine.files.library import Library
from engine.files.packs import problems_in
from engine.files.problems import Problem
from engine.rules.forms import Flaw
from engine.rules.hounds.persona import Persona, build
from engine.rules.hounds.unit_file import PersonaForm
from engine.rules.skirmish.entrant import Entrant

if TYPE_CHECKING:
    from engine.battle.advice import Rule
    from engine.rules.bench import Bench, Build


class Hounds(Game[Persona]):
    kinds, points, unit_form = ("persona",), "points", PersonaForm
    blanks = ({"name": "New Persona", "kind": "persona", "power": dict.fromkeys(FRAMES, 6)},)

    def read(self, document: Document, library: Library) -> Persona:
        sheet, flaws = self.built(document, (), document.read(PersonaForm), library)
        document.flag(flaws)
        return sheet

    def build(self, form: PersonaForm, library: Library) -> tuple[Persona, list[Flaw]]:
        return build(form)

    def card(self, entrant: Entrant[Persona], library: Library) -> Card:
        sheet, profile = entrant.sheet, entrant.sheet.profile
        rank = f"{sheet.form.side.title()} · Power {' / '.join(map(str, sheet.power.values()))}"
        lives, levels = dict(profile.gear), dict(profile.stats)
        rows = ((name, listed((levels.get(name), lives.get(name)), " · ")) for name in lives | levels)
        shown = replace(profile, stats=(), gear=tuple(row for row in rows if row[1]))
        return Card(sheet.name, shown, rank, sheet.form.about, "")

    def pack_problems(self, packs: Sequence[Path]) -> Iterable[Problem]:
        return problems_in(shipped_book(), book_with, packs)

    def building_rules(self, library: Library) -> "Iterable[Rule]":
        from engine.rules.hounds.glossary import glossary

        return glossary(book_in(library).deck)

    def benches(self, builds: "Sequence[Build]", library: Library) -> "list[Bench]":
        from engine.rules.hounds.workbench import bench_for

        return [bench_for(PersonaForm(**keys)) for keys in builds]


GAME = Hounds()
