"""Jern and Pilots, from their files to a battle. What needs the board is imported late, to keep `sheet` quick."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.battle.state import State
from engine.battle.wording import listed
from engine.board.values import replace
from engine.files.document import Document
from engine.files.game import BoardGame, Card, Switch, follow_sheet
from engine.files.jern.rules import rules_in, shipped_rules, with_pack
from engine.files.library import Library
from engine.files.packs import problems_in
from engine.files.places import is_shipped
from engine.files.problems import Problem
from engine.rules.forms import Flaw
from engine.rules.jern.build import UnitForm, build, matched_flaws, rebuilt, seat, written
from engine.rules.jern.cards import profile_of
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.effects import STATS, Stats
from engine.rules.jern.sheet import Pair, Sheet

if TYPE_CHECKING:
    from engine.battle.advice import Rule
    from engine.battle.record import Setup
    from engine.files.lineups import Lineup
    from engine.rules.bench import Bench, Build
    from engine.rules.jern.book import Book


class Jern(BoardGame[Sheet]):
    kinds, points, first_scenario, unit_form = ("jern", "pilot"), "pts", "crossroads", UnitForm
    blanks = tuple({"name": f"New {kind.title()}", "kind": kind} for kind in kinds)
    for_both = (("production", "rank", "points"), ("super_robot",))
    spar = ("reaver", 12, "inches")

    def read(self, document: Document, library: Library) -> Sheet:
        form = document.read(UnitForm)
        sheet, flaws = self.built(document, (), form, library)
        # A pack's prices must not shut the shipped units out of play.
        if not (rules_in(library).packs and is_shipped(document.path)):
            document.flag(flaws)
        named = form.pilot if form.kind == "jern" else None
        pilot = named and follow_sheet(document, ("pilot",), named, ["pilot"], library)
        return self.seated(sheet, pilot, library) if pilot else sheet

    def build(self, form: UnitForm, library: Library) -> tuple[Sheet, list[Flaw]]:
        return build(form, rules_in(library).numbers, rules_in(library).catalogue)

    def benches(self, builds: "Sequence[Build]", library: Library) -> "list[Bench]":
        from engine.rules.jern.workbench import bench_for

        rules, sheet = rules_in(library), self.assembled(builds, library)
        halves = ((sheet, sheet.pilot), (sheet.pilot or sheet, sheet))
        return [
            bench_for(UnitForm(**keys), own, partner, rules.numbers, rules.catalogue)
            for keys, (own, partner) in zip(builds, halves, strict=False)
        ]

    def building_rules(self, library: Library) -> "Iterable[Rule]":
        from engine.rules.jern.glossary import building_rules

        return building_rules(rules_in(library).numbers)

    def written(self, sheet: Sheet, name: str) -> dict[str, Any]:
        return written(replace(sheet, name=name))

    def rebuilt(self, sheet: Sheet, library: Library) -> Sheet:
        return rebuilt(sheet, rules_in(library).numbers, rules_in(library).catalogue)

    def rider(self, sheet: Sheet) -> Sheet | None:
        return sheet.pilot

    def seated(self, sheet: Sheet, rider: Sheet, library: Library) -> Sheet:
        return seat(sheet, rider, rules_in(library).numbers.published)

    def unmatched(self, sheet: Sheet, library: Library) -> Iterable[str]:
        return matched_flaws(sheet, rules_in(library).numbers)

    def card(self, entrant: Pair, library: Library) -> Card:
        sheet, pilot = entrant.sheet, entrant.sheet.pilot
        hurt = ((sheet, entrant.damage), (pilot, entrant.pilot_damage))
        wounds = listed(
            f"{each.name} {max(1, each.health - lost)} / {each.health}" for each, lost in hurt if each and lost
        )
        points = f"{sheet.points_spent} of " * (0 <= sheet.points_spent != sheet.budget) + f"{sheet.budget} pts"
        apart = pilot and pilot.budget > sheet.budget and f"Pilot {pilot.budget}"
        rank = listed((sheet.role, "on foot" * (sheet.kind == "pilot"), sheet.production, points, apart), " · ")
        name = f"{sheet.name} & {pilot.name}" if pilot else sheet.name
        return Card(name, profile_of(Crewed(sheet, rules_in(library).numbers.house)), rank, sheet.about, wounds)

    def pack_problems(self, packs: Sequence[Path]) -> Iterable[Problem]:
        return problems_in(shipped_rules(), with_pack, packs)

    def switch(self, lineup: "Lineup") -> Switch:
        label = "Matched play: no very low stats" if lineup.matched else "Open play: any legal unit"
        return Switch(label, lineup.matched, replace(lineup, matched=not lineup.matched))

    def muster(self, lineup: "Lineup", library: Library) -> "tuple[Book, State]":
        from engine.rules.jern.muster import muster

        rules = rules_in(library)
        book, start = muster(
            rules.numbers.house, lineup.mission, lineup.title, lineup.table, lineup.forces(), lineup.briefing.prize
        )
        return replace(book, packs=rules.packs), start

    def survivors(self, setup: "Setup", end: State, side: str) -> tuple[list[Pair], list[str]]:
        from engine.rules.jern.campaign import remnant
        from engine.rules.jern.ruleset import JernRules

        book, rules = JernRules(setup.rulebook, setup.start).book_at(end), shipped_rules()
        stats = Stats(**dict.fromkeys(STATS, book.house.campaign.recruit_stats))
        recruit, _ = build(UnitForm(name="Recruit", kind="pilot", stats=stats), rules.numbers, rules.catalogue)
        return remnant(book, setup.start, end, side, recruit)


GAME = Jern()
