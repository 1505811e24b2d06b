"""A Persona's sheet."""

from typing import NoReturn

from engine.battle.complaint import Complaint
from engine.battle.story import FRAMES
from engine.battle.wording import listed
from engine.files.library import Library
from engine.reports.sheets import Asked, Report, Sections
from engine.rules.hounds.persona import Persona


def sheet_report(sheet: Persona, library: Library) -> Report:
    form, companion = sheet.form, sheet.form.companion
    frames = [
        (
            f"{each.name} ({each.place})",
            listed((f"Power {sheet.power[frame]}", f"Avatar skill {avatar.skill}", avatar.life), " · "),
        )
        for frame, each in FRAMES.items()
        for avatar in [sheet.avatars[frame]]
    ]
    held = [*[("Form", companion.form)] * bool(companion.form), ("Level", companion.level), *companion.levels()]
    sections: Sections = {
        "Time Frames": frames,
        "Persona skills": list(form.skills.items()),
        "Blessings": list(form.blessings.items()),
        "Horus Companion": held,
    }
    data = {
        "name": sheet.name,
        "kind": sheet.kind,
        "side": form.side,
        "stats": sheet.power,
        "points_spent": sheet.points_spent,
        "points": sheet.budget,
        **form.model_dump(include={"avatars", "skills", "blessings", "companion"}),
    }
    prices = "A level of a Blessing or of the Companion costs 1 by a house rule."
    spent = f"{sheet.points_spent} of {sheet.budget} purchase points. {prices}"
    return Report(f"{sheet.name}, a {form.side.title()}", (form.about, spent), sections, data)


def odds_report(attacker: Persona, target: Persona, asked: Asked, library: Library) -> NoReturn:
    raise Complaint("Personas have contests, and not attacks; a story shows the odds before each roll")
