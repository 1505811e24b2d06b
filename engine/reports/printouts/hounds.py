"""A Persona on paper."""

from collections.abc import Iterable

from engine.battle.advice import Rule
from engine.battle.story import FRAMES
from engine.battle.wording import listed
from engine.files.hounds.deck import book_in
from engine.files.library import Library
from engine.reports.printouts.printout import Grid, Printout, Track
from engine.rules.hounds.glossary import glossary
from engine.rules.hounds.numbers import BLESSINGS, SKILLS
from engine.rules.hounds.persona import Persona
from engine.rules.hounds.unit_file import Learned

ROOM = 20
"""Boxes of Power, which may grow past what a Persona starts with."""


def printouts(sheet: Persona, library: Library) -> list[Printout]:
    form, companion, columns = sheet.form, sheet.form.companion, (("", 5), ("Adds", 1.5), ("", 16))

    def rows(learned: Learned) -> list[tuple[str, int, str]]:
        return [(name, level, (SKILLS | BLESSINGS).get(name, "")) for name, level in learned.levels()]

    avatars = [
        (f"{FRAMES[frame].name}: {FRAMES[frame].place}", each.skill, each.life) for frame, each in sheet.avatars.items()
    ]
    printout = Printout(
        sheet.name,
        listed((form.side.title(), form.about), " · "),
        sheet.profile.figure,
        [(f"{FRAMES[frame].name} Power", power) for frame, power in sheet.power.items()],
        [("Purchase points", f"{sheet.points_spent} of {sheet.budget}"), ("Companion's level", companion.level)],
        "Power and the price of a skill are published. The prices of Blessings and of the Companion are house rules.",
        [
            Track(f"{FRAMES[frame].name} Power", power, "at the start", ROOM - power)
            for frame, power in sheet.power.items()
        ],
        Grid("Skill or Blessing", columns, rows(form)),
        [
            Grid("Avatar", columns, avatars),
            Grid("Horus Companion", columns, [("Its own level", companion.level, companion.form), *rows(companion)]),
            Grid("Hieroglyphs and notes", (("", 1),), [["\u00a0"]] * 5),
        ],
    )
    return [printout]


def reference(library: Library) -> Iterable[Rule]:
    return glossary(book_in(library).deck)
