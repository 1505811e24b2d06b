"""Sheets and odds for any game, as text, as JSON and for the window."""

import importlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from engine.battle.complaint import Complaint
from engine.files.library import GAME_OF, Library
from engine.rules.skirmish.entrant import Built

Sections = Mapping[str, Sequence[tuple[str, object]]]
"""Labelled rows, under headings. A tuple is a row of a grid."""


class Report(NamedTuple):
    title: str
    lines: Sequence[str]
    sections: Sections
    data: Mapping[str, Any]

    def text(self) -> str:
        lines = [self.title, *filter(None, self.lines)]
        for heading, rows in self.sections.items():
            width = max((len(label) for label, _ in rows), default=0)
            lines += [f"\n{heading}"] * bool(heading and rows)
            cell = 1 + max(
                (len(str(each)) for _, value in rows if isinstance(value, tuple) for each in value), default=0
            )
            for label, value in rows:
                told = "".join(f"{each:>{cell}}" for each in value) if isinstance(value, tuple) else value
                lines.append(f"  {label:<{width}}  {told}".rstrip())
        return "\n".join(lines)


class Asked(NamedTuple):
    weapon: str
    range: float
    unit: str = ""
    cover: str | None = None
    aim: bool = False
    darkness: int = 0

    def check_unit(self, game: str, unit: str) -> None:
        if self.unit not in ("", unit):
            raise Complaint(f"a range in {game} is in {unit}, not {self.unit}")


def reporter(sheet: Built) -> Any:
    return importlib.import_module(f"engine.reports.{GAME_OF[sheet.kind]}")


def sheet_of(sheet: Built, library: Library) -> Report:
    report: Report = reporter(sheet).sheet_report(sheet, library)
    return report


def odds_of(attacker: Built, target: Built, asked: Asked, library: Library) -> Report:
    if reporter(attacker) is not reporter(target):
        raise Complaint(f"{attacker.name} and {target.name} are of different games")
    report: Report = reporter(attacker).odds_report(attacker, target, asked, library)
    return report
